// Guards that refuse a referee whose key does not cover the battle or tournament.

import type { Caller } from "../identity/roles.ts";
import { owns } from "../identity/rules/ownership.ts";
import { isKeptOut, isLimited, reaches, refereesAt } from "../identity/rules/reach.ts";
import { formerNamesOf, presentName } from "../identity/rules/renamed-courts.ts";
import { ago, DAY_MS } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import { getMany, type Source } from "../platform/database/source.ts";
import type { Guard } from "../platform/http/operation.ts";
import { found, Problem } from "../platform/problem.ts";
import { battleRow, playedBy } from "./battles/battles.rows.ts";
import type { BattleChanges, NewBattle } from "./battles/battles.schemas.ts";
import { whereaboutsOf } from "./held/holding.ts";
import { idOfFirstSet } from "./rules/tournament/sets.ts";
import { settingsOf, tournamentRow } from "./tournaments/tournaments.rows.ts";

function outOfReach({ tournamentId, court }: Caller): Problem {
  const limits = [court && `the court "${court}"`, tournamentId && "one tournament"].filter(Boolean);
  return new Problem("forbidden", `Your key is only for ${limits.join(" in ")}. Ask the organiser.`);
}

/** A referee for a court starts battles on that court. */
export const startsBattles: Guard<"POST /"> = async (_source, { caller, body }) => {
  if (!refereesAt(caller, { tournamentId: null, court: (body as NewBattle).court ?? caller.court }))
    throw outOfReach(caller);
};

export const drawsTournaments: Guard<"POST /"> = async (_source, { caller }) => {
  if (isLimited(caller)) throw outOfReach(caller);
};

/** Every tournament has a court 1. So a key that names only a court covers only the tournaments of the current day. */
async function isOfAnotherDay(source: Source, caller: Caller, tournament: Row<"Tournament">): Promise<boolean> {
  if (!tournament.invitedOnly || tournament.status !== "finished") return false;
  const battles = await source.find("Battle", { where: { tournamentId: tournament.id }, select: ["finishedAt"] });
  const keyMadeAt = (await source.get("Key", caller.id))?.createdAt ?? "";
  return !battles.some(({ finishedAt }) => finishedAt && finishedAt >= keyMadeAt && finishedAt > ago(DAY_MS));
}

async function refuseIfKeptOut(source: Source, caller: Caller, tournamentId: string | null): Promise<void> {
  if (!tournamentId || caller.role === "admin" || caller.tournamentId) return;
  const tournament = await tournamentRow(source, tournamentId);
  if (caller.court ? await isOfAnotherDay(source, caller, tournament) : isKeptOut(caller, tournament))
    throw new Problem("forbidden", "Another referee drew this tournament. Ask them, or an admin, to invite you to it.");
}

async function isReached(
  source: Source,
  caller: Caller,
  tournamentId: string | null,
  courts: (string | null)[],
): Promise<boolean> {
  const tournament = caller.court && tournamentId ? await tournamentRow(source, tournamentId) : undefined;
  const renamings = tournament && settingsOf(tournament).renamedCourts;
  return courts
    .map((name) => name && presentName(renamings, name))
    .some((court) => reaches(caller, { tournamentId, court, formerNames: formerNamesOf(renamings, court) }));
}

/** A referee whose battle has moved from their court may still have taps to send. */
export async function refuseUnlessReached(
  source: Source,
  caller: Caller,
  {
    tournamentId,
    court,
    formerCourt = null,
  }: { tournamentId: string | null; court: string | null; formerCourt?: string | null },
): Promise<void> {
  if (caller.role === "admin") return;
  if (!(await isReached(source, caller, tournamentId, [court, formerCourt]))) throw outOfReach(caller);
  await refuseIfKeptOut(source, caller, tournamentId);
}

export const refereesBattle: Guard = async (source, { caller, params }) => {
  if (caller.role !== "admin") await refuseUnlessReached(source, caller, await battleRow(source, params.id));
};

/** Contacts may come from any court that a battle has been on, even once a new draw has taken it out. */
export const postsToBattle: Guard = async (source, { caller, params }) => {
  if (caller.role === "admin") return;
  const { tournamentId, court, battle } = found(await whereaboutsOf(source, params.id), "battle", params.id);
  const reachesAny = (courts: (string | null)[]): Promise<boolean> => isReached(source, caller, tournamentId, courts);
  const pastCourts = async () =>
    (await source.find("PastCall", { where: { battleId: { in: [params.id, idOfFirstSet(params.id)] } } })).map(
      (call) => call.court,
    );
  if (!(await reachesAny([court, battle?.formerCourt ?? null])) && !(await reachesAny(await pastCourts())))
    throw outOfReach(caller);
  await refuseIfKeptOut(source, caller, tournamentId);
};

export const postsToCourt: Guard<"POST /:id/:court"> = (source, { caller, params }) =>
  refuseUnlessReached(source, caller, { tournamentId: params.id, court: params.court });

/** The battle must be within the key's reach after the change too. */
export const correctsBattle: Guard = async (source, { caller, params, body }) => {
  const { tournamentId, court } = await battleRow(source, params.id);
  await refuseUnlessReached(source, caller, { tournamentId, court });
  await refuseUnlessReached(source, caller, { tournamentId, court, ...(body as BattleChanges) });
};

/** A tournament's battle can't be deleted by itself. Its referees get a refusal that says so. */
export const ownsBattle: Guard = async (source, { caller, params }) => {
  const battle = await battleRow(source, params.id);
  if (!refereesAt(caller, battle)) throw outOfReach(caller);
  if (!battle.tournamentId && !owns(caller, battle))
    throw new Problem("forbidden", "Someone else started this battle. Ask them, or an admin, to delete it.");
};

export const ownsTournament: Guard = async (source, { caller, params }) => {
  if (!owns(caller, await tournamentRow(source, params.id)))
    throw new Problem("forbidden", "Someone else drew this tournament. Ask its organiser, or an admin.");
};

/** A name that is misspelt on the day can be put right by whoever typed it, unless others have used it too. */
export const renamesPlayer: Guard = async (source, { caller, params }) => {
  if (caller.role === "admin") return;
  const entries = await source.find("Entrant", { where: { playerId: params.id } });
  const tournaments = await getMany(
    source,
    "Tournament",
    entries.map(({ tournamentId }) => tournamentId),
  );
  const battles = await source.find("Battle", {
    where: { ...playedBy(params.id), tournamentId: null },
    select: ["createdBy"],
  });
  const uses = [...tournaments.values(), ...battles];
  if (uses.length === 0 || !uses.every((made) => owns(caller, made)))
    throw new Problem(
      "forbidden",
      "This player is not only in battles and tournaments of your own. Ask an admin to rename them.",
    );
};
