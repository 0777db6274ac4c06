-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "keyId" TEXT COLLATE "C" NOT NULL,
    "keyName" TEXT COLLATE "C" NOT NULL,
    "at" TEXT COLLATE "C" NOT NULL,
    "fileName" TEXT COLLATE "C",
    "summary" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "undoneAt" TEXT COLLATE "C",
    "undoneBy" TEXT COLLATE "C",

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportPart" (
    "id" TEXT COLLATE "C" NOT NULL,
    "importId" TEXT COLLATE "C" NOT NULL,
    "bowlerId" TEXT COLLATE "C",
    "changes" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ImportPart_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SheetLayout" (
    "id" TEXT COLLATE "C" NOT NULL,
    "leagueId" TEXT COLLATE "C" NOT NULL,
    "choices" TEXT COLLATE "C" NOT NULL,
    "usedAt" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SheetLayout_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Import_leagueId_id_idx" ON "Import"("leagueId", "id");

-- CreateIndex
CREATE INDEX "ImportPart_importId_idx" ON "ImportPart"("importId");

-- CreateIndex
CREATE INDEX "ImportPart_bowlerId_idx" ON "ImportPart"("bowlerId");

-- CreateIndex
CREATE INDEX "SheetLayout_leagueId_idx" ON "SheetLayout"("leagueId");

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportPart" ADD CONSTRAINT "ImportPart_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportPart" ADD CONSTRAINT "ImportPart_bowlerId_fkey" FOREIGN KEY ("bowlerId") REFERENCES "Bowler"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SheetLayout" ADD CONSTRAINT "SheetLayout_leagueId_fkey" FOREIGN KEY ("leagueId") REFERENCES "League"("id") ON DELETE CASCADE ON UPDATE CASCADE;
