-- AlterTable
ALTER TABLE "Score" ADD COLUMN "runId" TEXT;

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "GameVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "ticksPerSecond" REAL,
    "createdAt" TEXT NOT NULL,
    CONSTRAINT "GameVersion_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "boardId" TEXT NOT NULL,
    "gamerId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "daily" BOOLEAN NOT NULL,
    "createdAt" TEXT NOT NULL,
    "expiresAt" TEXT NOT NULL,
    "scoreId" TEXT,
    CONSTRAINT "Run_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Run_gamerId_fkey" FOREIGN KEY ("gamerId") REFERENCES "Gamer" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RunPart" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "inputs" TEXT NOT NULL,
    CONSTRAINT "RunPart_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "Board" ADD COLUMN "gameId" TEXT CONSTRAINT "Board_gameId_fkey" REFERENCES "Game" ("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- CreateIndex
CREATE INDEX "GameVersion_gameId_idx" ON "GameVersion"("gameId");

-- CreateIndex
CREATE INDEX "Run_boardId_idx" ON "Run"("boardId");

-- CreateIndex
CREATE INDEX "Run_gamerId_idx" ON "Run"("gamerId");

-- CreateIndex
CREATE INDEX "Run_scoreId_expiresAt_idx" ON "Run"("scoreId", "expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "RunPart_runId_position_key" ON "RunPart"("runId", "position");
