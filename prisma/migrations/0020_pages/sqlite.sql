-- AlterTable
ALTER TABLE "League" ADD COLUMN "centre" TEXT;
ALTER TABLE "League" ADD COLUMN "notice" TEXT;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN "date" TEXT;

-- CreateTable
CREATE TABLE "PlannedTournament" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "signUpCode" TEXT NOT NULL,
    "isOpen" BOOLEAN NOT NULL,
    "createdAt" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SignUp" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "plannedId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isPresent" BOOLEAN NOT NULL,
    CONSTRAINT "SignUp_plannedId_fkey" FOREIGN KEY ("plannedId") REFERENCES "PlannedTournament" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SiteSetting" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- AlterTable
ALTER TABLE "Member" ADD COLUMN "phone" TEXT;
ALTER TABLE "Member" ADD COLUMN "email" TEXT;
ALTER TABLE "Member" ADD COLUMN "isCaptain" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE INDEX "SignUp_plannedId_idx" ON "SignUp"("plannedId");
