// Some sheets number the games through the season, so that the second night has games 4, 5 and 6.

import { groupBy } from "../../../../platform/collections.ts";
import { answer } from "../../../../platform/sheets/sheet.ts";
import { MAX_GAMES } from "../../../rules/scoring/series.ts";
import type { Findings } from "../findings.ts";
import type { BowlerLine } from "../lines.ts";
import type { RowGames } from "./row-games.ts";

/** Up to here, rising numbers may as well be corrections to single games. */
const USUAL_GAMES = 3;

export const RUN_ON = answer("Game numbers run on all season", "runningGames", "true");
export const START_AGAIN = answer("Game numbers start again each night", "runningGames", "false");

interface Numbered {
  line: BowlerLine;
  bowler: string;
  night: string;
  game: number;
  rowGames: RowGames;
}

const numberedIn = (lines: BowlerLine[]): Numbered[] =>
  lines.flatMap((line) => {
    const { person, rowGames } = line;
    if (!rowGames?.firstGame) return [];
    const bowler = person.name?.toLowerCase() ?? person.memberNumber ?? "";
    const night = `${rowGames.contestDate ?? rowGames.week} ${rowGames.squad}`;
    return { line, bowler, night, game: rowGames.firstGame, rowGames };
  });

const gamesOf = (rows: Numbered[]): number[] => [...new Set(rows.map(({ game }) => game))].sort((a, b) => a - b);

/**
 * Whether game numbers run on from night to night. They do not if each night starts at 1, and they do if a number is
 * too high for a series. Undefined after asking.
 */
export function gamesRunOn(lines: BowlerLine[], { refuse }: Findings): boolean | undefined {
  const rows = numberedIn(lines);
  const startsOver = rows.filter(({ game }) => game === 1).length > groupBy(rows, ({ bowler }) => bowler).size;
  if (startsOver || rows.some(({ game }) => game > MAX_GAMES)) return !startsOver;
  const [late] =
    [...groupBy(rows, ({ bowler, night }) => `${bowler} ${night}`).values()].find(
      (own) => own.every(({ game }) => game >= USUAL_GAMES) && own.some(({ game }) => game > USUAL_GAMES),
    ) ?? [];
  if (!late) return false;
  return refuse(
    late.line,
    "game",
    `this bowler's night starts at game ${late.game}. Do the numbers run on from night to night?`,
    RUN_ON,
    START_AGAIN,
  );
}

/** Numbers each night's games from 1. Where someone bowled all of them, a bowler who sat one out keeps the gap. */
export function numberEachNight(lines: BowlerLine[]): void {
  for (const night of groupBy(numberedIn(lines), (row) => row.night).values()) {
    const bowlers = [...groupBy(night, ({ bowler }) => bowler).values()].map((rows) => ({
      rows,
      games: gamesOf(rows),
    }));
    const all = gamesOf(night);
    const isShared = bowlers.some(({ games }) => games.length === all.length);
    for (const { rows, games } of bowlers) {
      const places = new Map((isShared ? all : games).slice(0, MAX_GAMES).map((game, index) => [game, index + 1]));
      for (const { rowGames, game } of rows)
        Object.assign(rowGames, { firstGame: places.get(game) ?? MAX_GAMES + 1, isCounted: true });
    }
  }
}
