// What keeps a table from being read at all, with the answers that would help.

import type { Fault } from "../../../../platform/problem.ts";
import { answer, answerToFillIn, type SheetRow } from "../../../../platform/sheets/sheet.ts";
import { MAX_GAMES } from "../../../rules/scoring/series.ts";
import { type Choices, chosenOn, labelKey } from "../choices.ts";
import { columnAnswer, type Findings, rowAnswer } from "../findings.ts";
import { filledIn, type Table } from "../table.ts";
import { askAboutColumns, isScore } from "./column-doubts.ts";
import { columnFinder, nameColumn, scoreColumns } from "./columns.ts";
import { hasFigure, isHeading, labelOf, repeatsHeader } from "./header.ts";
import { holdsScores } from "./shapes.ts";

export const NAME_COLUMN = answerToFillIn("Say which column has the names", "column", "name:<heading>");
const HEADER_ROW = answerToFillIn("Say which row has the headings", "headerRow", "<row>");

const quoted = (texts: string[]): string =>
  texts
    .slice(0, 30)
    .map((text) => `"${text}"`)
    .join(", ") || "none";

/** The first row that looks like a second, different header. */
const otherHeaderIn = ({ layout, rows, kinds }: Table): SheetRow | undefined =>
  rows.find(
    (row) =>
      filledIn(row).length > 2 &&
      !hasFigure(row) &&
      row.cells.filter(isHeading).length > 2 &&
      !kinds.has(row.number) &&
      !repeatsHeader(layout.header, row.cells),
  );

/** Returns whether the table is in one of the layouts that no answer would make readable. */
function refusesLayout(table: Table, { refuse }: Findings): boolean {
  const { layout, place } = table;
  const second = layout.twins.find(([, first]) => first === nameColumn(layout))?.[0];
  const other = layout.shape === "schedule" ? undefined : otherHeaderIn(table);
  const isTeamsHeader = other?.cells
    .filter((cell, column) => cell && cell !== layout.header.rows.at(-1)?.cells[column])
    .every((cell, index) => index === 0 && !isHeading(cell));
  const [tooMany] = [...layout.games].filter(([game]) => game > MAX_GAMES);
  if (second !== undefined && layout.twins.length + Number(layout.chosen.size === 0) > 1)
    refuse(place, second, "this sheet has tables side by side. Move the one that starts here below the first.");
  else if (other && isTeamsHeader)
    refuse(
      { ...place, row: other.number },
      undefined,
      'each team\'s name is in a row of headings. Put it in a row of its own above its bowlers, and head their column "Name".',
    );
  else if (other)
    refuse(
      { ...place, row: other.number },
      undefined,
      `another table starts here, with other headings than row ${place.row}. Import each table on its own.`,
      answer(
        "It goes on with the same columns",
        "row",
        ...rowAnswer({ ...place, row: other.number }, "nothing").values,
      ),
    );
  else if (tooMany)
    refuse(place, tooMany[1], `a series has at most ${MAX_GAMES} games. Give each night a row of its own.`);
  else return false;
  return true;
}

function explainNoTable({ layout, place }: Table, { refuse }: Findings): void {
  const { headed, games } = layout;
  if (headed.has("team") && headed.has("points") && !headed.has("name"))
    refuse(
      place,
      undefined,
      'these look like teams\' totals. To carry them in, add a "Reason" column, with words such as "Standings so far".',
    );
  else if (scoreColumns(layout).length > 0 && headed.size + games.size > 1)
    refuse(
      place,
      undefined,
      "no column of names was found.",
      NAME_COLUMN,
      answerToFillIn("All the scores are this bowler's", "bowlerName", "<name>"),
    );
  else
    refuse(
      place,
      undefined,
      'No header row was found. It needs a column such as "Name" or "Bowler", or for a schedule "Date", "Team 1" and "Team 2".',
      answerToFillIn("Say what each column holds", "column", "<field>:<heading>"),
      HEADER_ROW,
    );
}

