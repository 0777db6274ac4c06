import { type Fault, type FaultAnswer, Problem, type ProblemCode } from "../problem.ts";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_ROWS = 100_000;
/** Empty rows cost time too, so they have a limit of their own: the height of a spreadsheet. */
export const MAX_LINES = 1_048_576;
export const MAX_COLUMNS = 256;
/** How far down a sheet its header may be. */
export const MAX_TITLE_ROWS = 30;
const MAX_FAULTS = 1000;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Trimmed. A date is written YYYY-MM-DD, a time HH:MM, and an error as it shows. Blank cells at the end may be missing. */
  cells: string[];
}

/** Cells that show as one. `top` and `bottom` are row numbers, `left` and `right` index `cells`, and all are inclusive. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A table without its empty rows. Only a workbook's sheets have names. */
export interface Sheet {
  name?: string;
  hidden?: boolean;
  rows: SheetRow[];
  /** A merge's value is in its top left cell, and its other cells are blank. */
  merges?: Merge[];
  /** A date that is formatted as a plain number then counts its days from 1904. */
  datesFrom1904?: boolean;
}

/** What a formula reads as when the program that wrote the workbook did not calculate it. */
export const NO_STORED_VALUE = "#UNCALCULATED";

/** CSV has errors in the language of whoever saved it. They are listed because a team may well be called "#WINNING!". */
const ERROR_NAMES = {
  en: "NULL DIV/0 VALUE REF NAME NUM N/A SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN GETTING_DATA PYTHON ERROR",
  es: "NULO VALOR NOMBRE N/D DESBORDAMIENTO",
  fr: "NUL VALEUR NOM PROPAGATION EPARS",
  de: "WERT BEZUG ZAHL NV ÜBERLAUF KALK",
  it: "NULLO VALORE RIF NOME ESPANSIONE",
  pt: "NÚM DESPEJAR",
  nl: "LEEG DEEL/0 DELING.DOOR.0 WAARDE VERW NAAM GETAL N/B",
  sv: "SKÄRNING DIVISION/0 VÄRDEFEL REFERENS NAMN OGILTIGT SAKNAS",
  da: "VÆRDI REFERENCE NAVN I/T",
  no: "VERDI",
  fi: "TYHJÄ JAKO/0 ARVO VIITTAUS NIMI LUKU PUUTTUU",
  pl: "ZERO DZIEL/0 ARG ADR NAZWA LICZBA",
  ru: "ПУСТО ДЕЛ/0 ЗНАЧ ССЫЛКА ИМЯ ЧИСЛО Н/Д",
};
const ERRORS = new Set(Object.values(ERROR_NAMES).flatMap((names) => names.split(" ")));

/** Those without a closing mark are "#N/A" and its translations, and "#GETTING_DATA". */
function isError(cell: string): boolean {
  const [, name = "", mark] = /^#[¡¿]?([^ !?]+) ?([!?])?$/.exec(cell) ?? [];
  return (ERRORS.has(name) && (!!mark || /[/_]|^NV$/.test(name))) || /^(Err|Fehler) ?: ?[57]\d\d$/.test(cell);
}

/** Why a cell can't be used, if it holds a spreadsheet's error or an uncalculated formula in place of a value. */
export function faultInCell(cell: string): string | undefined {
  if (cell === NO_STORED_VALUE)
    return "this formula was saved without its result. Open the file in a spreadsheet program and save it again, or type the value.";
  if (/^#{3,}$/.test(cell))
    return `${cell.slice(0, 8)} stands for a value that the spreadsheet could not show. Widen the column, or type the value.`;
  return isError(cell)
    ? `${cell} is the error of a formula that failed. Fix the formula, or type the value.`
    : undefined;
}

export const cleanCell = (cell: string): string =>
  cell
    .normalize()
    .replace(/[\s\u200b\ufeff]+/g, " ")
    .trim();

/** What spellings of one heading share: "Game #1", "GAME_1" and "game 1" are all `game1`. */
export const headingKey = (heading: string): string =>
  heading
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const unreadable = (reason: string): Problem =>
  new Problem("invalid-file", `${reason} Nothing was imported.`, [{ message: reason }]);

export const SAVE_AS = "Save it as xlsx or CSV, or copy its cells";

export const otherFormat = (format: string, remedy: string): Problem =>
  unreadable(`This is ${format}, which can't be read. ${remedy} into the paste box on the league's Import tab.`);

export const tooManyRows = (): Problem =>
  new Problem(
    "too-large",
    `The file has more than ${MAX_ROWS.toLocaleString("en")} rows. Split it and import each part.`,
  );

export const tooManyColumns = (): Problem =>
  new Problem("too-large", `The file has more than ${MAX_COLUMNS} columns. Remove those that are not needed.`);

export const answer = (label: string, parameter: string, ...values: string[]): FaultAnswer => ({
  label,
  parameter,
  values,
});

export const answerToFillIn = (label: string, parameter: string, form: string): FaultAnswer => ({
  ...answer(label, parameter, form),
  fillIn: true,
});

const asQuery = ({ parameter, values }: FaultAnswer): string =>
  values.map((value) => `${parameter}=${value}`).join("&");

/** A fault in one line, with its place and its answers. */
export function describeFault({ sheet, row, column, message, answers = [] }: Fault, spell = asQuery): string {
  const place = [sheet && `Sheet "${sheet}"`, row && `${sheet ? "row" : "Row"} ${row}`, column && `"${column}"`]
    .filter(Boolean)
    .join(", ");
  const choices = answers.map((each) => `${each.label} (${spell(each)})`).join("; ");
  return `${place ? `${place}: ` : ""}${message}${choices ? ` You can answer: ${choices}.` : ""}`;
}

/** Refuses a file that has any fault, listing them in the order of its rows. */
export function refuseFile(faults: Fault[], code: ProblemCode = "invalid-file"): void {
  const sorted = faults.toSorted((a, b) => (a.sheet ?? "").localeCompare(b.sheet ?? "") || (a.row ?? 0) - (b.row ?? 0));
  const [first] = sorted;
  if (!first) return;
  const more =
    faults.length > 1
      ? ` There are ${faults.length} ${faults.some(({ answers }) => answers) ? "faults and questions" : "faults"} in all${faults.length > MAX_FAULTS ? `; the first ${MAX_FAULTS} are listed` : ""}.`
      : "";
  throw new Problem(code, `${describeFault(first)}${more} Nothing was imported.`, sorted.slice(0, MAX_FAULTS));
}
