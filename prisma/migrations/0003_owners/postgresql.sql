ALTER TABLE "AwardProgram" ADD COLUMN     "ownerId" TEXT COLLATE "C";

ALTER TABLE "Battle" ADD COLUMN     "court" TEXT COLLATE "C",
ADD COLUMN     "createdBy" TEXT COLLATE "C";

ALTER TABLE "Contact" ADD COLUMN     "keyId" TEXT COLLATE "C";

ALTER TABLE "Key" ADD COLUMN     "boards" TEXT COLLATE "C",
ADD COLUMN     "court" TEXT COLLATE "C",
ADD COLUMN     "lastUsedAt" TEXT COLLATE "C",
ADD COLUMN     "tournamentId" TEXT COLLATE "C";

ALTER TABLE "Tournament" ADD COLUMN     "createdBy" TEXT COLLATE "C";

CREATE TABLE "Invitation" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C",
    "tournamentId" TEXT COLLATE "C",
    "court" TEXT COLLATE "C",
    "boards" TEXT COLLATE "C",
    "codeHash" TEXT COLLATE "C" NOT NULL,
    "invitedBy" TEXT COLLATE "C" NOT NULL,
    "createdAt" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TEXT COLLATE "C" NOT NULL,
    "acceptedAt" TEXT COLLATE "C",

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Decision" (
    "id" TEXT COLLATE "C" NOT NULL,
    "battleId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "contactNumber" INTEGER,
    "keyId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Invitation_invitedBy_idx" ON "Invitation"("invitedBy");

CREATE INDEX "Decision_battleId_id_idx" ON "Decision"("battleId", "id");

ALTER TABLE "Decision" ADD CONSTRAINT "Decision_battleId_fkey" FOREIGN KEY ("battleId") REFERENCES "Battle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A program belongs to the league that alone uses it.
UPDATE "AwardProgram" SET "ownerId" = (
    SELECT CASE WHEN count(DISTINCT "firstSeasonId") = 1 THEN min("firstSeasonId") END
    FROM (SELECT "programId", coalesce("earlierSeasons"::json ->> 0, "League"."id") AS "firstSeasonId" FROM "League") AS "Season"
    WHERE "programId" = "AwardProgram"."id"
);
