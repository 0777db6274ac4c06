-- AlterTable
ALTER TABLE "League" ADD COLUMN     "centre" TEXT COLLATE "C",
ADD COLUMN     "notice" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "email" TEXT COLLATE "C",
ADD COLUMN     "isCaptain" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "phone" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "date" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "PlannedTournament" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "date" TEXT COLLATE "C" NOT NULL,
    "event" TEXT COLLATE "C" NOT NULL,
    "signUpCode" TEXT COLLATE "C" NOT NULL,
    "isOpen" BOOLEAN NOT NULL,
    "createdAt" TEXT COLLATE "C" NOT NULL,
    "createdBy" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PlannedTournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignUp" (
    "id" TEXT COLLATE "C" NOT NULL,
    "plannedId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "isPresent" BOOLEAN NOT NULL,

    CONSTRAINT "SignUp_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SiteSetting" (
    "id" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SiteSetting_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SignUp_plannedId_idx" ON "SignUp"("plannedId");

-- AddForeignKey
ALTER TABLE "SignUp" ADD CONSTRAINT "SignUp_plannedId_fkey" FOREIGN KEY ("plannedId") REFERENCES "PlannedTournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
