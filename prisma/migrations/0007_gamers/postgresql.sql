-- DropIndex
DROP INDEX "Score_boardId_playerKey_sortKey_arrival_idx";

-- AlterTable
ALTER TABLE "Board" ADD COLUMN     "format" TEXT COLLATE "C" NOT NULL DEFAULT 'number',
ADD COLUMN     "maxScore" DOUBLE PRECISION,
ADD COLUMN     "minScore" DOUBLE PRECISION,
ADD COLUMN     "openToGamers" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "period" TEXT COLLATE "C" NOT NULL DEFAULT 'all',
ADD COLUMN     "salt" TEXT COLLATE "C",
ADD COLUMN     "seasons" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
ADD COLUMN     "timeZone" TEXT COLLATE "C" NOT NULL DEFAULT 'UTC',
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "GameSession" ADD COLUMN     "challenge" TEXT COLLATE "C",
ADD COLUMN     "gamerId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Score" ADD COLUMN     "metadata" TEXT COLLATE "C",
ADD COLUMN     "month" TEXT COLLATE "C",
ADD COLUMN     "ranked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reports" INTEGER,
ADD COLUMN     "season" TEXT COLLATE "C";

-- Scores so far are ranked by month too. Whatever is listed for any period is listed for its day.
UPDATE "Score" SET "ranked" = true, "month" = "placed"."month"
FROM (
    SELECT "Score"."id", CASE WHEN "keep" = 'all' OR 1 = row_number() OVER (
        PARTITION BY "boardId", "playerKey", substr("createdAt", 1, 7) ORDER BY "sortKey", "arrival"
    ) THEN 'm' || substr("createdAt", 1, 7) || '-01' END AS "month"
    FROM "Score" JOIN "Board" ON "Board"."id" = "boardId" WHERE "day" IS NOT NULL
) AS "placed"
WHERE "placed"."id" = "Score"."id";

-- Each month's tree of counts, as rank-tree.ts lays it out.
WITH "levels" ("level") AS (VALUES (1), (2), (3), (4), (5), (6), (7)),
"branches" AS (
    SELECT "boardId", "month", count(*) AS "count",
        CASE WHEN "level" = 7 THEN 'root' ELSE "level" || ':' || (CAST("sortKey" AS BIGINT) >> (8 * "level")) END AS "node",
        CASE WHEN "level" = 7 THEN (CAST("sortKey" AS BIGINT) >> 48) + 128 ELSE (CAST("sortKey" AS BIGINT) >> (8 * "level" - 8)) & 255 END AS "digit"
    FROM "Score" CROSS JOIN "levels" WHERE "month" IS NOT NULL
    GROUP BY "boardId", "month", "node", "digit"
)
INSERT INTO "RankNode" ("id", "boardId", "counts")
SELECT "boardId" || ' ' || "month" || ' ' || "node", "boardId", '{' || string_agg('"' || "digit" || '":' || "count", ',' ORDER BY "digit") || '}'
FROM "branches" GROUP BY "boardId", "month", "node";

-- CreateTable
CREATE TABLE "Competitor" (
    "id" TEXT COLLATE "C" NOT NULL,
    "boardId" TEXT COLLATE "C" NOT NULL,
    "playerKey" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C",
    "reportedOn" TEXT COLLATE "C",
    "reports" INTEGER NOT NULL,

    CONSTRAINT "Competitor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Gamer" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "nameFixed" BOOLEAN NOT NULL,
    "banned" BOOLEAN NOT NULL,
    "tokenHashes" TEXT COLLATE "C" NOT NULL,
    "codeHash" TEXT COLLATE "C",
    "codeExpiresAt" TEXT COLLATE "C",
    "starter" TEXT COLLATE "C",
    "createdAt" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Gamer_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Competitor_boardId_playerKey_idx" ON "Competitor"("boardId", "playerKey");

-- CreateIndex
CREATE INDEX "Gamer_banned_id_idx" ON "Gamer"("banned", "id");

-- CreateIndex
CREATE INDEX "Gamer_codeHash_idx" ON "Gamer"("codeHash");

-- CreateIndex
CREATE INDEX "Gamer_starter_createdAt_idx" ON "Gamer"("starter", "createdAt");

-- CreateIndex
CREATE INDEX "GameSession_gamerId_idx" ON "GameSession"("gamerId");

-- CreateIndex
CREATE INDEX "Score_boardId_season_sortKey_arrival_idx" ON "Score"("boardId", "season", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "Score_boardId_month_sortKey_arrival_idx" ON "Score"("boardId", "month", "sortKey", "arrival");

-- CreateIndex
CREATE INDEX "Score_boardId_playerKey_ranked_sortKey_arrival_idx" ON "Score"("boardId", "playerKey", "ranked", "sortKey", "arrival");

-- AddForeignKey
ALTER TABLE "GameSession" ADD CONSTRAINT "GameSession_gamerId_fkey" FOREIGN KEY ("gamerId") REFERENCES "Gamer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Competitor" ADD CONSTRAINT "Competitor_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE CASCADE ON UPDATE CASCADE;
