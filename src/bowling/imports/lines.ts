// Reads one row of a sheet into what it says of a bowler and of their games.
import { MAX_NAME_LENGTH, PRINTABLE } from "../../platform/names.ts";
import type { Fault } from "../../platform/problem.ts";
import type { SheetRow } from "../../platform/sheets/sheet.ts";
import { MAX_MEMBER_NUMBER_LENGTH } from "../bowlers.schemas.ts";
import { faultIn, type GameEntry, type Gender, gameOf, MAX_GAMES, PERFECT_GAME } from "../rules/series.ts";
import { MAX_SQUAD } from "../series.schemas.ts";
import { isBlank, readAbsence, readAverage, readGender, readWhole, readYesNo, ungrouped } from "./cells.ts";
import { type Field, type Layout, shapeOf } from "./columns.ts";
import type { FileDates } from "./file-dates.ts";

export interface Findings {
  faults: Fault[];
  warnings: Fault[];
}

export interface Person {
  name?: string;
  memberNumber?: string;
  birthDate?: string;
  gender?: Gender;
  enteringAverage?: number;
}

/** A row's share of a series: all of its games, or one. */
export interface Outing {
  contestDate?: string;
  week?: number;
  bowledOn?: string;
  squad: number;
  unopposed?: boolean;
  /** The number of the row's first game. Undefined where it simply follows the bowler's row before. */
  firstGame: number | undefined;
  games: GameEntry[];
  /** The blind scores, which a total may or may not count. */
  blindPins: number;
  handicap: number;
  total?: number;
}

export interface Line {
  sheet: string | undefined;
  row: number;
  layout: Layout;
  person: Person;
  team?: string;
  outing?: Outing;
}

export function faultAt(
  { sheet, row, layout }: Pick<Line, "sheet" | "row" | "layout">,
  field: Field | number | undefined,
  message: string,
): Fault {
  const column = typeof field === "string" ? layout.fields[field] : field;
  return {
    ...(sheet && { sheet }),
    row,
    ...(column !== undefined && { column: layout.header.cells[column] }),
    message,
  };
}

export const nameColumn = ({ fields }: Layout): number | undefined =>
  fields.name ?? fields.lastName ?? fields.firstName ?? fields.memberNumber;

const SUMMARY = /^((team|grand|league|weekly|scratch|handicap) )?(totals?|averages?|sum|summe|gesamt):?$/i;

const quoted = (cell: string): string => (/^\d{1,12}$/.test(cell) ? cell : `"${cell.slice(0, 40)}"`);

const inRange = (value: number | undefined, min: number, max: number): number | undefined =>
  value !== undefined && value >= min && value <= max ? value : undefined;

export class LineReader {
  private cells: string[] = [];
  private row = 0;
  private readonly shape: ReturnType<typeof shapeOf>;

  constructor(
    private readonly sheet: string | undefined,
    private readonly layout: Layout,
    private readonly dates: FileDates,
    private readonly findings: Findings,
    private readonly averageIsEntering: boolean,
  ) {
    this.shape = shapeOf(layout);
  }

  /** Undefined for a row that holds no bowler, or has a fault. */
  read({ number, cells }: SheetRow): Line | undefined {
    this.row = number;
    this.cells = cells;
    const faultsBefore = this.findings.faults.length;
    const filled = cells.filter(Boolean);
    const undated = !this.cell("contestDate") && !this.cell("bowledOn");

    if (cells.some((cell) => SUMMARY.test(cell)) && (undated || !this.name() || SUMMARY.test(this.name())))
      return this.passOver("it is a row of totals");
    if (this.shape !== "roster" && filled.length === 1 && readWhole(filled[0] ?? "") === undefined)
      return this.passOver("it has no scores");
    if (!filled.some((cell) => /[\p{L}\p{N}]/u.test(cell))) return this.passOver("it has no name");
    if (cells.slice(this.layout.header.cells.length).some(Boolean))
      return this.refuse(
        undefined,
        "the row has more cells than the header. Put quotes around a name with a comma in it.",
      );

    const line = {
      sheet: this.sheet,
      row: number,
      layout: this.layout,
      person: this.person(),
      team: this.text("team", this.cell("team"), MAX_NAME_LENGTH),
      outing: this.shape === "roster" ? undefined : this.outing(),
    };
    return this.findings.faults.length === faultsBefore ? line : undefined;
  }

