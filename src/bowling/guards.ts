// Each refuses a caller who may not change the resource with the id in the path, and one that does not exist.

import type { Source } from "../platform/database/source.ts";
import type { Target } from "../platform/http/operation.ts";
import { found, Problem } from "../platform/problem.ts";
import { leagueRow, refuseUnlessAccessible, runsLeague } from "./access.ts";
import { bowlerRow } from "./bowlers/bowlers.ts";
import { getProgram } from "./programs/programs.rows.ts";
import { STANDARD_PROGRAM } from "./rules/awards/standard-program.ts";

type Guard = (source: Source, target: Pick<Target<"GET /:id">, "caller" | "params">) => Promise<void>;

export const ownsLeague: Guard = async (source, { caller, params }) => {
  if (!runsLeague(caller, await leagueRow(source, params.id)))
    throw new Problem("forbidden", "This key is for another league. Use this league's secretary key, or an admin key.");
};

const ownsLeagueOf =
  (noun: string, find: (source: Source, id: string) => Promise<{ leagueId: string } | null | undefined>): Guard =>
  async (source, { caller, params: { id } }) =>
    ownsLeague(source, { caller, params: { id: found(await find(source, id), noun, id).leagueId } });

export const ownsTeam = ownsLeagueOf("team", (source, id) => source.get("Team", id));
export const ownsAward = ownsLeagueOf("award", (source, id) => source.get("Award", id));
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

/** A program is the secretary's whose leagues alone use it. Nobody changes the built-in one, whoever uses that. */
export const ownsProgram: Guard = async (source, { caller, params: { id } }) => {
  if ((await getProgram(source, id)) === STANDARD_PROGRAM)
    throw new Problem("built-in", "The standard program can't be changed. Copy it, and change the copy.");
  const leagues = await source.find("League", { where: { programId: id } });
  if (!leagues.every((league) => runsLeague(caller, league)))
    throw new Problem("forbidden", "Another league uses this program. Copy it, and change the copy.");
};
