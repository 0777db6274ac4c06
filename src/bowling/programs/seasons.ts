// Which of the seasons that use a program a change is for.

import type { Source } from "../../platform/database/source.ts";
import { exists } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import type { When } from "../rules/season/timeline.ts";
import { whenIn } from "../store/dates.ts";
import type { LeagueRow } from "../store/leagues.ts";
import { earlierSeasonsOf, seasonsUsing } from "../store/leagues.ts";
import type { Reach } from "./programs.schemas.ts";

export interface Chosen {
  /** The seasons that use the program. */
  users: LeagueRow[];
  reached: LeagueRow[];
  /** Whether the change is for the program as it stands, and so for seasons to come. */
  isForNewSeasons: boolean;
  when: When;
}

async function endsOnOrAfter(source: Source, leagueId: string, date: string): Promise<boolean> {
  const since = { gte: date };
  return (
    (await exists(source, "Series", { leagueId, contestDate: since })) ||
    exists(source, "Week", { leagueId, date: since })
  );
}

/**
 * A season that a later one has followed is changed alone, by naming it. Any other change is for every league's current
 * season. A date without a season is for the earlier seasons that have nights from then on, too.
 */
export async function chooseSeasons(
  source: Source,
  programId: string,
  { from, leagueId }: { from?: string; leagueId?: string },
): Promise<Chosen> {
  const users = await seasonsUsing(source, programId);
  const followed = new Set(users.flatMap(earlierSeasonsOf));
  if (leagueId && !users.some(({ id }) => id === leagueId))
    throw invalidField("leagueId", "names no season that uses this program");
  const isForNewSeasons = !leagueId || !followed.has(leagueId);
  const chosen = users.filter(({ id }) => (isForNewSeasons ? !followed.has(id) : id === leagueId));
  const when = await whenIn(
    source,
    chosen.map(({ id }) => id),
    from,
  );
  const isReached = async (season: LeagueRow): Promise<boolean> =>
    chosen.includes(season) || (!leagueId && from === when.from && endsOnOrAfter(source, season.id, from));
  const reached = await Promise.all(users.map(async (season) => ((await isReached(season)) ? season : [])));
  return { users, reached: reached.flat(), isForNewSeasons, when };
}

export const reachOf = ({ reached, when }: Chosen): Reach =>
  reached.map(({ id, name }) => ({ leagueId: id, leagueName: name, from: when.from }));
