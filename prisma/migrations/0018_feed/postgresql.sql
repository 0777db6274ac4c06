ALTER TABLE "Player" ADD COLUMN "externalId" TEXT COLLATE "C";
CREATE INDEX "Player_externalId_idx" ON "Player"("externalId");
ALTER TABLE "Gamer" ADD COLUMN "externalId" TEXT COLLATE "C";
ALTER TABLE "Gamer" ADD COLUMN "externalBoards" TEXT COLLATE "C";
CREATE INDEX "Gamer_externalId_idx" ON "Gamer"("externalId");

ALTER TABLE "Tournament" ADD COLUMN "finishedAt" TEXT COLLATE "C";
UPDATE "Tournament"
SET "finishedAt" = (SELECT MAX("Battle"."finishedAt") FROM "Battle" WHERE "Battle"."tournamentId" = "Tournament"."id")
WHERE "status" = 'finished';

CREATE TABLE "FeedEntry" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "commitNumber" INTEGER,
    "type" TEXT COLLATE "C" NOT NULL,
    "at" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C",
    "tournamentId" TEXT COLLATE "C",
    "boardId" TEXT COLLATE "C",
    "data" TEXT COLLATE "C" NOT NULL
);
CREATE INDEX "FeedEntry_commitNumber_id_idx" ON "FeedEntry"("commitNumber", "id");
CREATE INDEX "FeedEntry_subjectId_idx" ON "FeedEntry"("subjectId");

CREATE TYPE "WebhookFormat" AS ENUM ('standard', 'discord', 'slack');
CREATE TYPE "WebhookPause" AS ENUM ('admin', 'failures', 'gone');
CREATE TABLE "Webhook" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "url" TEXT COLLATE "C" NOT NULL,
    "format" "WebhookFormat" NOT NULL,
    "types" TEXT COLLATE "C",
    "leagueId" TEXT COLLATE "C",
    "tournamentId" TEXT COLLATE "C",
    "boardId" TEXT COLLATE "C",
    "secret" TEXT COLLATE "C" NOT NULL,
    "formerSecrets" TEXT COLLATE "C",
    "formerSecretsUntil" TEXT COLLATE "C",
    "createdAt" TEXT COLLATE "C" NOT NULL,
    "lastEntryId" TEXT COLLATE "C",
    "pausedBy" "WebhookPause",
    "failures" INTEGER NOT NULL,
    "failingSince" TEXT COLLATE "C",
    "nextAttemptAt" TEXT COLLATE "C",
    "leasedTo" TEXT COLLATE "C",
    "leasedUntil" TEXT COLLATE "C"
);

CREATE TABLE "WebhookDelivery" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "webhookId" TEXT COLLATE "C" NOT NULL,
    "entryId" TEXT COLLATE "C",
    "type" TEXT COLLATE "C" NOT NULL,
    "at" TEXT COLLATE "C" NOT NULL,
    "status" INTEGER,
    "error" TEXT COLLATE "C",
    CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON "WebhookDelivery"("webhookId", "id");
