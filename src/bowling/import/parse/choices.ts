// The options and answers that come with a file, for what the file itself does not say.

import { invalidField } from "../../../platform/problem.ts";
import { headingKey } from "../../../platform/sheets/sheet.ts";
import { MAX_GAMES } from "../../rules/scoring/series.ts";
import { COLUMN_FIELDS, type ColumnField, FIELDS } from "../../rules/sheets/headings.ts";
import type { RowKind } from "../../rules/sheets/row-kinds.ts";
import type { ImportOptions } from "../import.schemas.ts";

const SAVED_OPTIONS = ["dateOrder", "unmarkedBlinds", "blindScores", "runningGames"] as const;

/** The options that are remembered for next week's file. */
export type SavedImportOptions = Pick<ImportOptions, (typeof SAVED_OPTIONS)[number]>;

/** What a league remembers of the sheets that have some headings. It is stored as JSON. */
export interface SheetChoices extends SavedImportOptions {
  /** Pairs of a column's label and what it holds. */
  columns: [string, ColumnField][];
  /** Pairs of a sheet's name and whether it is read. */
  sheets: [string, boolean][];
  /** The keys of the labels of its columns. */
  headings?: string[];
}

/** A row of the named sheet, or of every sheet if no name is given. */
interface RowChoice {
  row: number;
  sheet: string | undefined;
}

export interface Choices extends SheetChoices, Pick<ImportOptions, "bowlerName" | "contestDate" | "teamRows"> {
  /** Row 0 stands for every row. */
  answers: (RowChoice & { question: string; answer: string })[];
  headerRows: RowChoice[];
  rows: (RowChoice & { kind: RowKind })[];
}

/** A label or a sheet's name may be typed in any letter case and spacing. */
export const labelKey = (label: string): string => label.normalize("NFKC").toLowerCase().replace(/[\s_]/g, "");

function splitAtColon(text: string): [string, string | undefined] {
  const [first = "", ...rest] = text.split(":");
  return [first, rest.length > 0 ? rest.join(":") : undefined];
}

/** The API's names for two of the fields. */
const SYNONYMS = new Map([
  ["contestdate", "date"],
  ["gamenumber", "game"],
]);

function readColumn(choice: string): [string, ColumnField] {
  const [name, label] = splitAtColon(choice);
  const key = SYNONYMS.get(headingKey(name)) ?? headingKey(name);
  const field = COLUMN_FIELDS.find((each) => each.toLowerCase() === key);
  if (field && label?.trim()) return [label, field];
  throw invalidField(
    "column",
    `must be a field, a colon and a heading, such as score:Pins. The fields are ${FIELDS.join(", ")}, and game1 to game${MAX_GAMES}`,
  );
}

/** Several columns of scores on one sheet are a series' games, in the order given. */
export function numberingGames(columns: Choices["columns"]): Choices["columns"] {
  const repeated = ["score", "game"].find((field) => columns.filter(([, each]) => each === field).length > 1);
  let game = 0;
  return columns.map(([label, field]) => [label, field === repeated ? `game${++game}` : field]);
}

function readRow(choice: string): RowChoice {
  const [row, sheet] = splitAtColon(choice);
  return { row: Number(row), sheet };
}

export const savedOptionsIn = (choices: SavedImportOptions): SavedImportOptions =>
  Object.fromEntries(
    SAVED_OPTIONS.flatMap((option) => (choices[option] === undefined ? [] : [[option, choices[option]]])),
  );

export function choicesIn(options: ImportOptions): Choices {
  const { column = [], skipSheet = [], useSheet = [], headerRow = [], skipRow = [], row = [] } = options;
  const { bowlerName, contestDate, teamRows } = options;
  const columns = [...new Set(column)].map(readColumn);
  if (new Set(columns.map(([label]) => labelKey(label))).size < columns.length)
    throw invalidField("column", "names one heading twice");
  return {
    ...savedOptionsIn(options),
    columns,
    sheets: [
      ...skipSheet.map((name): [string, boolean] => [name, false]),
      ...useSheet.map((name): [string, boolean] => [name, true]),
    ],
    answers: (options.answer ?? []).map((each) => {
      const [question = "", answer = "", ...place] = each.split(":");
      return { question, answer, ...readRow(place.join(":")) };
    }),
    headerRows: headerRow.map(readRow),
    rows: [...skipRow.map((each) => `nothing:${each}`), ...row]
      .map(splitAtColon)
      .map(([kind, place = ""]) => ({ ...readRow(place), kind: kind as RowKind })),
    bowlerName,
    contestDate,
    teamRows,
  };
}

/** Choices that name the sheet come last. */
export const chosenOn = <C extends RowChoice>(choices: C[], name = ""): C[] => [
  ...choices.filter(({ sheet }) => sheet === undefined),
  ...choices.filter(({ sheet }) => sheet !== undefined && labelKey(sheet) === labelKey(name)),
];

/** A new choice replaces a remembered one for the same column, field or sheet. */
export function overlaid(earlier: SheetChoices | undefined, given: SheetChoices): SheetChoices {
  const isReplaced = ([label, field]: [string, ColumnField]): boolean =>
    given.columns.some(([other, its]) => labelKey(other) === labelKey(label) || (its === field && its !== "ignore"));
  return {
    ...savedOptionsIn(earlier ?? {}),
    ...savedOptionsIn(given),
    columns: [...(earlier?.columns ?? []).filter((choice) => !isReplaced(choice)), ...given.columns],
    sheets: [
      ...new Map([...(earlier?.sheets ?? []), ...given.sheets].map((each) => [labelKey(each[0]), each])).values(),
    ],
  };
}
