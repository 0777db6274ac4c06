import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { found } from "../../platform/problem.ts";
import {
  bowled,
  type GameEntry,
  gameOf,
  type Scores,
  type Series,
  scoresOf,
  totalOf,
} from "../rules/scoring/series.ts";

export type SeriesRow = Row<"Series">;

export const seriesRow = async (source: Source, id: string): Promise<SeriesRow> =>
  found(await source.get("Series", id), "series", id);

export const entriesOf = (row: SeriesRow): GameEntry[] => JSON.parse(row.games) as GameEntry[];

export const seriesOf = (row: SeriesRow): Series => ({
  games: entriesOf(row).map(gameOf),
  contestDate: row.contestDate,
  bowledOn: row.bowledOn,
  unopposed: row.unopposed,
});

export const scoresIn = (entries: GameEntry[]): Scores => scoresOf(entries.map(gameOf));

/** The columns that hold a series' games. */
export function gameColumns(entries: GameEntry[]): Pick<SeriesRow, "games" | "pins" | "gamesBowled"> {
  const scores = scoresIn(entries);
  return { games: JSON.stringify(entries), pins: totalOf(scores), gamesBowled: bowled(scores).length };
}

/** What was submitted, without what is derived. */
export const factsOf = (row: SeriesRow) => ({
  bowlerId: row.bowlerId,
  contestDate: row.contestDate,
  bowledOn: row.bowledOn,
  squad: row.squad,
  unopposed: row.unopposed,
  teamId: row.teamId,
  games: entriesOf(row),
});

/** No two series have the same key. */
export const slotKey = ({ leagueId, bowlerId, contestDate, squad }: SeriesRow): string =>
  `${leagueId} ${bowlerId} ${contestDate} ${squad}`;

const factsAsJson = (row: SeriesRow): string => JSON.stringify(factsOf(row));

export const sameFacts = (a: SeriesRow, b: SeriesRow): boolean => factsAsJson(a) === factsAsJson(b);

/** Changes a series or, with null, deletes it, and puts that on record. */
export function correctSeries(
  write: Write,
  caller: Caller,
  before: SeriesRow,
  after: SeriesRow | null,
  isUndo = false,
): void {
  if (after && sameFacts(before, after)) return;
  if (after) write.put("Series", after);
  else write.delete("Series", before);
  write.put("Correction", {
    id: newId(),
    seriesId: before.id,
    leagueId: before.leagueId,
    keyId: caller.id,
    keyName: caller.name,
    at: now(),
    before: factsAsJson(before),
    after: after && factsAsJson(after),
    isUndo,
  });
}
