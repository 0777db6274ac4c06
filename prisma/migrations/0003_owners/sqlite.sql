ALTER TABLE "AwardProgram" ADD COLUMN "ownerId" TEXT;

ALTER TABLE "Battle" ADD COLUMN "court" TEXT;
ALTER TABLE "Battle" ADD COLUMN "createdBy" TEXT;

ALTER TABLE "Contact" ADD COLUMN "keyId" TEXT;

ALTER TABLE "Key" ADD COLUMN "boards" TEXT;
ALTER TABLE "Key" ADD COLUMN "court" TEXT;
ALTER TABLE "Key" ADD COLUMN "lastUsedAt" TEXT;
ALTER TABLE "Key" ADD COLUMN "tournamentId" TEXT;

ALTER TABLE "Tournament" ADD COLUMN "createdBy" TEXT;

CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "leagueId" TEXT,
    "tournamentId" TEXT,
    "court" TEXT,
    "boards" TEXT,
    "codeHash" TEXT NOT NULL,
    "invitedBy" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "expiresAt" TEXT NOT NULL,
    "acceptedAt" TEXT
);

CREATE TABLE "Decision" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "battleId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "contactNumber" INTEGER,
    "keyId" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    CONSTRAINT "Decision_battleId_fkey" FOREIGN KEY ("battleId") REFERENCES "Battle" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Invitation_invitedBy_idx" ON "Invitation"("invitedBy");

CREATE INDEX "Decision_battleId_id_idx" ON "Decision"("battleId", "id");

-- A program belongs to the league that alone uses it.
UPDATE "AwardProgram" SET "ownerId" = (
    SELECT CASE WHEN count(DISTINCT "firstSeasonId") = 1 THEN min("firstSeasonId") END
    FROM (SELECT "programId", coalesce(json_extract("earlierSeasons", '$[0]'), "League"."id") AS "firstSeasonId" FROM "League") AS "Season"
    WHERE "programId" = "AwardProgram"."id"
);
