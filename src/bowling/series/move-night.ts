// Moves all that was entered for one night to another date.

import type { Caller } from "../../identity/roles.ts";
import { byId } from "../../platform/collections.ts";
import { getMany, type Write } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import { refuseClashes } from "../clashes.ts";
import { NIGHT_TAKEN } from "../problems.ts";
import { seasonOf } from "../rules/season/calendar.ts";
import { NO_LINEUP } from "../rules/season/season.ts";
import { isSame } from "../rules/season/timeline.ts";
import { loadAwardSettings } from "../store/award-settings.ts";
import { refuseFarAhead } from "../store/dates.ts";
import type { StatedLineup } from "../store/lineups.ts";
import { lineupsIn, saveLineups, slotId } from "../store/lineups.ts";
import { correctSeries, type SeriesRow, slotKey } from "../store/series.ts";
import { teamsOf } from "../store/teams.ts";
import type { MovedNight, NightMove } from "./series.schemas.ts";

async function seriesInTheWay(write: Write, leagueId: string, series: SeriesRow[], to: string): Promise<string[]> {
  const taken = new Set((await write.find("Series", { where: { leagueId, contestDate: to } })).map(slotKey));
  const bowlerIds = series.filter((row) => taken.has(slotKey({ ...row, contestDate: to }))).map((row) => row.bowlerId);
  return [...(await getMany(write, "Bowler", bowlerIds)).values()].map(({ name }) => `${name} has a series there`);
}

async function lineupsInTheWay(write: Write, leagueId: string, lineups: StatedLineup[], to: string): Promise<string[]> {
  const [teams, there] = [byId(await teamsOf(write, leagueId)), await lineupsIn(write, leagueId, to)];
  return lineups
    .filter(({ stated, ...slot }) => !isSame(there.get(slotId({ ...slot, date: to }))?.stated ?? stated, stated))
    .map(({ teamId }) => `${teams.get(teamId)?.name} has another lineup or ruling there`);
}

/** Moves the awards that were recorded by hand. Returns how many. */
async function moveRecordedAwards(write: Write, leagueId: string, { from, to }: NightMove): Promise<number> {
  const awards = await write.find("Award", { where: { leagueId, contestDate: from, source: "recorded" } });
  const { program } = (await loadAwardSettings(write, [leagueId])).on({ leagueId, contestDate: to });
  for (const award of awards)
    write.put("Award", { ...award, contestDate: to, bowledOn: to, season: seasonOf(to, program.seasonStart) });
  return awards.length;
}

/**
 * A series that was bowled early or late keeps that day. The exception is a series typed under a future night, which
 * was only assumed to be a pre-bowl: it goes with its night if that moves earlier.
 */
const bowledOnAfter = ({ from, to }: NightMove, { bowledOn }: SeriesRow): string =>
  bowledOn === from || (to < bowledOn && bowledOn < from) ? to : bowledOn;

export async function moveNight(
  write: Write,
  caller: Caller,
  leagueId: string,
  move: NightMove,
): Promise<Omit<MovedNight, "changes">> {
  const { from, to } = move;
  if (from === to) throw invalidField("to", "is the date that the scores have already");
  refuseFarAhead("to", to);
  const series = await write.find("Series", { where: { leagueId, contestDate: from }, orderBy: { id: "asc" } });
  if (series.length === 0) throw invalidField("from", "is a date with no scores. They may have been moved already");
  const lineups = [...(await lineupsIn(write, leagueId, from)).values()];
  refuseClashes(
    NIGHT_TAKEN,
    `The scores can't move to ${to}`,
    [...(await seriesInTheWay(write, leagueId, series, to)), ...(await lineupsInTheWay(write, leagueId, lineups, to))],
    "Delete what was entered twice, or undo the import that brought it.",
  );

  for (const row of series)
    correctSeries(write, caller, row, { ...row, contestDate: to, bowledOn: bowledOnAfter(move, row) });
  await saveLineups(write, leagueId, [
    ...lineups.map((lineup) => ({ ...lineup, stated: NO_LINEUP })),
    ...lineups.map((lineup) => ({ ...lineup, date: to })),
  ]);
  const recordedAwards = await moveRecordedAwards(write, leagueId, move);
  return { series: series.length, lineups: lineups.length, recordedAwards };
}
