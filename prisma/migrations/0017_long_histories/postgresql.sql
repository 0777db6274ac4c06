CREATE TYPE "Side" AS ENUM ('west', 'east');
ALTER TABLE "HeldContact" ALTER COLUMN "scorer" TYPE "Side" USING "scorer"::"Side";
ALTER TABLE "Contact" ALTER COLUMN "scorer" TYPE "Side" USING "scorer"::"Side";
CREATE TYPE "Forfeiter" AS ENUM ('west', 'east', 'both');
ALTER TABLE "Battle" ALTER COLUMN "forfeitedBy" TYPE "Forfeiter" USING "forfeitedBy"::"Forfeiter";
CREATE TYPE "BattleWait" AS ENUM ('court', 'result');
ALTER TABLE "Battle" ALTER COLUMN "waitsFor" TYPE "BattleWait" USING "waitsFor"::"BattleWait";
CREATE TYPE "TournamentStatus" AS ENUM ('live', 'finished');
ALTER TABLE "Tournament" ALTER COLUMN "status" TYPE "TournamentStatus" USING "status"::"TournamentStatus";
CREATE TYPE "HeldStatus" AS ENUM ('open', 'accepted', 'dismissed');
ALTER TABLE "HeldContact" ALTER COLUMN "status" TYPE "HeldStatus" USING "status"::"HeldStatus";
CREATE TYPE "AwardSource" AS ENUM ('scores', 'recorded', 'prior');
ALTER TABLE "Award" ALTER COLUMN "source" TYPE "AwardSource" USING "source"::"AwardSource";
CREATE TYPE "ImportStatus" AS ENUM ('applied', 'unchanged', 'undone', 'expired');
ALTER TABLE "Import" ALTER COLUMN "status" TYPE "ImportStatus" USING "status"::"ImportStatus";
CREATE TYPE "SessionMode" AS ENUM ('stepped', 'live');
ALTER TABLE "GameSession" ALTER COLUMN "mode" TYPE "SessionMode" USING "mode"::"SessionMode";

CREATE TABLE "CommitCounter" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "latest" INTEGER NOT NULL,
    "deletions" INTEGER NOT NULL
);

CREATE TABLE "Task" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "kind" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "scope" TEXT COLLATE "C" NOT NULL,
    "dueAt" TEXT COLLATE "C" NOT NULL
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
