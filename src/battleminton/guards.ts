// Each refuses a referee whose key does not reach that far.

import type { Caller } from "../identity/roles.ts";
import { isLimited, organises, owns, refereesAt } from "../identity/rules/reach.ts";
import { getMany } from "../platform/database/source.ts";
import type { Guard } from "../platform/http/operation.ts";
import { Problem } from "../platform/problem.ts";
import { battleRow, playedBy } from "./battles/battles.rows.ts";
import type { BattleChanges, NewBattle } from "./battles/battles.schemas.ts";
import { tournamentRow } from "./tournaments/tournaments.rows.ts";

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

export const refereesBattle: Guard = async (source, { caller, params }) => {
  if (!isLimited(caller)) return;
  const { tournamentId, court, formerCourt } = await battleRow(source, params.id);
  if (![court, formerCourt].some((each) => refereesAt(caller, { tournamentId, court: each }))) throw outOfReach(caller);
};

export const refereesCourt: Guard<"POST /:id/:court"> = async (_source, { caller, params }) => {
  if (!refereesAt(caller, { tournamentId: params.id, court: params.court })) throw outOfReach(caller);
};

/** The battle must be within the key's reach after the change too. */
export const correctsBattle: Guard = async (source, { caller, params, body }) => {
  const battle = await battleRow(source, params.id);
  if (!refereesAt(caller, battle) || !refereesAt(caller, { ...battle, ...(body as BattleChanges) }))
    throw outOfReach(caller);
};

/** Nobody deletes a tournament's battle by itself, and its referees are told why. */
export const ownsBattle: Guard = async (source, { caller, params }) => {
  const battle = await battleRow(source, params.id);
  if (!refereesAt(caller, battle)) throw outOfReach(caller);
  if (!battle.tournamentId && !organises(caller, battle))
    throw new Problem("forbidden", "Someone else started this battle. Ask them, or an admin, to delete it.");
};

const notTheOrganiser = (): Problem =>
  new Problem("forbidden", "Someone else drew this tournament. Ask its organiser, or an admin.");

export const organisesTournament: Guard = async (source, { caller, params }) => {
  if (!organises(caller, await tournamentRow(source, params.id))) throw notTheOrganiser();
};

/** One whose organiser is not on record can be deleted only by an admin. */
export const ownsTournament: Guard = async (source, { caller, params }) => {
  if (!owns(caller, await tournamentRow(source, params.id))) throw notTheOrganiser();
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
