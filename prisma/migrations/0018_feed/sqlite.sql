ALTER TABLE "Player" ADD COLUMN "externalId" TEXT;
CREATE INDEX "Player_externalId_idx" ON "Player"("externalId");
ALTER TABLE "Gamer" ADD COLUMN "externalId" TEXT;
ALTER TABLE "Gamer" ADD COLUMN "externalBoards" TEXT;
CREATE INDEX "Gamer_externalId_idx" ON "Gamer"("externalId");

ALTER TABLE "Tournament" ADD COLUMN "finishedAt" TEXT;
UPDATE "Tournament"
SET "finishedAt" = (SELECT MAX("Battle"."finishedAt") FROM "Battle" WHERE "Battle"."tournamentId" = "Tournament"."id")
WHERE "status" = 'finished';

CREATE TABLE "FeedEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "commitNumber" INTEGER,
    "type" TEXT NOT NULL,
    "at" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "leagueId" TEXT,
    "tournamentId" TEXT,
    "boardId" TEXT,
    "data" TEXT NOT NULL
);
CREATE INDEX "FeedEntry_commitNumber_id_idx" ON "FeedEntry"("commitNumber", "id");
CREATE INDEX "FeedEntry_subjectId_idx" ON "FeedEntry"("subjectId");

CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "url" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "types" TEXT,
    "leagueId" TEXT,
    "tournamentId" TEXT,
    "boardId" TEXT,
    "secret" TEXT NOT NULL,
    "formerSecrets" TEXT,
    "formerSecretsUntil" TEXT,
    "createdAt" TEXT NOT NULL,
    "lastEntryId" TEXT,
    "pausedBy" TEXT,
    "failures" INTEGER NOT NULL,
    "failingSince" TEXT,
    "nextAttemptAt" TEXT,
    "leasedTo" TEXT,
    "leasedUntil" TEXT
);

CREATE TABLE "WebhookDelivery" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "webhookId" TEXT NOT NULL,
    "entryId" TEXT,
    "type" TEXT NOT NULL,
    "at" TEXT NOT NULL,
    "status" INTEGER,
    "error" TEXT,
    CONSTRAINT "WebhookDelivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "WebhookDelivery_webhookId_id_idx" ON "WebhookDelivery"("webhookId", "id");
