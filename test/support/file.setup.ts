// Runs before each test file. The modules that it imports may be loaded only once for many files.
import { afterAll } from "vitest";
import { removeScratchFolders } from "./databases.ts";

afterAll(removeScratchFolders);
