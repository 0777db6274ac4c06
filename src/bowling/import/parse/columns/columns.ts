// What each column under a header holds.

import {
  BALL,
  BLIND_IN_GAME,
  type ColumnField,
  type Field,
  FRAMES_OF_GAME,
  fieldsFor,
  gameNumberOf,
  numberBy,
  POINTS,
  shortGameNumberOf,
} from "../../../rules/sheets/headings.ts";
import { labelKey, type SheetChoices } from "../choices.ts";
import { byLetter, type Header } from "./header.ts";
import { SHAPES, type Shape, shapeOf } from "./shapes.ts";

/** Column positions. */
export interface Layout {
  header: Header;
  /** Undefined where these columns make no table. They are then all that could be made out. */
  shape: Shape | undefined;
  fields: Partial<Record<Field, number>>;
  /** The columns of Game 1, Game 2, … */
  games: Map<number, number>;
  /** The columns of Frames 1, Frames 2, … */
  scoreSheets: Map<number, number>;
  /** The columns of Blind 1, Blind 2, … */
  blinds: Map<number, number>;
  /** The columns of one game's balls, frame by frame. */
  balls: number[][];
  /** The columns whose meaning the user has chosen. */
  chosen: Map<number, ColumnField>;
  /** Pairs of a column and an earlier column that seems to hold the same thing. */
  twins: [number, number][];
  /** Every field that some heading stands for, whether or not the shape has a use for it. */
  headed: Map<Field, number>;
}

const MAY_REPEAT: Field[] = ["total", "handicap", "average", "finalAverage"];
const CHOSEN = -1;
const BY_POINTS = new RegExp(`^(${POINTS})$`);

/** Whether the scores were taken from a column that could as well hold match points. */
export const scoresMayBePoints = ({ header, fields: { score = -1 }, chosen }: Layout): boolean =>
  !chosen.has(score) && BY_POINTS.test(header.keys[score] ?? "");

/** Where a label is, among the first `width` columns. */
export function columnFinder(header: Header, width: number): (label: string) => number | undefined {
  const columns = new Map([
    ...Array.from({ length: width }, (_, column) => [labelKey(byLetter(column)), column] as const),
    ...header.labels.map((label, column) => [labelKey(label), column] as const),
  ]);
  return (label) => columns.get(labelKey(label));
}

/** For each field, the columns that have the best claim to it. */
function claimsTo(keys: string[], chosen: Layout["chosen"]): Map<Field, number[]> {
  const claims = [
    ...keys.flatMap((key, column) => fieldsFor(key).map(([field, rank]) => ({ field, rank, column }))),
    ...Array.from(chosen, ([column, field]) => ({ field: field as Field, rank: CHOSEN, column })),
    // Without a column of names, the numbers are the teams.
    ...[...chosen].flatMap(([column, field]) =>
      field === "teamNumber" ? [{ field: "team" as const, rank: Number.MAX_VALUE, column }] : [],
    ),
  ].sort((a, b) => a.rank - b.rank);
  const best = new Map<Field, { rank: number; columns: number[] }>();
  for (const { field, rank, column } of claims) {
    const found = best.get(field) ?? { rank, columns: [] };
    if (found.rank === rank) found.columns.push(column);
    best.set(field, found);
  }
  return new Map(Array.from(best, ([field, { columns }]) => [field, columns]));
}

function gameColumnsOf(keys: string[], chosen: Layout["chosen"]) {
  const twins: Layout["twins"] = [];
  function numbered(numbers: Iterable<[number, number]>): Map<number, number> {
    const columns = new Map<number, number>();
    for (const [column, game] of numbers) {
      const first = columns.get(game);
      if (first !== undefined) twins.push([column, first]);
      else if (game > 0) columns.set(game, column);
    }
    return columns;
  }
  const said = numbered(Array.from(chosen, ([column, field]) => [column, gameNumberOf(field)]));
  // Bare numbers are games, unless there are enough of them to be frames or weeks.
  const areShort = !keys.some(gameNumberOf) && keys.some((key) => shortGameNumberOf(key) === 1) && !keys.includes("7");
  const headed = [...chosen.values()].includes("score") ? [] : keys.map(areShort ? shortGameNumberOf : gameNumberOf);
  const games = new Map([...numbered(headed.map((game) => (said.has(game) ? 0 : game)).entries()), ...said]);
  const ofGames = (form: RegExp): Map<number, number> =>
    numbered(keys.map((key) => (games.has(numberBy(form, key)) ? numberBy(form, key) : 0)).entries());

  const balls: number[][] = [];
  for (const [column, key] of games.size > 0 ? [] : keys.entries()) {
    const [, frame, ball] = BALL.exec(key) ?? [];
    if (!frame) continue;
    const own = balls[Number(frame)] ?? [];
    own[Number(ball)] = column;
    balls[Number(frame)] = own;
  }
  return { games, scoreSheets: ofGames(FRAMES_OF_GAME), blinds: ofGames(BLIND_IN_GAME), balls, twins };
}

