import { hash } from "node:crypto";
import type { BoardRow } from "./boards.rows.ts";

/** It is the same on every instance, and nobody can work it out before its day. */
export const seedOn = ({ salt }: BoardRow, date: string): number =>
  hash("sha256", `${salt} ${date}`, "buffer").readUInt32BE() >>> 1;
