ALTER TABLE "League" ADD COLUMN "amendments" TEXT COLLATE "C" NOT NULL DEFAULT '[]';

-- A league keeps its rules, and the two that it had no setting for.
UPDATE "League" SET "amendments" = json_build_array(json_build_object('from', NULL, 'rules', json_build_object(
    'programId', "programId",
    'establishGames', "establishGames",
    'teamSize', "teamSize",
    'gamesPerNight', "gamesPerNight",
    'absenteePenalty', "absenteePenalty",
    'vacancyScore', "vacancyScore",
    'pointsPerGame', "pointsPerGame",
    'pointsForTotal', "pointsForTotal",
    'handicap', CASE WHEN "handicapBase" IS NOT NULL THEN json_build_object('base', "handicapBase", 'percent', "handicapPercent") END,
    'absenteeTieBreak', 'rosterOrder',
    'seriesGames', nullif(3, "gamesPerNight")
)))::text;

DROP INDEX "League_programId_idx";
ALTER TABLE "League" DROP COLUMN "programId";
ALTER TABLE "League" DROP COLUMN "establishGames";
ALTER TABLE "League" DROP COLUMN "handicapBase";
ALTER TABLE "League" DROP COLUMN "handicapPercent";
ALTER TABLE "League" DROP COLUMN "teamSize";
ALTER TABLE "League" DROP COLUMN "gamesPerNight";
ALTER TABLE "League" DROP COLUMN "absenteePenalty";
ALTER TABLE "League" DROP COLUMN "vacancyScore";
ALTER TABLE "League" DROP COLUMN "pointsPerGame";
ALTER TABLE "League" DROP COLUMN "pointsForTotal";

ALTER TABLE "Team" ADD COLUMN "number" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Team" ADD COLUMN "division" TEXT COLLATE "C";
ALTER TABLE "Team" ADD COLUMN "withdrawnFrom" TEXT COLLATE "C";

UPDATE "Team" SET "number" = (
    SELECT count(*) FROM "Team" AS "Earlier" WHERE "Earlier"."leagueId" = "Team"."leagueId" AND "Earlier"."id" <= "Team"."id"
);

ALTER TABLE "AwardProgram" ADD COLUMN "originId" TEXT COLLATE "C";

ALTER TABLE "Member" ADD COLUMN "division" TEXT COLLATE "C";

CREATE TABLE "Lineup" (
    "id" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "teamId" TEXT COLLATE "C" NOT NULL,
    "date" TEXT COLLATE "C" NOT NULL,
    "squad" INTEGER NOT NULL,
    "stated" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Lineup_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Adjustment" (
    "id" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "date" TEXT COLLATE "C" NOT NULL,
    "bowlerId" TEXT COLLATE "C",
    "teamId" TEXT COLLATE "C",
    "pins" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "handicapPins" INTEGER NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,
    "pointsLost" DOUBLE PRECISION NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Adjustment_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Lineup_leagueId_date_idx" ON "Lineup"("leagueId", "date");

CREATE INDEX "Adjustment_leagueId_idx" ON "Adjustment"("leagueId");

CREATE INDEX "Adjustment_bowlerId_idx" ON "Adjustment"("bowlerId");

ALTER TABLE "Lineup" ADD CONSTRAINT "Lineup_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Adjustment" ADD CONSTRAINT "Adjustment_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