export function layoutOf(header: Header, chosen: Layout["chosen"], isOneBowler: boolean): Layout {
  const keys = header.keys.map((key, column) => (chosen.has(column) ? "" : key));
  const claims = claimsTo(keys, chosen);
  // Whatever its column is used for, a final average shows that the totals beside it are of a season that is over.
  const isFinal = header.keys.some((key) => fieldsFor(key).some(([field]) => field === "finalAverage"));
  const has = (...fields: Field[]): boolean =>
    fields.some((field) => claims.has(field) || (isFinal && field === "finalAverage"));
  if (BY_POINTS.test(keys[claims.get("score")?.[0] ?? -1] ?? "") && !has("game", "date")) claims.delete("score");
  const scores = gameColumnsOf(keys, chosen);
  const isScoreChosen = [...chosen.values()].includes("score");
  const shape = shapeOf(has, {
    hasGames: scores.games.size > 0,
    hasBalls: scores.balls.length > 0,
    isOneBowler,
    isScoreChosen,
  });
  const headed = new Map(Array.from(claims, ([field, [column = -1]]) => [field, column]));
  const layout: Layout = {
    header,
    shape,
    fields: {},
    chosen,
    headed,
    ...(shape === "schedule" ? gameColumnsOf([], new Map()) : scores),
  };
  for (const field of SHAPES[shape ?? (scores.games.size > 0 ? "series" : "game")]) {
    const [first, twin] = claims.get(field) ?? [];
    if (first === undefined) continue;
    layout.fields[field] = first;
    if (twin !== undefined && !MAY_REPEAT.includes(field)) layout.twins.push([twin, first]);
  }
  return layout;
}

/** The columns that these choices name. */
export function chosenBy({ columns }: SheetChoices, find: (label: string) => number | undefined): Layout["chosen"] {
  return new Map(
    columns.flatMap(([label, field]) => {
      const column = find(label);
      return column === undefined ? [] : [[column, field]];
    }),
  );
}

/** The column that says who a row is about. */
export const nameColumn = ({ fields }: Layout): number | undefined =>
  fields.name ?? fields.lastName ?? fields.firstName ?? fields.memberNumber;

/** Whether the only column of teams is headed as their numbers. */
export const numbersTeams = ({ fields, header, chosen }: Layout): boolean =>
  fields.team !== undefined &&
  (chosen.has(fields.team)
    ? chosen.get(fields.team) === "teamNumber"
    : /no|nr|num|id$/.test(header.keys[fields.team]?.replace(/^nom/, "") ?? ""));

/** The columns that hold pins. */
export const scoreColumns = ({ fields, games, scoreSheets, balls }: Layout): number[] => [
  ...[fields.score, fields.frames, fields.total].filter((column) => column !== undefined),
  ...games.values(),
  ...scoreSheets.values(),
  ...balls.flat(),
];

/** What each column that is read is taken for. */
export function usesOf({ fields, games, scoreSheets, blinds, balls }: Layout): Map<number, ColumnField> {
  const all = (columns: Iterable<number>, field: ColumnField) =>
    Array.from(columns, (column) => [column, field] as const);
  return new Map([
    ...Object.entries(fields).map(([field, column]) => [column, field as Field] as const),
    ...Array.from(games, ([game, column]) => [column, `game${game}`] as const),
    ...all([...scoreSheets.values(), ...balls.flat()], "frames"),
    ...all(blinds.values(), "blind"),
  ]);
}

/** The columns, among the first `width`, that are neither read nor named in a choice. */
export function openColumns(layout: Layout, width: number): number[] {
  const uses = usesOf(layout);
  return Array.from({ length: width }, (_, column) => column).filter(
    (column) => !uses.has(column) && !layout.chosen.has(column),
  );
}
