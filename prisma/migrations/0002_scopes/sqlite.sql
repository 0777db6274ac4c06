DROP TABLE "Revision";

CREATE TABLE "Scope" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" TEXT NOT NULL
);
INSERT INTO "Scope" VALUES ('', lower(hex(randomblob(16))));

-- Hashes are cut short, and a receipt can stand for an answer.
CREATE TABLE "new_IdempotentAnswer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "requestHash" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "answer" TEXT,
    "receipt" TEXT
);
INSERT INTO "new_IdempotentAnswer" ("id", "requestHash", "minute", "answer")
SELECT substr("id", 1, 16), substr("requestHash", 1, 8), unixepoch("createdAt") / 60, "answer" FROM "IdempotentAnswer";
DROP TABLE "IdempotentAnswer";
ALTER TABLE "new_IdempotentAnswer" RENAME TO "IdempotentAnswer";
CREATE INDEX "IdempotentAnswer_minute_idx" ON "IdempotentAnswer"("minute");
