-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "keyName" TEXT NOT NULL,
    "at" TEXT NOT NULL,
    "fileName" TEXT,
    "summary" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "undoneAt" TEXT,
    "undoneBy" TEXT,
    CONSTRAINT "Import_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImportPart" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "importId" TEXT NOT NULL,
    "bowlerId" TEXT,
    "changes" TEXT NOT NULL,
    CONSTRAINT "ImportPart_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ImportPart_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SheetLayout" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "usedAt" TEXT NOT NULL,
    CONSTRAINT "SheetLayout_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Import_leagueId_id_idx" ON "Import"("leagueId", "id");

-- CreateIndex
CREATE INDEX "ImportPart_importId_idx" ON "ImportPart"("importId");

-- CreateIndex
CREATE INDEX "ImportPart_bowlerId_idx" ON "ImportPart"("bowlerId");

-- CreateIndex
CREATE INDEX "SheetLayout_leagueId_idx" ON "SheetLayout"("leagueId");