  private name(): string {
    const { name, firstName, lastName } = this.layout.fields;
    // Beside a first name alone, "Name" is the last name, and the other way round.
    const parts: Field[] =
      firstName !== undefined && lastName !== undefined
        ? ["firstName", "middleName", "lastName", "suffix"]
        : ["firstName", "name", "lastName"];
    const whole =
      name !== undefined &&
      firstName !== undefined &&
      (lastName !== undefined || this.cell("name").startsWith(`${this.cell("firstName")} `)) &&
      this.cell("name");
    const repeatsLastName =
      firstName === undefined && this.cell("name").endsWith(` ${this.cell("lastName")}`) && this.cell("name");
    return (
      whole ||
      repeatsLastName ||
      parts
        .map((part) => this.cell(part))
        .filter(Boolean)
        .join(" ")
    );
  }

  private person(): Person {
    const name = this.text(nameColumn(this.layout), this.name(), MAX_NAME_LENGTH);
    const memberNumber = this.text("memberNumber", ungrouped(this.cell("memberNumber")), MAX_MEMBER_NUMBER_LENGTH);
    if (isBlank(this.name()) && !memberNumber) this.refuse(nameColumn(this.layout), "the bowler's name is missing.");
    if (/^\d[.,]\d+E\+\d+$/i.test(memberNumber ?? ""))
      this.refuse(
        "memberNumber",
        `the spreadsheet has shortened this to ${memberNumber}. Format the column as text and type it again.`,
      );
    const averageField =
      this.averageIsEntering && this.layout.fields.enteringAverage === undefined ? "average" : "enteringAverage";
    return {
      name,
      memberNumber,
      birthDate: this.date("birthDate"),
      gender: this.value("gender", readGender, "is not a gender. Write female, male or other."),
      // Rosters show 0 for a bowler who has no average.
      enteringAverage:
        this.value(
          averageField,
          (cell) => inRange(readAverage(cell), 0, PERFECT_GAME),
          "is not an average (0 to 300).",
        ) || undefined,
    };
  }

