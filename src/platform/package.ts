import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that ships with the package. This module is as deep in dist/chunks/ and dist/platform/ as it is here. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const VERSION = (JSON.parse(readFileSync(packaged("package.json"), "utf8")) as { version: string }).version;
