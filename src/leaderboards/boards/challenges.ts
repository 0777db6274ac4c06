// A board with a salt gives everyone one seed a day.
import { hash } from "node:crypto";
import { dateAt, startOfDay } from "../../platform/time-zones.ts";
import { addDays } from "../rules/periods.ts";
import type { BoardRow } from "./boards.rows.ts";

/** After its day, a challenge stays open for a long game that began in it. */
const GRACE_MS = 3 * 3_600_000;

export interface Challenge {
  date: string;
  /** It is the same on every instance, and nobody can work it out before its day. */
  seed: number;
  closesAt: string;
}

export function challengeAt(board: BoardRow, instant: string): Challenge {
  const date = dateAt(board, Date.parse(instant));
  return {
    date,
    seed: hash("sha256", `${board.salt} ${date}`, "buffer").readUInt32BE() >>> 1,
    closesAt: new Date(Date.parse(startOfDay(board, addDays(date, 1))) + GRACE_MS).toISOString(),
  };
}