  private outing(): Outing {
    const { games, fields } = this.layout;
    const scoreColumn =
      fields.score ?? (fields.frames === undefined && this.layout.balls.length === 0 ? fields.total : undefined);
    const columns =
      this.shape === "series"
        ? Array.from({ length: Math.max(...games.keys()) }, (_, index) => games.get(index + 1))
        : [scoreColumn];
    let entries = columns.map((column) => this.game(column));
    if (this.shape === "game") entries = [this.withBalls(entries[0] ?? null, scoreColumn)];
    if (entries.includes(0)) {
      const allZero = entries.every((entry) => !entry);
      this.findings.warnings.push(
        this.at(
          columns[entries.indexOf(0)],
          allZero
            ? "a row of zeros is taken as not bowled."
            : "0 is taken as a game bowled. Leave the cell blank if it was not.",
        ),
      );
      if (allZero) entries = entries.map(() => null);
    }
    const whole = (field: Field, max: number): number | undefined =>
      this.value(
        field,
        (cell) => inRange(readWhole(cell.replace(/^(game|week|wk|squad|g) ?#?/i, "")), 1, max),
        `is not a number from 1 to ${max}.`,
      );
    const [contestDate, bowledOn] = [this.date("contestDate"), this.date("bowledOn")];
    return {
      contestDate: fields.contestDate === undefined ? bowledOn : contestDate,
      week: (fields.contestDate ?? fields.bowledOn) === undefined ? whole("week", 104) : undefined,
      bowledOn:
        fields.contestDate === undefined || fields.bowledOn === undefined ? undefined : (bowledOn ?? contestDate),
      squad: whole("squad", MAX_SQUAD) ?? 1,
      unopposed:
        fields.unopposed === undefined ? undefined : (this.value("unopposed", readYesNo, "is not yes or no.") ?? false),
      firstGame: this.shape === "series" ? 1 : whole("gameNumber", MAX_GAMES),
      games: entries,
      blindPins: columns.reduce<number>((pins, column) => pins + (readAbsence(this.cell(column)) ?? 0), 0),
      handicap: readWhole(this.cell("handicap")) ?? 0,
      total:
        scoreColumn === fields.total && this.shape === "game"
          ? undefined
          : this.value("total", (cell) => readWhole(ungrouped(cell)) ?? readAbsence(cell), "is not a total."),
    };
  }

  private game(column: number | undefined): GameEntry {
    const cell = this.cell(column);
    if (readAbsence(cell) !== undefined) return null;
    if (cell.split(/[ ,|]+/).length >= 5) return this.possible({ frames: cell.slice(0, 200) }, column);
    return (
      inRange(readWhole(cell), 0, PERFECT_GAME) ??
      this.refuse(column, `${quoted(cell)} is not a bowling score (0 to 300).`) ??
      null
    );
  }

  /** The game ball by ball, where the row has it. It must agree with the score beside it. */
  private withBalls(stated: GameEntry, scoreColumn: number | undefined): GameEntry {
    const { balls, fields } = this.layout;
    const frames = balls.filter(Boolean).map((columns) => columns.map((column) => this.cell(column)).filter(Boolean));
    let detailed: GameEntry = null;
    if (!isBlank(this.cell("frames")))
      detailed = this.possible({ frames: this.cell("frames").slice(0, 200) }, fields.frames);
    else if (frames.some((frame) => frame.length > 0)) detailed = this.possible(gameFromBalls(frames), balls.flat()[0]);
    if (detailed === null) return stated;
    const [score, statedScore] = [gameOf(detailed)?.score, gameOf(stated)?.score];
    if (statedScore !== undefined && statedScore !== score)
      this.refuse(scoreColumn, `the score is ${statedScore}, but the balls add up to ${score}.`);
    return detailed;
  }

  private possible(entry: GameEntry, column: number | undefined): GameEntry {
    const fault = faultIn(entry);
    return fault ? (this.refuse(column, `${fault}.`) ?? null) : entry;
  }

  private date(field: Field): string | undefined {
    const cell = this.cell(field);
    if (isBlank(cell)) return undefined;
    const reading = this.dates.read(cell, field === "birthDate");
    return "date" in reading ? reading.date : this.refuse(field, `${quoted(cell)} ${reading.fault}`);
  }

  private text(field: Field | number | undefined, text: string, maxLength: number): string | undefined {
    if (/^[-–—]*$/.test(text)) return undefined;
    if (!PRINTABLE.test(text)) return this.refuse(field, "this has control characters. Type it again.");
    return [...text].length > maxLength ? this.refuse(field, `this is longer than ${maxLength} characters.`) : text;
  }

  private value<T>(field: Field, read: (cell: string) => T | undefined, otherwise: string): T | undefined {
    const cell = this.cell(field);
    return isBlank(cell) ? undefined : (read(cell) ?? this.refuse(field, `${quoted(cell)} ${otherwise}`));
  }

  private cell(field: Field | number | undefined): string {
    return this.cells[(typeof field === "string" ? this.layout.fields[field] : field) ?? -1] ?? "";
  }

  private at(field: Field | number | undefined, message: string): Fault {
    return faultAt({ sheet: this.sheet, row: this.row, layout: this.layout }, field, message);
  }

  private refuse(field: Field | number | undefined, message: string): undefined {
    this.findings.faults.push(this.at(field, message));
  }

  private passOver(reason: string): undefined {
    this.findings.warnings.push(this.at(undefined, `this row was passed over: ${reason}.`));
  }
}

/** One cell to a ball, as pins or as score-sheet marks. Some sheets put a 0 after a strike. */
function gameFromBalls(frames: string[][]): GameEntry {
  const balls = frames.map((frame, index) =>
    index < 9 && /^(10|x)$/i.test(frame[0] ?? "") && /^[0-]$/.test(frame[1] ?? "") ? frame.slice(0, 1) : frame,
  );
  const rolls = balls.flat().map((ball) => (/^[F-]$/i.test(ball) ? 0 : readWhole(ball)));
  return rolls.every((pins) => pins !== undefined)
    ? { rolls }
    : {
        frames: balls
          .map((frame) => frame.map((ball) => (ball === "10" ? "X" : ball)).join(""))
          .join(" ")
          .slice(0, 200),
      };
}
