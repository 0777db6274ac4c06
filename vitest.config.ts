import { defineConfig } from "vitest/config";

const FILE_SETUP = "test/support/file.setup.ts";

const project = (name: string, include: string[], options: object = {}) => ({
  test: {
    name,
    include,
    setupFiles: FILE_SETUP,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    ...options,
  },
});

/** These need more than Node, and have commands of their own. */
const SPECIAL = ["test/{browser,conformance,faults,package}/**"];
const WITH_POSTGRES = { globalSetup: "test/support/postgres.setup.ts" };
/** Loading the service anew for each file takes nearly as long as the tests do. */
const SHARED_MODULES = { isolate: false };
const IN_A_BROWSER = {
  ...SHARED_MODULES,
  setupFiles: [FILE_SETUP, "test/support/browser.setup.ts"],
  testTimeout: 180_000,
  expect: { poll: { timeout: 15_000 } },
};
/** A whole day of each kind of user. The other pages' tests are about the page, on whichever database. */
const JOURNEYS = "test/browser/{admission,event-day,league-desk,import}.test.ts";

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: "test/support/build.setup.ts",
    projects: [
      project("sqlite", ["test/**/*.test.ts"], { exclude: [...SPECIAL, "**/*.postgres.test.ts"], ...SHARED_MODULES }),
      project("postgres", ["test/**/*.test.ts"], {
        exclude: [...SPECIAL, "**/rules/**"],
        ...SHARED_MODULES,
        ...WITH_POSTGRES,
      }),
      project("conformance", ["test/conformance/*.test.ts"], WITH_POSTGRES),
      project("browser", ["test/browser/*.test.ts"], IN_A_BROWSER),
      project("browser-postgres", [JOURNEYS], { ...IN_A_BROWSER, ...WITH_POSTGRES }),
      project("faults", ["test/faults/*.test.ts"], {
        fileParallelism: false,
        testTimeout: 3_600_000,
        ...WITH_POSTGRES,
      }),
      project("package", ["test/package/*.test.ts"], { testTimeout: 1_500_000 }),
    ],
  },
});
