// Guards for the resource with the id in the path. Each refuses a caller who may not change it, and an unknown id.

import { firstSeasonOf, runsLeague } from "../identity/grants.ts";
import { actsForLeague } from "../identity/rules/ownership.ts";
import type { Source } from "../platform/database/source.ts";
import type { Guard } from "../platform/http/operation.ts";
import { found, Problem } from "../platform/problem.ts";
import { refuseUnlessAccessible } from "./access.ts";
import { STANDARD_PROGRAM } from "./rules/awards/standard-program.ts";
import { bowlerRow } from "./store/bowlers.ts";
import { leagueRow } from "./store/leagues.ts";
import { programRow } from "./store/programs.ts";

export const ownsLeague: Guard = async (source, { caller, params }) => {
  if (!runsLeague(caller, await leagueRow(source, params.id)))
    throw new Problem("forbidden", "This key is for another league. Use this league's secretary key, or an admin key.");
};

const ownsLeagueOf =
  (noun: string, find: (source: Source, id: string) => Promise<{ leagueId: string } | null | undefined>): Guard =>
  async (source, { params: { id }, ...target }) =>
    ownsLeague(source, { ...target, params: { id: found(await find(source, id), noun, id).leagueId } });

export const ownsTeam = ownsLeagueOf("team", (source, id) => source.get("Team", id));
export const ownsAdjustment = ownsLeagueOf("adjustment", (source, id) => source.get("Adjustment", id));
export const ownsAward = ownsLeagueOf("award", (source, id) => source.get("Award", id));
export const ownsImport = ownsLeagueOf("import", (source, id) => source.get("Import", id));
export const ownsSeries = ownsLeagueOf("series", (source, id) => source.get("Series", id));

/** A series' corrections outlive it. */
export const ownsHistory = ownsLeagueOf(
  "series",
  async (source, id) =>
    (await source.get("Series", id)) ?? (await source.find("Correction", { where: { seriesId: id }, take: 1 }))[0],
);

export const ownsBowler: Guard = async (source, { caller, params: { id } }) => {
  await bowlerRow(source, id);
  await refuseUnlessAccessible(source, caller, id);
};

export const ownsProgram: Guard = async (source, { caller, params: { id } }) => {
  if (id === STANDARD_PROGRAM.id)
    throw new Problem("built-in", "The standard program can't be changed. Copy it, and change the copy.");
  if (!actsForLeague(caller, (await programRow(source, id)).ownerId))
    throw new Problem("forbidden", "This program is not your league's. Copy it, and change the copy.");
};

export const postsToLeague: Guard = async (source, target) => {
  const { caller, params } = target;
  const isOwnLanes =
    caller.role === "lanes" && caller.firstSeasonId === firstSeasonOf(await leagueRow(source, params.id));
  if (!isOwnLanes) await ownsLeague(source, target);
};
