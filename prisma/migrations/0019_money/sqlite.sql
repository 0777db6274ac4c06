CREATE TABLE "Book" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "currency" TEXT NOT NULL,
    "fees" TEXT NOT NULL,
    "prizePlan" TEXT,
    CONSTRAINT "Book_id_fkey" FOREIGN KEY ("id") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "OwnFee" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "bowlerId" TEXT NOT NULL,
    "fees" TEXT NOT NULL,
    CONSTRAINT "OwnFee_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OwnFee_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "OwnFee_leagueId_idx" ON "OwnFee"("leagueId");
CREATE INDEX "OwnFee_bowlerId_idx" ON "OwnFee"("bowlerId");

CREATE TABLE "LedgerEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "leagueId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "bowlerId" TEXT,
    "teamId" TEXT,
    "note" TEXT,
    "batchId" TEXT,
    "batchKind" TEXT,
    "createdAt" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "voidedAt" TEXT,
    "voidedBy" TEXT,
    "voidReason" TEXT,
    CONSTRAINT "LedgerEntry_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "LedgerEntry_leagueId_idx" ON "LedgerEntry"("leagueId");
CREATE INDEX "LedgerEntry_bowlerId_idx" ON "LedgerEntry"("bowlerId");
CREATE INDEX "LedgerEntry_teamId_idx" ON "LedgerEntry"("teamId");
CREATE INDEX "LedgerEntry_batchId_idx" ON "LedgerEntry"("batchId");
