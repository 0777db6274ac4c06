-- AlterTable
ALTER TABLE "Contact" ADD COLUMN "hitId" TEXT;
ALTER TABLE "Contact" ADD COLUMN "occurredAt" TEXT;
ALTER TABLE "Contact" ADD COLUMN "source" TEXT;

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN "departure" TEXT;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN "settings" TEXT;

-- AlterTable
ALTER TABLE "Battle" ADD COLUMN "walkover" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Battle" ADD COLUMN "paper" TEXT;
ALTER TABLE "Battle" ADD COLUMN "needsWinner" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Battle" ADD COLUMN "clock" TEXT;
ALTER TABLE "Battle" ADD COLUMN "set" TEXT;
ALTER TABLE "Battle" ADD COLUMN "waitsFor" TEXT;
ALTER TABLE "Battle" ADD COLUMN "formerCourt" TEXT;
ALTER TABLE "Battle" ADD COLUMN "calledAt" TEXT;
ALTER TABLE "Battle" ADD COLUMN "putBackAt" TEXT;

-- DropTable
DROP TABLE "Bracket";

-- DropIndex
DROP INDEX "Battle_tournamentId_matchNumber_key";

-- CreateIndex
CREATE INDEX "Battle_tournamentId_court_idx" ON "Battle"("tournamentId", "court");

-- This followed from the tournament's format.
UPDATE "Battle" SET "needsWinner" = true
WHERE "tournamentId" IN (SELECT "id" FROM "Tournament" WHERE "format" <> 'roundRobin');
