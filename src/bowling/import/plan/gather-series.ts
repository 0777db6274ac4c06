// Puts one bowler's rows together into series.

import { groupBy } from "../../../platform/collections.ts";
import { keysOf } from "../../../platform/http/schemas.ts";
import type { FaultAnswer } from "../../../platform/problem.ts";
import { answer } from "../../../platform/sheets/sheet.ts";
import { sum } from "../../rules/scoring/frames.ts";
import { bowled, type GameEntry, MAX_GAMES, teamScoreOf, totalOf } from "../../rules/scoring/series.ts";
import { isSame } from "../../rules/season/timeline.ts";
import { isKnown } from "../../rules/sheets/headings.ts";
import { scoresIn } from "../../store/series.ts";
import { nameColumn, openColumns } from "../parse/columns/columns.ts";
import { columnAnswer, type Findings, type Place, rowAnswer } from "../parse/findings.ts";
import type { BowlerLine } from "../parse/lines.ts";
import type { RowGames } from "../parse/values/row-games.ts";
import { RUN_ON, START_AGAIN } from "../parse/values/running-games.ts";
import { type Calendar, isUnbowled, nightOf } from "./nights.ts";

export interface FileSeries {
  /** Its first row. */
  line: BowlerLine;
  contestDate: string;
  squad: number;
  bowledOn: string | undefined;
  unopposed: boolean | undefined;
  /** With the stored games that the file says nothing of. */
  games: GameEntry[];
  /** Each with the index of its first game. */
  parts: (Part & { start: number })[];
  /** Rows that show the bowler absent from one team on a night when they have a row for another. */
  absences: Part[];
}

interface Part {
  line: BowlerLine;
  rowGames: RowGames;
  contestDate: string;
}

export const slotOf = ({ contestDate, squad }: Pick<FileSeries, "contestDate" | "squad">): string =>
  `${contestDate} ${squad}`;

/** A total may be of the row or of the series, with or without blind scores and handicap. */
function checkTotal({ line, rowGames }: Part, series: GameEntry[], { refuse }: Findings): void {
  const { total, blindScores, handicap } = rowGames;
  if (total === undefined) return;
  const fits = [rowGames.games, series]
    .flatMap((games) => [scoresIn(games), games.map(teamScoreOf)])
    .some((scores) =>
      [0, sum(blindScores)].some((blind) =>
        [0, 1, bowled(scores).length, scores.length].some(
          (games) => total === totalOf(scores) + blind + games * handicap,
        ),
      ),
    );
  if (!fits)
    refuse(
      line,
      "total",
      `the total is ${total}, but the games add up to ${totalOf(scoresIn(series))}. Correct whichever is wrong.`,
      columnAnswer("This column is not the games' total", line, "ignore", "total"),
    );
}

/** Whether a row has no game number, so that its game is known only from the rows before it. */
const isLoose = ({ rowGames }: Part): boolean => rowGames.firstGame === undefined || !!rowGames.isCounted;

/** Games without numbers can't correct a longer series, since nothing shows which games they are. */
function overStored(
  given: (GameEntry | undefined)[],
  stored: GameEntry[],
  parts: Part[],
  { refuse }: Findings,
): GameEntry[] {
  const [first] = parts.filter(isLoose);
  const [scores, storedScores] = [given, stored].map((games) =>
    bowled(games.map((game) => teamScoreOf(game ?? null))),
  ) as [number[], number[]];
  if (!first || given.length >= storedScores.length) {
    const length = first ? given.length : Math.max(given.length, stored.length);
    return Array.from(
      { length },
      (_, index) => (given[index] === undefined && !first ? stored[index] : given[index]) ?? null,
    );
  }
  if (scores.length > 0 && scores.every((score) => storedScores.includes(score))) return stored;
  const message = `the bowler has ${storedScores.length} games on ${first.contestDate}, and nothing shows which of them this is. Give all of the night's games`;
  if (first.rowGames.isCounted) refuse(first.line, "score", `${message}.`, START_AGAIN);
  else refuse(first.line, "score", `${message}, or add a "Game" column.`);
  return stored;
}

const TELLING_FIELDS = {
  date: "The date",
  week: "The week",
  squad: "The squad, for two series on one date",
  memberNumber: "The member number",
};

/** Looks only at the columns that are not read. */
const columnsThatDiffer = ({ layout, cells = [] }: Place, other: Place): number[] =>
  openColumns(layout, layout === other.layout ? cells.length : 0).filter(
    (column) => cells[column] !== (other.cells?.[column] ?? "") && !isKnown(layout.header.keys[column] ?? ""),
  );

