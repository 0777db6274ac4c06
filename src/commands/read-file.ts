import { readFile, stat } from "node:fs/promises";
import { SetupError } from "../platform/config.ts";

export async function readUpTo(path: string, maxBytes: number): Promise<Buffer> {
  if ((await stat(path)).size > maxBytes)
    throw new SetupError(`${path} is over the limit of ${maxBytes.toLocaleString("en")} bytes.`);
  return readFile(path);
}
