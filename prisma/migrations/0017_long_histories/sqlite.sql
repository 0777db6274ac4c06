CREATE TABLE "CommitCounter" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "latest" INTEGER NOT NULL,
    "deletions" INTEGER NOT NULL
);

CREATE TABLE "Task" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "dueAt" TEXT NOT NULL
);

ALTER TABLE "Battle" ADD COLUMN "commitNumber" INTEGER;
DROP INDEX "Battle_westId_idx";
DROP INDEX "Battle_eastId_idx";
CREATE INDEX "Battle_event_id_idx" ON "Battle"("event", "id");
CREATE INDEX "Battle_westId_finishedAt_idx" ON "Battle"("westId", "finishedAt");
CREATE INDEX "Battle_eastId_finishedAt_idx" ON "Battle"("eastId", "finishedAt");
CREATE INDEX "Battle_commitNumber_idx" ON "Battle"("commitNumber");

ALTER TABLE "Board" ADD COLUMN "rankedUpTo" INTEGER;
ALTER TABLE "Board" ADD COLUMN "isDeleted" BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX "Score_boardId_arrival_idx" ON "Score"("boardId", "arrival");
