-- CreateTable
CREATE TABLE "Revision" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Key" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "leagueId" TEXT,
    "secretHash" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "revokedAt" TEXT
);

-- CreateTable
CREATE TABLE "IdempotentAnswer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "requestHash" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "playTo" INTEGER,
    "version" INTEGER NOT NULL,
    "createdAt" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "winnerSeed" INTEGER
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tournamentId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Bracket" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "matches" TEXT NOT NULL,
    CONSTRAINT "Bracket_id_fkey" FOREIGN KEY ("id") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Battle" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "event" TEXT NOT NULL,
    "westId" TEXT NOT NULL,
    "westName" TEXT NOT NULL,
    "eastId" TEXT NOT NULL,
    "eastName" TEXT NOT NULL,
    "points" TEXT NOT NULL,
    "playTo" INTEGER,
    "called" BOOLEAN NOT NULL,
    "forfeitedBy" TEXT,
    "tournamentId" TEXT,
    "matchNumber" INTEGER,
    "version" INTEGER NOT NULL,
    "createdAt" TEXT NOT NULL,
    "finishedAt" TEXT,
    "contactCount" INTEGER NOT NULL,
    "westScore" INTEGER NOT NULL,
    "eastScore" INTEGER NOT NULL,
    "lastContact" TEXT,
    CONSTRAINT "Battle_westId_fkey" FOREIGN KEY ("westId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Battle_eastId_fkey" FOREIGN KEY ("eastId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Battle_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Contact" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "battleId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "scorer" TEXT NOT NULL,
    "shuttlecockPart" TEXT NOT NULL,
    "bodyPart" TEXT NOT NULL,
    "voided" BOOLEAN NOT NULL,
    "createdAt" TEXT NOT NULL,
    CONSTRAINT "Contact_battleId_fkey" FOREIGN KEY ("battleId") REFERENCES "Battle" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AwardProgram" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "seasonStart" TEXT NOT NULL,
    "criteria" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "League" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "programId" TEXT NOT NULL,
    "establishGames" INTEGER NOT NULL,
    "handicapBase" INTEGER,
    "handicapPercent" INTEGER,
    "teamSize" INTEGER NOT NULL,
    "gamesPerNight" INTEGER NOT NULL,
    "absenteePenalty" INTEGER NOT NULL,
    "vacancyScore" INTEGER NOT NULL,
    "pointsPerGame" INTEGER NOT NULL,
    "pointsForTotal" INTEGER NOT NULL,
    "earlierSeasons" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Schedule" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "weeks" TEXT NOT NULL,
    CONSTRAINT "Schedule_id_fkey" FOREIGN KEY ("id") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Team" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    CONSTRAINT "Team_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Bowler" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "birthDate" TEXT,
    "gender" TEXT,
    "memberNumber" TEXT,
    "homeLeagueId" TEXT
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "enteringAverage" INTEGER,
    "spells" TEXT NOT NULL,
    CONSTRAINT "Member_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Member_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Series" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "contestDate" TEXT NOT NULL,
    "bowledOn" TEXT NOT NULL,
    "squad" INTEGER NOT NULL,
    "unopposed" BOOLEAN NOT NULL,
    "teamId" TEXT,
    "games" TEXT NOT NULL,
    "pins" INTEGER NOT NULL,
    "gamesBowled" INTEGER NOT NULL,
    "average" INTEGER,
    CONSTRAINT "Series_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Series_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seriesId" TEXT NOT NULL,
    "leagueId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "keyName" TEXT NOT NULL,
    "at" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "after" TEXT,
    CONSTRAINT "Correction_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Award" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "source" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "leagueId" TEXT NOT NULL,
    "seriesId" TEXT,
    "contestDate" TEXT NOT NULL,
    "bowledOn" TEXT NOT NULL,
    "season" TEXT NOT NULL,
    "game" INTEGER,
    "score" INTEGER,
    "average" INTEGER,
    "handedOutAt" TEXT,
    "revokedAt" TEXT,
    "revokedReason" TEXT,
    CONSTRAINT "Award_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Award_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GameSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ruleset" TEXT NOT NULL,
    "rulesetVersion" INTEGER NOT NULL,
    "mode" TEXT NOT NULL,
    "seed" REAL NOT NULL,
    "options" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "starter" TEXT,
    "controller" TEXT,
    "joins" INTEGER NOT NULL,
    "scoreId" TEXT,
    "createdAt" TEXT NOT NULL,
    "playedAt" TEXT NOT NULL,
    "game" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "InputBatch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sessionId" TEXT NOT NULL,
    "fromTick" INTEGER NOT NULL,
    "inputs" TEXT NOT NULL,
    CONSTRAINT "InputBatch_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "GameSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Board" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "order" TEXT NOT NULL,
    "keep" TEXT NOT NULL,
    "verified" BOOLEAN NOT NULL,
    "arrivals" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Score" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "boardId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "score" REAL NOT NULL,
    "playerId" TEXT,
    "playerKey" TEXT NOT NULL,
    "sessionId" TEXT,
    "arrival" INTEGER NOT NULL,
    "createdAt" TEXT NOT NULL,
    "sortKey" REAL NOT NULL,
    "all" TEXT,
    "week" TEXT,
    "day" TEXT,
    CONSTRAINT "Score_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RankNode" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "boardId" TEXT NOT NULL,
    "counts" TEXT NOT NULL,
    CONSTRAINT "RankNode_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "IdempotentAnswer_createdAt_idx" ON "IdempotentAnswer"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Player_nameKey_key" ON "Player"("nameKey");

-- CreateIndex
CREATE INDEX "Entrant_playerId_idx" ON "Entrant"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tournamentId_seed_key" ON "Entrant"("tournamentId", "seed");

-- CreateIndex
CREATE INDEX "Battle_finishedAt_id_idx" ON "Battle"("finishedAt", "id");

-- CreateIndex
CREATE INDEX "Battle_westId_idx" ON "Battle"("westId");

-- CreateIndex
CREATE INDEX "Battle_eastId_idx" ON "Battle"("eastId");

-- CreateIndex
CREATE UNIQUE INDEX "Battle_tournamentId_matchNumber_key" ON "Battle"("tournamentId", "matchNumber");

-- CreateIndex
CREATE UNIQUE INDEX "Contact_battleId_number_key" ON "Contact"("battleId", "number");

-- CreateIndex
CREATE INDEX "League_programId_idx" ON "League"("programId");

-- CreateIndex
CREATE INDEX "Team_leagueId_idx" ON "Team"("leagueId");

-- CreateIndex
CREATE INDEX "Bowler_homeLeagueId_idx" ON "Bowler"("homeLeagueId");

-- CreateIndex
CREATE INDEX "Member_leagueId_id_idx" ON "Member"("leagueId", "id");

-- CreateIndex
CREATE INDEX "Member_bowlerId_idx" ON "Member"("bowlerId");

-- CreateIndex
CREATE INDEX "Series_bowlerId_bowledOn_idx" ON "Series"("bowlerId", "bowledOn");

-- CreateIndex
CREATE INDEX "Series_leagueId_contestDate_id_idx" ON "Series"("leagueId", "contestDate", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Series_bowlerId_leagueId_contestDate_squad_key" ON "Series"("bowlerId", "leagueId", "contestDate", "squad");

-- CreateIndex
CREATE INDEX "Correction_seriesId_idx" ON "Correction"("seriesId");

-- CreateIndex
CREATE INDEX "Award_bowlerId_bowledOn_idx" ON "Award"("bowlerId", "bowledOn");

-- CreateIndex
CREATE INDEX "Award_leagueId_contestDate_id_idx" ON "Award"("leagueId", "contestDate", "id");

-- CreateIndex
CREATE INDEX "Award_seriesId_idx" ON "Award"("seriesId");

-- CreateIndex
CREATE INDEX "GameSession_starter_createdAt_idx" ON "GameSession"("starter", "createdAt");

-- CreateIndex
CREATE INDEX "GameSession_scoreId_createdAt_idx" ON "GameSession"("scoreId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "InputBatch_sessionId_fromTick_key" ON "InputBatch"("sessionId", "fromTick");

-- CreateIndex
CREATE INDEX "Score_boardId_all_sortKey_arrival_idx" ON "Score"("boardId", "all", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "Score_boardId_week_sortKey_arrival_idx" ON "Score"("boardId", "week", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "Score_boardId_day_sortKey_arrival_idx" ON "Score"("boardId", "day", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "Score_boardId_playerKey_sortKey_arrival_idx" ON "Score"("boardId", "playerKey", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "RankNode_boardId_idx" ON "RankNode"("boardId");
