import { randomInt } from "node:crypto";
import type { Source } from "../../platform/database/source.ts";
import { findPlayer } from "../players/players.ts";
import { ratingsIn } from "../players/ratings.ts";
import type { EventId } from "../rules/events.ts";

type Seeding = (names: string[], source: Source, event: EventId) => Promise<string[]>;

const sortedBy = (names: string[], keys: number[]): string[] =>
  names
    .map((name, index) => ({ name, key: keys[index] ?? 0 }))
    .sort((a, b) => a.key - b.key)
    .map(({ name }) => name);

/** Each puts a draw's players in order, best seed first. */
export const SEEDINGS = {
  listed: async (names) => names,
  shuffled: async (names) =>
    sortedBy(
      names,
      names.map(() => randomInt(2 ** 47)),
    ),
  /** Players without a rating come last, in the order given. */
  async ratings(names, source, event) {
    const ranks = new Map((await ratingsIn(source, event)).map(({ player, rank }) => [player, rank]));
    const players = await Promise.all(names.map((name) => findPlayer(source, name)));
    return sortedBy(
      names,
      players.map((player) => ranks.get(player?.id ?? "") ?? ranks.size + 1),
    );
  },
} satisfies Record<string, Seeding>;
