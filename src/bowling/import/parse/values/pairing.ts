// What a row of a schedule says.
import { MAX_NAME_LENGTH } from "../../../../platform/names.ts";
import { headingKey } from "../../../../platform/sheets/sheet.ts";
import { inRange, isBye, readWhole } from "../../../cells.ts";
import { MAX_LANE, MAX_WEEKS, WEEK_KINDS, type Week } from "../../../rules/season/schedule.ts";
import type { Row } from "../rows/row.ts";

const SIDES = ["team1", "team2"] as const;

export interface FilePairing {
  week?: number;
  date?: string;
  lane?: number;
  /** A single side has a bye. A week that is not yet paired has no sides. */
  sides: { column: (typeof SIDES)[number]; name: string }[];
  weekKind?: Week["kind"];
  startsPart?: boolean;
  postponedTo?: string;
}

const KIND_WORDS: Record<Week["kind"], RegExp> = {
  regular: /^(regular|normal)(week|round|night)?$/,
  position: /^(position(week|round|night)?|\d+(st|nd|rd|th)place)$/,
  rollOff: /^(roll|play)offs?$/,
};

const readKind = (cell: string): Week["kind"] | undefined =>
  WEEK_KINDS.find((kind) => KIND_WORDS[kind].test(headingKey(cell)));

/** Printed schedules write "Position round", "1st place" or "TBD" where the teams will go. */
export const isOpenSide = (name: string): boolean =>
  /^tb[acd]$/.test(headingKey(name)) || (readKind(name) ?? "regular") !== "regular";

/** The left lane, alone or with its neighbour: "3", "3-4" or "Lanes 3 & 4". */
function readLane(cell: string): number | undefined {
  const [left = "", right, more] = cell.replace(/^lanes? ?/i, "").split(/ ?(?:[-–/&+]|and) ?/, 3);
  const lane = inRange(readWhole(left), 1, MAX_LANE);
  return lane && more === undefined && (right === undefined || readWhole(right) === lane + 1) ? lane : undefined;
}

export function readPairing(row: Row): FilePairing {
  const named = SIDES.flatMap((column) => {
    const name = row.text(column, MAX_NAME_LENGTH);
    return name && !isBye(name) ? [{ column, name }] : [];
  });
  const open = named.filter(({ name }) => isOpenSide(name));
  if (open[0] && open.length < named.length)
    row.refuse(open[0].column, "one team has no opponent yet. Name both, or leave both blank until they are known.");
  return {
    week: row.ordinal("week", MAX_WEEKS),
    date: row.date("date"),
    lane: row.value("lane", readLane, `is not a lane from 1 to ${MAX_LANE}. Write the left lane of the pair.`),
    sides: open.length > 0 ? [] : named,
    weekKind:
      row.value("kind", readKind, "is not a kind of week. Write regular, position or roll-off.") ??
      readKind(open[0]?.name ?? ""),
    startsPart: row.yesOrNo("startsPart"),
    postponedTo: row.date("postponedTo"),
  };
}
