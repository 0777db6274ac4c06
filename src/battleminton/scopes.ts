import { LRUCache } from "lru-cache";
import { courtKey } from "../identity/rules/courts.ts";
import type { Row } from "../platform/database/model.ts";
import type { RowScopes, Scope } from "../platform/database/scopes.ts";
import type { Queries } from "../platform/database/source.ts";

export const BATTLEMINTON: Scope = "battleminton";
export const PLAYERS: Scope = "battleminton/players";
export const battleScope = (id: string): Scope => `battleminton/battle:${id}`;
export const tournamentScope = (id: string): Scope => `battleminton/tournament:${id}`;
/**
 * The scope of an event's finished battles. Nothing locks it. It keeps live contacts from invalidating the cached
 * ratings.
 */
export const resultsScope = (event: string): Scope => `battleminton/results:${event}`;
/** Nothing locks this scope either. It wakes a court's stream only for that court's battles. */
export const courtScope = (tournamentId: string, court: string): Scope =>
  `battleminton/court:${tournamentId}:${encodeURIComponent(courtKey(court))}`;

/** The scope of the tournament in the path. */
export const ownTournament = ({ params }: { params: { id: string } }): Scope[] => [tournamentScope(params.id)];

/** A battle can move its tournament along, so the tournament comes first. */
export const scopesOfBattle = ({ id, tournamentId }: Pick<Row<"Battle">, "id" | "tournamentId">): Scope[] =>
  tournamentId ? [tournamentScope(tournamentId), battleScope(id)] : [battleScope(id)];

export const scopeOfHeld = ({ tournamentId, battleId }: Row<"HeldContact">): Scope =>
  tournamentId ? tournamentScope(tournamentId) : battleScope(battleId ?? "");

export const BATTLEMINTON_SCOPES = {
  Player: () => [PLAYERS],
  Tournament: ({ id }) => [tournamentScope(id)],
  PlannedTournament: ({ id }) => [tournamentScope(id)],
  SignUp: ({ plannedId }) => [tournamentScope(plannedId)],
  Entrant: ({ tournamentId }) => [tournamentScope(tournamentId)],
  Battle: (battle, isNew) => [
    // Nobody has read a new battle yet, and a round robin makes thousands at once.
    ...scopesOfBattle(battle).slice(0, isNew ? 1 : undefined),
    ...(battle.finishedAt ? [resultsScope(battle.event)] : []),
    ...(battle.tournamentId && battle.court ? [courtScope(battle.tournamentId, battle.court)] : []),
  ],
  HeldContact: (held) => [
    scopeOfHeld(held),
    ...(held.tournamentId && held.court ? [courtScope(held.tournamentId, held.court)] : []),
  ],
  PastCall: ({ tournamentId }) => [tournamentScope(tournamentId)],
  // These rows change only together with their battle, whose scopes cover them.
  Contact: () => [],
  Decision: () => [],
} satisfies Partial<RowScopes>;

/** Ratings, players' records and large tournaments keep up with these battles by their commit numbers. */
export const isFollowedBattle = ({ finishedAt, tournamentId }: Row<"Battle">): boolean =>
  Boolean(finishedAt || tournamentId);

/** A battle never changes its tournament, so only the first of its writes has to look that up. */
const knownScopes = new LRUCache<string, Scope[]>({ max: 5000 });

/** The scopes of a write to the battle in the path. */
export async function battleScopes({ params: { id } }: { params: { id: string } }, source: Queries): Promise<Scope[]> {
  const battle = knownScopes.has(id) ? null : await source.get("Battle", id);
  if (battle) knownScopes.set(id, scopesOfBattle(battle));
  const [call] = knownScopes.has(id) ? [] : await source.find("PastCall", { where: { battleId: id }, take: 1 });
  return knownScopes.get(id) ?? scopesOfBattle({ id, tournamentId: call?.tournamentId ?? null });
}
