// Many sheets have a date, a team or a name only on the first of its rows.
import type { Findings } from "../findings.ts";
import type { Row } from "./row.ts";

const FIELDS = ["date", "team", "name"] as const;

/**
 * Whether the column starts with a value, most values have a blank below them, and no value repeats in the next row.
 */
function looksAbridged(cells: string[]): boolean {
  const below = cells.flatMap((cell, index) => (cell ? [[cell, cells[index + 1]]] : []));
  return (
    !!cells[0] &&
    cells.length - below.length > 1 &&
    below.every(([cell, next]) => cell !== next) &&
    below.filter(([, next]) => next === "").length * 2 > below.length
  );
}

export function askAboutBlanks(all: Row[], { ask }: Findings): void {
  const rows = all.filter(({ kind }) => kind === "bowler" || kind === "absentee" || kind === "vacancy");
  for (const field of FIELDS) {
    const cells = rows.map((row) => row.cell(field));
    const first = rows[cells.indexOf("")];
    if (!first || !(field in first.place.layout.fields) || !looksAbridged(cells)) continue;
    if (field === "name" && first.cell("memberNumber")) continue;
    const message = "this is blank, as in other rows below a filled one.";
    // The blanks are filled in while the question is open. Otherwise each would be reported as a fault too.
    if (ask(["blankCells", field], first.place, field, message) === "blank") continue;
    for (const [index, row] of rows.entries())
      if (!cells[index]) row.implied = { ...row.implied, [field]: rows[index - 1]?.cell(field) };
  }
}
