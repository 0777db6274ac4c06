// Finds a sheet's header, and what each of its columns holds.
import type { Fault } from "../../../platform/problem.ts";
import { MAX_TITLE_ROWS, type Sheet, type SheetRow } from "../../../platform/sheets/sheet.ts";
import { BALL, type Field, FRAMES_OF_GAME, gameNumberOf, keyOf, PATTERNS } from "./headings.ts";
import { SHAPES, type Shape, shapeOf } from "./shapes.ts";

/** Column positions. */
export interface Layout {
  header: SheetRow;
  shape: Shape;
  fields: Partial<Record<Field, number>>;
  /** Of Game 1, Game 2, … */
  games: Map<number, number>;
  /** Of Frames 1, Frames 2, … */
  scoreSheets: Map<number, number>;
  /** Of one game's balls, frame by frame. */
  balls: number[][];
  faults: Fault[];
}

const MAY_REPEAT: Field[] = ["total", "handicap", "average", "finalAverage"];

const twinFault = (header: SheetRow, column: number, first: number): Fault => ({
  row: header.number,
  column: header.cells[column],
  message: `this column and "${header.cells[first]}" seem to hold the same thing. Rename or remove one.`,
});

function gameColumnsOf(header: SheetRow, keys: string[]): Pick<Layout, "games" | "scoreSheets" | "balls" | "faults"> {
  const [games, scoreSheets] = [new Map<number, number>(), new Map<number, number>()];
  const balls: number[][] = [];
  const faults: Fault[] = [];
  function note(columns: Map<number, number>, game: number, column: number): void {
    const first = columns.get(game);
    if (first !== undefined) faults.push(twinFault(header, column, first));
    else if (game > 0) columns.set(game, column);
  }
  // Bare numbers are games, unless there are enough of them to be frames or weeks.
  const bareNumbersAreGames = keys.includes("1") && !keys.includes("7") && !keys.some(gameNumberOf);
  for (const [column, key] of keys.entries()) {
    note(games, bareNumbersAreGames && /^[1-6]$/.test(key) ? Number(key) : gameNumberOf(key), column);
    if (FRAMES_OF_GAME.test(key)) note(scoreSheets, Number(key.replace(FRAMES_OF_GAME, "$1$2")), column);
    const [, frame, ball] = BALL.exec(key) ?? [];
    if (!frame) continue;
    const own = balls[Number(frame)] ?? [];
    own[Number(ball)] = column;
    balls[Number(frame)] = own;
  }
  for (const game of scoreSheets.keys()) if (!games.has(game)) scoreSheets.delete(game);
  return { games, scoreSheets, balls: games.size > 0 ? [] : balls, faults };
}

function layoutOf(header: SheetRow): Layout | undefined {
  const keys = header.cells.map(keyOf);
  const found = new Map(
    PATTERNS.map(({ field, patterns }) => [
      field,
      patterns
        .map((pattern) => keys.flatMap((key, column) => (pattern.test(key) ? [column] : [])))
        .find((columns) => columns.length > 0),
    ]),
  );
  const scores = gameColumnsOf(header, keys);
  const has = (...fields: Field[]): boolean => fields.some((field) => found.get(field));
  const shape = shapeOf(has, scores.games.size > 0, scores.balls.length > 0);
  if (!shape) return undefined;

  const layout: Layout = { header, shape, fields: {}, ...(shape === "schedule" ? gameColumnsOf(header, []) : scores) };
  for (const field of SHAPES[shape]) {
    const [first, twin] = found.get(field) ?? [];
    // Without a column of names, the numbers are the teams.
    if (first === undefined || (field === "teamNumber" && first === layout.fields.team)) continue;
    layout.fields[field] = first;
    if (twin !== undefined && !MAY_REPEAT.includes(field)) layout.faults.push(twinFault(header, twin, first));
  }
  return layout;
}

/** The column that says who a row is about. */
export const nameColumn = ({ fields }: Layout): number | undefined =>
  fields.name ?? fields.lastName ?? fields.firstName ?? fields.memberNumber;

const knownColumns = ({ fields, games }: Layout): number => Object.keys(fields).length + games.size;

/** The header is the row near the top that heads a table with the most known headings. */
export function findLayout({ rows }: Sheet): Layout | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS)
    .flatMap((row) => layoutOf(row) ?? [])
    .sort((a, b) => knownColumns(b) - knownColumns(a))[0];
}

export function unusedHeadings({ header, fields, games, scoreSheets, balls }: Layout): string[] {
  const used = new Set([...Object.values(fields), ...games.values(), ...scoreSheets.values(), ...balls.flat()]);
  return header.cells.filter((heading, column) => heading && !used.has(column));
}
