// Rows that have only a text. It may head a team, name a bowler who has no details, or be a note.
import { nameKey } from "../../../../platform/names.ts";
import { faultInCell } from "../../../../platform/sheets/sheet.ts";
import { readWhole } from "../../../cells.ts";
import { isBlank, readAbsence, TEAM_ONLY } from "../../../rules/scoring/marks.ts";
import type { ColumnField } from "../../../rules/sheets/headings.ts";
import type { RowKind } from "../../../rules/sheets/row-kinds.ts";
import type { Choices } from "../choices.ts";
import { type Layout, nameColumn, usesOf } from "../columns/columns.ts";
import { isBlind, isPlainName, isSummary, isVacancy, type KnownNames, namesTeam } from "../columns/labels.ts";
import { listsBowlers } from "../columns/shapes.ts";
import { filledIn, type Table } from "../table.ts";
import { nameIn } from "../values/person.ts";
import type { Row } from "./row.ts";
import type { Doubt } from "./row-signs.ts";

export const LONE: Doubt = { reason: "stands alone in its row", kinds: ["team", "bowler", "nothing"] };

const AMONG_ONES_SCORES: Doubt = {
  reason: "stands among one bowler's scores. If those below it are someone else's, add a \"Name\" column",
  kinds: ["nothing"],
};

const NAME_FIELDS: unknown[] = ["name", "firstName", "middleName", "lastName", "suffix"];
const NIGHT_FIELDS: unknown[] = ["date", "bowledOn", "week"];
const usesByLayout = new WeakMap<Layout, Map<number, ColumnField>>();

/** The row's text, or "" for none, if it has nothing else but a night and notes. */
export function loneTextIn(row: Row): string | undefined {
  const { layout } = row.place;
  const uses = usesByLayout.get(layout) ?? usesOf(layout);
  usesByLayout.set(layout, uses);
  const name = isBlank(nameIn(row)) ? "" : nameIn(row);
  const isText = (cell: string): boolean => /\p{L}/u.test(cell);
  const [first = "", second, third] = filledIn(row);
  const isMemberNumber = first === row.cell("memberNumber") && /\d/.test(first) && !first.includes(" ");
  if (!second && isText(first) && !isMemberNumber && readAbsence(first) === undefined && !TEAM_ONLY.test(first))
    return first;
  if (second && !third && /^(team|equipo|équipe|mannschaft):?$/i.test(first)) return `Team: ${second}`;
  const hasDetails = row.cells.some((cell, column) => {
    const use = uses.get(column);
    if (!use) return name && readWhole(cell) !== undefined;
    return !isBlank(cell) && !NAME_FIELDS.includes(use) && !NIGHT_FIELDS.includes(use) && (use !== "team" || name);
  });
  if (hasDetails) return undefined;
  if (!/[\p{L}\p{N}]/u.test(row.cells.join(""))) return "";
  return name || row.cell("team") || (row.cells.find((cell, column) => !uses.has(column) && isText(cell)) ?? "");
}

/** What "Bowler 1" and "Bowler 2" have in common, or "Page 1" and "Page 2". */
export const formOf = (text: string): string => nameKey(text).replace(/\d+/g, "#");

/** A season's totals are listed team by team. If it starts with a lone name and each has bowlers, those are the teams. */
function areTeamBlocks({ layout }: Table, rows: Row[], texts: Map<Row, string>): boolean {
  const isHeading = (row: Row, index: number): boolean =>
    isPlainName(texts.get(row) ?? "") && index + 1 < rows.length && !texts.has(rows[index + 1] as Row);
  const startsWithOne = texts.size > 1 && texts.has(rows[0] as Row);
  return (
    layout.shape === "totals" &&
    !("team" in layout.fields) &&
    startsWithOne &&
    rows.every((row, index) => !texts.has(row) || isHeading(row, index))
  );
}

/** Leaves out the rows that are to be judged like any other row with a name. */
export function judgeLoneRows(table: Table, rows: Row[], given: Choices, known: KnownNames): Map<Row, RowKind | Doubt> {
  const { layout } = table;
  const texts = new Map(
    rows.flatMap((row) => (loneTextIn(row) === undefined ? [] : [[row, loneTextIn(row) as string]])),
  );
  const full = rows.filter((row) => !texts.has(row));
  const lastWithoutTeam = full.findLast((row) => !row.cell("team"))?.place.row ?? 0;
  const teamsOnlyHead = full.every((row) => !row.cell("team"));
  // Without a column of teams, a lone text before the first bowler may be the first of the teams' headings.
  const first = full[0]?.place.row ?? 0;
  const last = full.at(-1)?.place.row ?? 0;
  const mayHaveBlocks =
    teamsOnlyHead &&
    table.sheet.rows.some((row) => row.number < first && !layout.header.rows.includes(row) && filledIn(row).length < 3);
  const nameForms = new Set(layout.shape === "roster" ? full.map((row) => formOf(nameIn(row))) : []);
  // The rows that have an empty row between them and the bowlers above.
  const setApart = new Set<Row>();
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (above && texts.has(row) && (setApart.has(above) || above.place.row + 1 < row.place.row)) setApart.add(row);
  }
  const areBlocks = given.teamRows !== false && areTeamBlocks(table, rows, texts);

  function verdictOn(row: Row, text: string): RowKind | Doubt | undefined {
    const isName = text === nameIn(row);
    const mayBeBowler = isName && (listsBowlers(layout.shape) || (known.isBowler(text) && filledIn(row).length > 1));
    if (isSummary(text)) return "sum";
    if (!text || layout.shape === "adjustments") return "nothing";
    if (nameColumn(layout) === undefined)
      return first < row.place.row && row.place.row < last ? AMONG_ONES_SCORES : "nothing";
    if (isVacancy(text) || isBlind(text) || faultInCell(text)) return isName ? undefined : "nothing";
    if (known.isBowler(text)) return mayBeBowler ? undefined : "nothing";
    // In a bare list of names, "1. Ann" is a bowler.
    const isListed = full.length === 0 && /^\d/.test(text);
    if ((namesTeam(text, known) && !isListed) || (teamsOnlyHead && text === row.cell("team")) || areBlocks)
      return "team";
    const needsNoDetails =
      full.length === 0 ||
      (layout.shape === "roster" &&
        !mayHaveBlocks &&
        !setApart.has(row) &&
        (isPlainName(text) || nameForms.has(formOf(text))));
    if (mayBeBowler) return needsNoDetails && given.teamRows !== true ? undefined : LONE;
    return row.place.row < lastWithoutTeam ? LONE : "nothing";
  }
  return new Map(
    Array.from(texts).flatMap(([row, text]) => {
      const verdict = verdictOn(row, text);
      return verdict ? [[row, verdict]] : [];
    }),
  );
}
