CREATE TABLE "Book" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "currency" TEXT COLLATE "C" NOT NULL,
    "fees" TEXT COLLATE "C" NOT NULL,
    "prizePlan" TEXT COLLATE "C",
    CONSTRAINT "Book_id_fkey" FOREIGN KEY ("id") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "OwnFee" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "bowlerId" TEXT COLLATE "C" NOT NULL,
    "fees" TEXT COLLATE "C" NOT NULL,
    CONSTRAINT "OwnFee_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OwnFee_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "OwnFee_leagueId_idx" ON "OwnFee"("leagueId");
CREATE INDEX "OwnFee_bowlerId_idx" ON "OwnFee"("bowlerId");

CREATE TYPE "LedgerKind" AS ENUM ('payment', 'income', 'expense', 'lineage', 'payout', 'opening');
CREATE TYPE "LedgerBatchKind" AS ENUM ('envelope', 'payout', 'carryOver');
CREATE TABLE "LedgerEntry" (
    "id" TEXT COLLATE "C" NOT NULL PRIMARY KEY,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "date" TEXT COLLATE "C" NOT NULL,
    "amount" INTEGER NOT NULL,
    "bowlerId" TEXT COLLATE "C",
    "teamId" TEXT COLLATE "C",
    "note" TEXT COLLATE "C",
    "batchId" TEXT COLLATE "C",
    "batchKind" "LedgerBatchKind",
    "createdAt" TEXT COLLATE "C" NOT NULL,
    "createdBy" TEXT COLLATE "C" NOT NULL,
    "voidedAt" TEXT COLLATE "C",
    "voidedBy" TEXT COLLATE "C",
    "voidReason" TEXT COLLATE "C",
    CONSTRAINT "LedgerEntry_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "LedgerEntry_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "LedgerEntry_leagueId_idx" ON "LedgerEntry"("leagueId");
CREATE INDEX "LedgerEntry_bowlerId_idx" ON "LedgerEntry"("bowlerId");
CREATE INDEX "LedgerEntry_teamId_idx" ON "LedgerEntry"("teamId");
CREATE INDEX "LedgerEntry_batchId_idx" ON "LedgerEntry"("batchId");
