import { existsSync } from "node:fs";
import path from "node:path";
import { unescape as decode } from "node:querystring";
import { SetupError } from "../config.ts";

/** The file that a `file:` URL names. Like Prisma's, it may be relative, and have parameters, which mean nothing here. */
export function fileAt(url: string, paths: path.PlatformPath = path): { file: string; notice?: string } {
  const [address = "", parameters] = url.replace(/^file:(\/\/(localhost)?(?=\/))?/, "").split("?");
  const decoded = decode(address);
  const file = paths.resolve(paths.sep === "\\" ? decoded.replace(/^\/(?=[a-z]:)/i, "") : decoded);
  const literal = paths.resolve(url.replace(/^file:(\/\/(?=\/))?/, ""));
  if (literal !== file && existsSync(literal))
    throw new SetupError(
      `DATABASE_URL names the file ${file}, but there is a database whose name is the URL's text as it is written, ${literal}. Stop Tallyhouse, and rename that one to the first name, with any -wal file.`,
    );
  return {
    file,
    notice: parameters ? `A SQLite database takes no parameters, so ?${parameters} is not used.` : undefined,
  };
}
