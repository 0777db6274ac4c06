import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that ships with the package. src/ and dist/ are equally deep, so this holds in both. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const VERSION = (JSON.parse(readFileSync(packaged("package.json"), "utf8")) as { version: string }).version;