/** Two rows are for the same games. Unless they are alike in every column that may matter, one would be lost. */
function checkRepeat(
  { line, rowGames, contestDate }: Part,
  earlier: BowlerLine,
  areEqual: boolean,
  { refuse }: Findings,
): void {
  const [column] = columnsThatDiffer(line, earlier);
  if (areEqual && column === undefined) return;
  const other = `${earlier.sheet === line.sheet ? "" : `the sheet "${earlier.sheet}", `}row ${earlier.row}`;
  const clash = `${other} has ${areEqual ? "the same" : "other"} scores for this bowler on ${contestDate}.`;
  // A list of the night's high games below the scores repeats some games in this way.
  const repeatsSome = rowGames.games.every((game) => game === null || earlier.rowGames?.games.includes(game));
  if (column === undefined)
    refuse(
      line,
      line.layout.fields.game ?? nameColumn(line.layout),
      `${clash} Correct the name or the date, or add a "Squad" column for a second series.`,
      ...(repeatsSome ? [{ ...rowAnswer(line, "nothing"), label: "This row only repeats scores" }] : []),
    );
  else
    refuse(
      line,
      column,
      `${clash} This column tells the two apart, and is not read. What does it hold?`,
      ...keysOf(TELLING_FIELDS).map((field) => columnAnswer(TELLING_FIELDS[field], line, field, column)),
      columnAnswer("Nothing that matters", line, "ignore", column),
    );
}

function gather(night: Part[], stored: GameEntry[], findings: Findings): FileSeries {
  const main = night.find((part) => !isUnbowled(part.rowGames.games)) ?? night[0];
  const isAbsence = ({ line, rowGames }: Part): boolean =>
    line.layout.shape === "series" && isUnbowled(rowGames.games) && line.team !== main?.line.team;
  const parts = night.filter((part) => !isAbsence(part)).map((part) => ({ ...part, start: 0 }));
  const { line, rowGames, contestDate } = parts[0] as Part;
  const games: (GameEntry | undefined)[] = [];
  const givenBy: BowlerLine[] = [];
  for (const part of parts) {
    const { firstGame, isCounted, games: own } = part.rowGames;
    const { layout, sheet } = part.line;
    const start = (firstGame ?? games.length + 1) - 1;
    part.start = start;
    const [earlier, above] = [givenBy[start], givenBy.at(-1)];
    const refuse = (message: string, ...answers: FaultAnswer[]): undefined =>
      findings.refuse(part.line, layout.fields.game ?? nameColumn(layout), message, ...answers);
    if (firstGame === undefined && above?.rowGames?.firstGame && above.sheet !== sheet)
      refuse(
        `the sheet "${above.sheet}" has this bowler's games on ${contestDate} too. Add a "Game" column, unless this sheet only repeats scores.`,
        answer("This sheet only repeats scores", "skipSheet", sheet ?? ""),
      );
    else if (start >= MAX_GAMES && firstGame && !isCounted) refuse(`a series has at most ${MAX_GAMES} games.`, RUN_ON);
    else if (start >= MAX_GAMES)
      refuse(`a series has at most ${MAX_GAMES} games. Add a "Squad" column for a second series on one date.`);
    else if (earlier)
      checkRepeat(
        part,
        earlier,
        own.every((game, offset) => isSame(game, games[start + offset] ?? null)),
        findings,
      );
    else
      for (const [offset, game] of own.entries()) {
        givenBy[start + offset] = part.line;
        if (layout.games.size === 0 || layout.games.has(offset + 1)) games[start + offset] = game;
      }
  }
  const filled = overStored(games, stored, parts, findings);
  for (const part of parts) checkTotal(part, filled, findings);
  const { squad, bowledOn, unopposed } = rowGames;
  return { line, contestDate, squad, bowledOn, unopposed, games: filled, parts, absences: night.filter(isAbsence) };
}

export function gatherSeries(
  lines: BowlerLine[],
  calendar: Calendar,
  storedIn: (slot: string) => GameEntry[],
  findings: Findings,
): FileSeries[] {
  const parts = lines.flatMap((line) => {
    const night = line.rowGames && nightOf(line, line.rowGames, calendar, findings);
    return night ? [{ line, ...night }] : [];
  });
  const nights = groupBy(parts, ({ contestDate, rowGames }) => slotOf({ contestDate, squad: rowGames.squad }));
  return Array.from(nights, ([slot, night]) => gather(night, storedIn(slot), findings));
}
