-- DropForeignKey
ALTER TABLE "Bracket" DROP CONSTRAINT "Bracket_id_fkey";

-- DropIndex
DROP INDEX "Battle_tournamentId_matchNumber_key";

-- AlterTable
ALTER TABLE "Battle" ADD COLUMN     "calledAt" TEXT COLLATE "C",
ADD COLUMN     "clock" TEXT COLLATE "C",
ADD COLUMN     "formerCourt" TEXT COLLATE "C",
ADD COLUMN     "needsWinner" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "paper" TEXT COLLATE "C",
ADD COLUMN     "putBackAt" TEXT COLLATE "C",
ADD COLUMN     "set" TEXT COLLATE "C",
ADD COLUMN     "waitsFor" TEXT COLLATE "C",
ADD COLUMN     "walkover" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Contact" ADD COLUMN     "hitId" TEXT COLLATE "C",
ADD COLUMN     "occurredAt" TEXT COLLATE "C",
ADD COLUMN     "source" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Entrant" ADD COLUMN     "departure" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "settings" TEXT COLLATE "C";

-- DropTable
DROP TABLE "Bracket";

-- CreateIndex
CREATE INDEX "Battle_tournamentId_court_idx" ON "Battle"("tournamentId", "court");

-- This followed from the tournament's format.
UPDATE "Battle" SET "needsWinner" = true
WHERE "tournamentId" IN (SELECT "id" FROM "Tournament" WHERE "format" <> 'roundRobin');
