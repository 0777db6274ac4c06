// A grant is what a key or an invitation allows: a role, and the part of the data that the role is limited to.

import type { Row } from "../platform/database/model.ts";
import type { Source } from "../platform/database/source.ts";
import { invalidField, Problem, referenced } from "../platform/problem.ts";
import type { Grant, NewKey } from "./keys.schemas.ts";
import type { Caller, Role } from "./roles.ts";
import { givesRole } from "./rules/given-keys.ts";
import { actsForLeague } from "./rules/ownership.ts";
import { managesRole, mayInviteTo, refereesAt } from "./rules/reach.ts";

export type GrantColumns = Pick<Row<"Key">, keyof Grant>;
type Season = Pick<Row<"League">, "id" | "earlierSeasons">;

/** The roles that each limit is for. */
const LIMITS: Record<string, Role[]> = {
  leagueId: ["secretary", "lanes"],
  tournamentId: ["referee", "sensor"],
  court: ["referee", "sensor"],
  boards: ["game"],
};

export const viewGrant = ({ name, role, leagueId, tournamentId, court, boards }: GrantColumns): Grant => ({
  name,
  role: role as Role,
  leagueId,
  tournamentId,
  court,
  boards: JSON.parse(boards ?? "null") as string[] | null,
});

/** Checks that the limits fit the role, and that what they name exists. */
export async function grantColumns(source: Source, wanted: NewKey): Promise<GrantColumns> {
  const { name, role, leagueId = null, tournamentId = null, court = null, boards } = wanted;
  if (LIMITS.leagueId?.includes(role) && !leagueId) throw invalidField("leagueId", `is required for a ${role} key`);
  for (const [limit, roles] of Object.entries(LIMITS))
    if (wanted[limit as keyof NewKey] && !roles.includes(role))
      throw invalidField(limit, `is only for a ${roles.join(" or ")}`);
  if (leagueId) referenced(await source.get("League", leagueId), "league", "leagueId");
  if (tournamentId) referenced(await source.get("Tournament", tournamentId), "tournament", "tournamentId");
  await Promise.all(
    (boards ?? []).map(async (id, index) => referenced(await source.get("Board", id), "board", `boards[${index}]`)),
  );
  return { name, role, leagueId, tournamentId, court, boards: boards ? JSON.stringify(boards) : null };
}

/** A league lasts across its seasons, and is known by the id of the first, even once that one is deleted. */
export const firstSeasonOf = ({ id, earlierSeasons }: Season): string =>
  (JSON.parse(earlierSeasons) as string[])[0] ?? id;

export const runsLeague = (caller: Caller | null, season: Season): boolean =>
  actsForLeague(caller, firstSeasonOf(season));

async function mayPassOn(source: Source, caller: Caller, wanted: NewKey): Promise<boolean> {
  const { role, leagueId, tournamentId, court } = wanted;
  if (!givesRole(caller.role, role)) return false;
  if (role === "manager") return true;
  if (role === "secretary") {
    const season = leagueId && (await source.get("League", leagueId));
    return !season || runsLeague(caller, season);
  }
  if (!tournamentId || !refereesAt(caller, { tournamentId, court })) return false;
  const tournament = await source.get("Tournament", tournamentId);
  return !tournament || mayInviteTo(caller, tournament);
}

/** Nobody hands out more than they hold. An id that names nothing is left for `grantColumns` to refuse. */
export async function refuseUnlessHeld(source: Source, caller: Caller, wanted: NewKey): Promise<void> {
  if (!managesRole(caller, wanted.role) && !(await mayPassOn(source, caller, wanted)))
    throw new Problem(
      "forbidden",
      "A manager can invite secretaries, a secretary a deputy to their own league, and an organiser referees and sensors to their own tournament. For anything else, ask an admin.",
    );
}
