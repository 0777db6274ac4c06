// What a row says of the games that were bowled.

import { NO_STORED_VALUE } from "../../../../platform/sheets/sheet.ts";
import { inRange, readOrdinal, readWhole, ungrouped } from "../../../cells.ts";
import { isBlank, readAbsence, readStandIn, TEAM_ONLY } from "../../../rules/scoring/marks.ts";
import { faultIn, type GameEntry, MAX_GAMES, PERFECT_GAME, teamScoreOf } from "../../../rules/scoring/series.ts";
import { MAX_WEEKS } from "../../../rules/season/schedule.ts";
import { MAX_SQUAD } from "../../../series/series.schemas.ts";
import type { SavedImportOptions } from "../choices.ts";
import type { Column } from "../findings.ts";
import type { Row } from "../rows/row.ts";
import { readBalls } from "./balls.ts";
import { withBlindsAsWritten, withoutBlinds } from "./blinds.ts";

const MAX_SHEET_LENGTH = 200;
/** Games may be numbered through a whole career. */
const MAX_GAME_NUMBER = 999_999;

/** A row's share of a series: all of its games, or one. */
export interface RowGames {
  contestDate?: string;
  week?: number;
  bowledOn?: string;
  squad: number;
  unopposed?: boolean;
  /** The number of the row's first game. Undefined where it simply follows the bowler's row before. */
  firstGame: number | undefined;
  /** Whether that is the row's place among the night's rows, in a sheet whose numbers run on. */
  isCounted?: boolean;
  games: GameEntry[];
  /** For each of `games`. */
  standIns: ReturnType<typeof readStandIn>[];
  positions?: (number | null)[];
  /** For each of `games`, the blind score that the sheet gives, or 0. A total may or may not count them. */
  blindScores: number[];
  /** True if nobody has said whether the file's blind scores or the league's rules are right, where they differ. */
  checksBlinds?: boolean;
  handicap: number;
  total?: number;
}

function ifPossible(row: Row, column: Column, entry: GameEntry): GameEntry {
  const fault = faultIn(entry);
  return fault ? (row.refuse(column, `${fault}.`) ?? null) : entry;
}

const fromScoreSheet = (row: Row, column: Column): GameEntry =>
  ifPossible(row, column, { frames: row.cell(column).slice(0, MAX_SHEET_LENGTH) });

function gameIn(row: Row, column: Column): GameEntry {
  if (readAbsence(row.cell(column)) !== undefined) return null;
  if (row.cell(column).split(/[ ,|]+/).length >= 5) return fromScoreSheet(row, column);
  const score = row.value(
    column,
    (cell) => inRange(readWhole(cell.replace(TEAM_ONLY, "$1$2")), 0, PERFECT_GAME),
    "is not a bowling score (0 to 300).",
  );
  if (score === undefined) return null;
  return TEAM_ONLY.test(row.cell(column)) ? { teamOnly: score } : score;
}

/** The game ball by ball where the row has that, which must then agree with the score beside it. */
function detailedGameIn(row: Row, scoreColumn: Column, framesColumn: Column): GameEntry {
  const stated = gameIn(row, scoreColumn);
  const detailed = isBlank(row.cell(framesColumn))
    ? ifPossible(row, row.place.layout.balls.flat()[0], readBalls(row))
    : fromScoreSheet(row, framesColumn);
  if (detailed === null) return stated;
  const [score, statedScore] = [teamScoreOf(detailed), teamScoreOf(stated)];
  if (stated !== null && statedScore !== score)
    row.refuse(scoreColumn, `the score is ${statedScore}, but the balls add up to ${score}.`);
  return TEAM_ONLY.test(row.cell(scoreColumn)) ? stated : detailed;
}

/** A row of nothing but zeros was not bowled. */
function withZerosExplained(row: Row, columns: Column[], games: GameEntry[]): GameEntry[] {
  if (!games.includes(0)) return games;
  const message = "a 0 would count in the bowler's average. Was this game bowled?";
  const areBowled =
    games.some(Boolean) &&
    row.kind === "bowler" &&
    row.findings.ask(["zeros"], row.place, columns[games.indexOf(0)], message) === "bowled";
  return areBowled ? games : games.map((game) => game || null);
}

/** One position for the night, or one for each game with a dash for none: "3 3 -". */
function readPositions(cell: string): (number | null)[] | undefined {
  const words = cell.split(" ", MAX_GAMES + 1);
  const positions = words.map((word) => (isBlank(word) ? null : readWhole(word)));
  const isSound = positions.length <= MAX_GAMES && positions.every((position) => position !== undefined);
  return isSound ? positions.map((position) => position || null) : undefined;
}

function datesIn(row: Row): Pick<RowGames, "contestDate" | "bowledOn" | "week"> {
  const [contestDate, bowledOn] = [row.date("date"), row.date("bowledOn")];
  if (row.has("date")) {
    // Beside a date, the week only tells apart two matches on one night, so it may be anything.
    const week = contestDate ? readOrdinal(row.cell("week"), MAX_WEEKS) : undefined;
    return { contestDate, bowledOn: row.has("bowledOn") ? (bowledOn ?? contestDate) : undefined, week };
  }
  return row.has("bowledOn") ? { contestDate: bowledOn } : { week: row.ordinal("week", MAX_WEEKS) };
}

export function readRowGames(row: Row, { unmarkedBlinds, blindScores }: SavedImportOptions = {}): RowGames {
  const { games: gameColumns, scoreSheets, balls } = row.place.layout;
  const isSeries = gameColumns.size > 0;
  const totalIsScore = !isSeries && !row.has("score") && !row.has("frames") && balls.length === 0;
  const columns: Column[] = isSeries
    ? Array.from({ length: Math.max(...gameColumns.keys()) }, (_, index) => gameColumns.get(index + 1))
    : [totalIsScore ? "total" : "score"];
  const rowGames = {
    ...datesIn(row),
    squad: row.ordinal("squad", MAX_SQUAD) ?? 1,
    unopposed: row.yesOrNo("unopposed"),
    firstGame: isSeries ? 1 : row.ordinal("game", MAX_GAME_NUMBER),
    games: withZerosExplained(
      row,
      columns,
      columns.map((column, index) => detailedGameIn(row, column, isSeries ? scoreSheets.get(index + 1) : "frames")),
    ),
    standIns: columns.map((column) => readStandIn(row.cell(column))),
    positions: row.value("position", readPositions, "is not a position in the lineup, such as 3."),
    blindScores: columns.map((column) => readAbsence(row.cell(column)) ?? 0),
    handicap: readWhole(row.cell("handicap")) ?? 0,
    total:
      totalIsScore || row.cell("total") === NO_STORED_VALUE
        ? undefined
        : row.value("total", (cell) => readWhole(ungrouped(cell)) ?? readAbsence(cell), "is not a total."),
  };
  const read = withoutBlinds(row, rowGames, unmarkedBlinds);
  if (blindScores === "file") return withBlindsAsWritten(row, read);
  return { ...read, checksBlinds: blindScores === undefined };
}
