import { defineConfig } from "vitest/config";

/** The rules alone, which need no build and no database. */
export default defineConfig({
  test: { include: ["test/*/rules/**/*.test.ts"], isolate: false, testTimeout: 60_000 },
});
