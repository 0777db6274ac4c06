// Which battle is on which court, and who is next.
import type { Seed } from "./draw.ts";

/** A battle whose players are known, and which is not finished. */
export interface ReadyBattle {
  match: number;
  players: [Seed, Seed];
  /** Its match has begun, with this set or an earlier one. */
  hasBegun: boolean;
  /** The court that it is on or, if it is queued, was last on. */
  court: string | null;
  isQueued: boolean;
  /** When it was last taken off a court by hand, or 0. */
  putBackAt: number;
}

/** When each player last finished a battle. */
export type LastPlayed = Map<Seed, number>;

const compare = (a: number, b: number): number => (a < b ? -1 : a > b ? 1 : 0);

/**
 * The queued battles, next first. A match that has begun goes on. Then comes the one whose less rested player has had
 * the longest rest, then the same for the other player, and then the order of the draw. Those that were put back are last.
 */
export function queueOf<Battle extends ReadyBattle>(battles: Battle[], lastPlayed: LastPlayed): Battle[] {
  const onCourt = new Set(battles.filter(({ isQueued }) => !isQueued).flatMap(({ players }) => players));
  const restingSince = (player: Seed): number => (onCourt.has(player) ? Infinity : (lastPlayed.get(player) ?? 0));
  return battles
    .filter(({ isQueued }) => isQueued)
    .map((battle) => {
      const west = restingSince(battle.players[0]);
      const east = restingSince(battle.players[1]);
      return { battle, later: Math.max(west, east), earlier: Math.min(west, east) };
    })
    .sort(
      (a, b) =>
        a.battle.putBackAt - b.battle.putBackAt ||
        Number(b.battle.hasBegun) - Number(a.battle.hasBegun) ||
        compare(a.later, b.later) ||
        compare(a.earlier, b.earlier) ||
        a.battle.match - b.battle.match,
    )
    .map(({ battle }) => battle);
}

/**
 * Puts at most one battle on each court, and no player on two courts. First each of the `claims` gets its own court if
 * it can. Then each battle in the `queue` takes a free court, preferring the one that it was last on.
 */
export function assignCourts<Battle extends ReadyBattle>(
  courts: string[],
  claims: Battle[],
  queue: Battle[],
): Map<Battle, string> {
  const assigned = new Map<Battle, string>();
  const free = new Set(courts);
  const busy = new Set<Seed>();
  function call(battle: Battle, choices: Iterable<string | null>): void {
    const court = [...choices].find((each) => each !== null && free.has(each));
    if (!court || battle.players.some((player) => busy.has(player))) return;
    assigned.set(battle, court);
    free.delete(court);
    for (const player of battle.players) busy.add(player);
  }
  for (const battle of claims) call(battle, [battle.court]);
  for (const battle of queue) if (free.size > 0) call(battle, [battle.court, ...free]);
  return assigned;
}
