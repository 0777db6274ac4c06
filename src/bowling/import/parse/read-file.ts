import type { DateOrder } from "../../../platform/sheets/dates.ts";
import {
  answerToFillIn,
  MAX_ROWS,
  refuseFile,
  type Sheet,
  tooManyRows,
  unreadable,
} from "../../../platform/sheets/sheet.ts";
import type { Choices } from "./choices.ts";
import type { KnownNames } from "./columns/labels.ts";
import { holdsScores } from "./columns/shapes.ts";
import { checkTable, choiceFaults } from "./columns/table-faults.ts";
import { askAboutSheets, reasonsToPassOver } from "./columns/unused-sheets.ts";
import { type Findings, newFindings } from "./findings.ts";
import { isToBeRead, type Line, linesAbout, readingOf, readLine } from "./lines.ts";
import type { Row } from "./rows/row.ts";
import { rowsOf } from "./rows/sections.ts";
import { type Layouts, type Table, tableOn } from "./table.ts";
import { FileDates } from "./values/file-dates.ts";
import { gamesRunOn, numberEachNight } from "./values/running-games.ts";

const DATE_FIELDS = ["date", "bowledOn", "birthDate", "from", "until", "withdrawnFrom", "postponedTo"] as const;

/** What a league remembers from its earlier imports. */
export interface Memory {
  layouts: Layouts;
  /** The answers that `Findings` recorded. */
  answers: Record<string, string>;
  /** The date orders that its files have had. If they have had both, neither is assumed. */
  dateOrders: DateOrder[];
  charset?: string;
}

/** A file's tables, and then its lines, before anything is looked up. It may have faults in its rows. */
export class LeagueFile {
  readonly findings: Findings;
  readonly tables: Table[];
  /** The tables that are skipped, each with the reason. */
  readonly passedOver = new Map<Table, string>();
  /** The rows of the tables that have been read. */
  readonly rows = new Map<Table, Row[]>();
  dateOrder: DateOrder | null = null;

  constructor(
    sheets: Sheet[],
    private readonly given: Choices,
    private readonly memory: Memory,
  ) {
    this.findings = newFindings(given.answers, memory.answers);
    this.tables = sheets.map((sheet) => tableOn(sheet, sheets.length > 1, given, memory.layouts));
    for (const [index, reason] of reasonsToPassOver(this.tables).entries())
      if (reason) this.passedOver.set(this.tables[index] as Table, reason);
  }

  read(known: KnownNames, today: string): Line[] {
    const tables = this.usableTables();
    const dates = new FileDates(
      today,
      tables.some(({ sheet }) => sheet.datesFrom1904),
    );
    const judging = { given: this.given, known, findings: this.findings, settled: new Map() };
    for (const table of tables) this.rows.set(table, rowsOf(table, dates, judging));
    const toRead = new Map(Array.from(this.rows, ([table, rows]) => [table, rows.filter(isToBeRead)]));
    const all = [...toRead.values()].flat();
    this.preferGivenDate(all);
    this.settleDates(all, dates);
    // Next to scores, "Average" is a running figure rather than the one that a bowler entered with.
    const averageIsEntering = !tables.some(({ layout }) => holdsScores(layout.shape));
    return [...toRead].flatMap(([table, rows]) => this.linesOf(table, rows, averageIsEntering));
  }

  private usableTables(): Table[] {
    if (this.tables.every(({ sheet }) => sheet.rows.length === 0)) throw unreadable("The file is empty.");
    refuseFile(choiceFaults(this.given, this.tables));
    const tables = this.tables.filter((table) => !this.passedOver.has(table));
    if (tables.reduce((count, { rows }) => count + rows.length, 0) > MAX_ROWS) throw tooManyRows();
    const unread = this.tables.filter(({ sheet, isWanted }) => isWanted ?? (!sheet.hidden && sheet.rows.length > 0));
    for (const table of tables.length > 0 ? tables : unread) checkTable(table, this.findings);
    if (tables.length > 0) askAboutSheets(this.tables, this.passedOver, this.findings);
    refuseFile(this.findings.faults);
    const answers = [answerToFillIn("Say which sheet to read", "useSheet", "<name>")];
    if (tables.length === 0) refuseFile([{ message: "No sheet is left to read.", answers }]);
    return tables;
  }

  /** The date that is given for a file corrects one that stands over it, unless the file has several nights. */
  private preferGivenDate(rows: Row[]): void {
    const undated = rows.filter(({ place: { layout } }) => holdsScores(layout.shape) && !("date" in layout.fields));
    const implied = new Set(undated.map((row) => row.implied));
    // The rows above the first heading are a night of their own.
    const nights = new Set([...implied].map(({ date, week }) => date ?? week));
    if (!this.given.contestDate || nights.size > 1) return;
    for (const each of implied) {
      delete each.date;
      delete each.week;
    }
  }

  private settleDates(rows: Row[], dates: FileDates): void {
    for (const field of DATE_FIELDS)
      for (const row of rows) if (row.cell(field)) dates.consider(row.cell(field), row.place, field);
    const ofLayout = [...this.rows.keys()].find(({ choices }) => choices.dateOrder)?.choices.dateOrder;
    const [ofLeague, another] = this.memory.dateOrders;
    this.dateOrder = dates.settle(this.given.dateOrder, ofLayout ?? (another ? undefined : ofLeague));
  }

  private linesOf(table: Table, rows: Row[], averageIsEntering: boolean): Line[] {
    const { layout, choices } = table;
    const { faults } = this.findings;
    const reading = readingOf(table, averageIsEntering);
    const lines = rows.flatMap((row) => {
      const faultsBefore = faults.length;
      const line = readLine(row, reading);
      return line && faults.length === faultsBefore ? [line] : [];
    });
    const games = layout.shape === "game" ? linesAbout(lines, "bowler") : [];
    // One night of such numbers can't always be told from a correction, so the league remembers that it saw them.
    if (choices.runningGames === undefined && gamesRunOn(games, this.findings)) choices.runningGames = true;
    if (choices.runningGames) numberEachNight(games);
    return lines;
  }
}
