import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that ships with the package. The path holds once this module is bundled into dist/chunks/, which is as deep. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const VERSION = (JSON.parse(readFileSync(packaged("package.json"), "utf8")) as { version: string }).version;
