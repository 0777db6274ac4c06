ALTER TABLE "League" ADD COLUMN "amendments" TEXT NOT NULL DEFAULT '[]';

-- A league keeps its rules, and the two that it had no setting for.
UPDATE "League" SET "amendments" = json_array(json_object('from', NULL, 'rules', json_object(
    'programId', "programId",
    'establishGames', "establishGames",
    'teamSize', "teamSize",
    'gamesPerNight', "gamesPerNight",
    'absenteePenalty', "absenteePenalty",
    'vacancyScore', "vacancyScore",
    'pointsPerGame', "pointsPerGame",
    'pointsForTotal', "pointsForTotal",
    'handicap', json(CASE WHEN "handicapBase" IS NOT NULL THEN json_object('base', "handicapBase", 'percent', "handicapPercent") END),
    'absenteeTieBreak', 'rosterOrder',
    'seriesGames', nullif(3, "gamesPerNight")
)));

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
ALTER TABLE "Team" ADD COLUMN "division" TEXT;
ALTER TABLE "Team" ADD COLUMN "withdrawnFrom" TEXT;

UPDATE "Team" SET "number" = (
    SELECT count(*) FROM "Team" AS "Earlier" WHERE "Earlier"."leagueId" = "Team"."leagueId" AND "Earlier"."id" <= "Team"."id"
);

ALTER TABLE "AwardProgram" ADD COLUMN "originId" TEXT;

ALTER TABLE "Member" ADD COLUMN "division" TEXT;

CREATE TABLE "Lineup" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "squad" INTEGER NOT NULL,
    "stated" TEXT NOT NULL,
    CONSTRAINT "Lineup_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "Adjustment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "bowlerId" TEXT,
    "teamId" TEXT,
    "pins" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "handicapPins" INTEGER NOT NULL,
    "points" REAL NOT NULL,
    "pointsLost" REAL NOT NULL,
    "reason" TEXT NOT NULL,
    CONSTRAINT "Adjustment_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Lineup_leagueId_date_idx" ON "Lineup"("leagueId", "date");

CREATE INDEX "Adjustment_leagueId_idx" ON "Adjustment"("leagueId");

CREATE INDEX "Adjustment_bowlerId_idx" ON "Adjustment"("bowlerId");
