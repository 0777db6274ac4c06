import { existsSync } from "node:fs";
import path from "node:path";
import { unescape as decode } from "node:querystring";

/** The file that a `file:` URL names. Like Prisma's, it may be relative, and have parameters, which mean nothing here. */
export function fileAt(url: string, paths: path.PlatformPath = path): { file: string; notice?: string } {
  const [address = "", parameters] = url.replace(/^file:(\/\/(localhost)?(?=\/))?/, "").split("?");
  const decoded = decode(address);
  const file = paths.resolve(paths.sep === "\\" ? decoded.replace(/^\/(?=[a-z]:)/i, "") : decoded);
  const literal = paths.resolve(url.replace(/^file:(\/\/(?=\/))?/, ""));
  if (literal !== file && existsSync(literal)) {
    const remedy = existsSync(file)
      ? `${file} exists too. To use that, stop Tallyhouse and move this one, with any -wal file, to another folder.`
      : `To use the name ${file}, stop Tallyhouse and rename it, with any -wal file.`;
    return {
      file: literal,
      notice: `An earlier version took this file's name from DATABASE_URL letter for letter, so it stays in use. ${remedy}`,
    };
  }
  return {
    file,
    notice: parameters ? `A SQLite database takes no parameters, so ?${parameters} is not used.` : undefined,
  };
}
