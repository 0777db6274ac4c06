// Tells a schedule's matches from its notes and its nights off.
import { groupBy } from "../../../../platform/collections.ts";
import { nameKey } from "../../../../platform/names.ts";
import { isBye, readWhole } from "../../../cells.ts";
import { isSummary, type KnownNames } from "../columns/labels.ts";
import { rowAnswer } from "../findings.ts";
import { nightIn } from "../rows/night-headings.ts";
import type { Row } from "../rows/row.ts";
import { filledIn, type Table } from "../table.ts";
import { isOpenSide } from "./pairing.ts";

const NIGHT_OFF = /^no (bowling|league)\b/i;

const sidesOf = (row: Row): string[] => [row.cell("team1"), row.cell("team2")].filter(Boolean);

function kindOf(row: Row): Row["kind"] {
  const filled = filledIn(row);
  if ([row.cell("date"), row.cell("week")].some(isSummary)) return "sum";
  if (filled.some((cell) => NIGHT_OFF.test(cell)) || !/[\p{L}\p{N}]/u.test(filled.join(""))) return "nothing";
  const isNote = filled.length === 1 && sidesOf(row).length === 0 && readWhole(String(filled)) === undefined;
  return isNote && !nightIn([filled]).date && !/^\d{5}$/.test(String(filled)) ? "nothing" : "match";
}

export function giveScheduleKinds(table: Table, rows: Row[], known: KnownNames): void {
  const mentions = groupBy(rows.flatMap(sidesOf), nameKey);
  const teamsRecur = [...mentions.values()].some(({ length }) => length > 1);
  /** Such as "Thanksgiving", which would become a team with a bye. */
  const isStray = (name: string): boolean =>
    teamsRecur &&
    mentions.get(nameKey(name))?.length === 1 &&
    /\p{L}/u.test(name) &&
    !known.isTeam(name) &&
    !known.isBowler(name) &&
    !isBye(name) &&
    !isOpenSide(name);
  for (const row of rows) {
    const [name, opponent] = sidesOf(row);
    row.kind = table.kinds.get(row.place.row) ?? kindOf(row);
    if (row.kind !== "match" || !name || opponent || !isStray(name)) continue;
    row.kind = undefined;
    const message = `"${name.slice(0, 60)}" is in no match. If it is a team that has a bye, write BYE as its opponent.`;
    row.refuse(undefined, message, rowAnswer(row.place, "nothing"));
  }
}