/** A wrong header loses the rows above it, or makes a bowler of the headings. */
function askAboutHeader({ sheet, layout: { header }, place, kinds }: Table, { refuse }: Findings): void {
  const headerIn = (label: string, row: number) =>
    answer(label, "headerRow", [row, place.sheet ?? []].flat().join(":"));
  const [first] = sheet.rows;
  const above = sheet.rows.find(
    ({ number, cells }) =>
      number < (header.rows[0]?.number ?? 0) && !kinds.has(number) && cells.filter(isScore).length > 1,
  );
  if (above)
    refuse(
      { ...place, row: above.number },
      undefined,
      `this row has figures, but is above the headings in row ${header.number}. Only one table is read from a sheet.`,
      headerIn("The rows above the headings are not to be imported", header.number),
      HEADER_ROW,
    );
  else if (header.number === 0 && first && !hasFigure(first))
    refuse(
      { ...place, row: first.number },
      undefined,
      "does this row have the headings?",
      headerIn("It has the headings", first.number),
      headerIn("There are no headings", 0),
    );
}

const WITH_HANDICAP = /\b(?:with|incl\.?|including|plus) (?:handicap|hdcp|hcp)\b/i;

function askAboutTitle({ sheet, layout, place }: Table, { ask }: Findings): void {
  const title = sheet.rows.find(
    ({ number, cells }) => number < (layout.header.rows[0]?.number ?? 0) && WITH_HANDICAP.test(cells.join(" ")),
  );
  const message = "this title speaks of handicap, but games are imported without it. If they include it, take it off.";
  if (title && holdsScores(layout.shape)) ask(["handicapTitle"], { ...place, row: title.number }, undefined, message);
}

export function checkTable(table: Table, findings: Findings): void {
  const { place, layout } = table;
  if (refusesLayout(table, findings)) return;
  if (!layout.shape) return void explainNoTable(table, findings);
  if (!table.isHeaderChosen && !table.isRemembered) askAboutHeader(table, findings);
  for (const [column, first] of layout.twins) {
    const [label, firstLabel] = [column, first].map((each) => `"${labelOf(layout.header, each)}"`);
    findings.refuse(
      place,
      column,
      `this column and ${firstLabel} seem to hold the same thing, but differ. If they are for two nights, give each night its own rows.`,
      columnAnswer(`Only ${firstLabel} counts`, place, "ignore", column),
      columnAnswer(`Only ${label} counts`, place, "ignore", first),
    );
  }
  askAboutTitle(table, findings);
  askAboutColumns(table, findings);
}

/** A choice that fits nothing in the file was probably mistyped, and must not look applied. */
export function choiceFaults(given: Choices, tables: Table[]): Fault[] {
  const names = tables.flatMap(({ sheet }) => sheet.name ?? []);
  const sheets = new Set(names.map(labelKey));
  const finders = given.columns.length > 0 ? tables.map(({ layout, width }) => columnFinder(layout.header, width)) : [];
  const labels = [...new Set(tables.flatMap(({ layout }) => layout.header.labels.filter(Boolean)))];
  const hasRow = (choice: Choices["rows"][number]): boolean =>
    tables.some(
      ({ sheet, layout }) =>
        chosenOn([choice], sheet.name).length > 0 &&
        sheet.rows.some((row) => row.number === choice.row && !layout.header.rows.includes(row)),
    );
  return [
    ...[
      ...given.sheets.map(([name]) => name),
      ...[...given.headerRows, ...given.rows].flatMap(({ sheet }) => sheet ?? []),
    ]
      .filter((name) => !sheets.has(labelKey(name)))
      .map((name) => ({ message: `The file has no sheet "${name}". Its sheets are: ${quoted(names)}.` })),
    ...given.columns
      .filter(([label]) => finders.every((find) => find(label) === undefined))
      .map(([label]) => ({ message: `The file has no column "${label}". Its headings are: ${quoted(labels)}.` })),
    ...given.rows
      .filter((choice) => choice.kind !== "nothing" && !hasRow(choice))
      .map(({ row }) => ({ message: `Row ${row} is empty or has the headings, so it can't be given a kind.` })),
    ...tables.flatMap(({ sheet, layout, isWanted }) => {
      const row = chosenOn(given.headerRows, sheet.name).at(-1)?.row;
      const isMissed = row && layout.header.number === 0 && (tables.length === 1 || isWanted);
      return isMissed ? [{ message: `Row ${row} is empty, so it can't be the header.` }] : [];
    }),
  ];
}
