// What the service needs of Node and of its install. This file must load on versions that the rest can't.
import { messageOf } from "./problem.ts";

const rank = (version: string): number => {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 1000 + minor;
};

const isWithin = (version: string, from: string, below: string): boolean =>
  rank(from) <= rank(version) && rank(version) < rank(below);

/** These are the versions that both Prisma and SQLite's driver support. `engines` in package.json says the same. */
export const faultInNode = (version: string): string | undefined =>
  isWithin(version, "20.19", "21") || isWithin(version, "22.12", "23") || isWithin(version, "24", "27")
    ? undefined
    : `This is Node ${version}, and Tallyhouse needs 20 (from 20.19), 22 (from 22.12), 24, 25 or 26. Install one, and then install Tallyhouse again.`;

/** Only a warning, since a driver that was downloaded ready-made is not affected. */
export const doubtAboutNode = (version: string): string | undefined =>
  isWithin(version, "24.19", "24.24")
    ? `If SQLite's driver was compiled for this Node, ${version}, it can abort the process (nodejs/node#65446). Use 24.24 or later, and run "npm rebuild better-sqlite3".`
    : undefined;

/** The remedy, for an error that comes of how SQLite's driver was installed. */
export function driverRemedy(error: unknown): string | undefined {
  if (/NODE_MODULE_VERSION/.test(messageOf(error)))
    return 'The SQLite driver was built for another version of Node. Run "npm rebuild better-sqlite3" where Tallyhouse is installed.';
  if (/Could not locate the bindings file/.test(messageOf(error)))
    return 'The SQLite driver is not built, since npm did not run its install script. Where Tallyhouse is installed, run "npm pkg set allowScripts.better-sqlite3=true --json", and then "npm rebuild better-sqlite3 --ignore-scripts=false".';
  return undefined;
}
