import { BracketsManager, helpers } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { type InputStage, type Match as ManagedMatch, Status } from "brackets-model";
import type { Side } from "./battle.ts";

export const SECTIONS = ["winners", "losers", "final", "roundRobin"] as const;

/** A seed counted from 1, a bye, or null for a player not yet known. */
export type Slot = number | "bye" | null;

export interface Match extends Record<Side, Slot> {
  number: number;
  section: (typeof SECTIONS)[number];
  round: number;
}

/** Who won a match between these two players, if it has been decided. */
type Winners = (match: Match) => Side | null;

export interface Bracket {
  matches: Match[];
  /** The seed of the last player left, in an elimination that has run its course. */
  champion: number | null;
}

export const isPlayable = (match: Match): match is Match & Record<Side, number> =>
  typeof match.west === "number" && typeof match.east === "number";

const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

async function roundRobin(playerCount: number): Promise<Bracket> {
  const pairs = helpers
    .makeRoundRobinMatches(seedsUpTo(playerCount), "simple")
    .flatMap((duels, index) => duels.map(([west, east]) => ({ round: index + 1, west, east })));
  return {
    matches: pairs.map((pair, index) => ({ number: index + 1, section: "roundRobin", ...pair })),
    champion: null,
  };
}

/** Draws the bracket afresh and plays the known results through it, so a corrected result needs no undoing. */
async function elimination(
  stage: Pick<InputStage, "type" | "settings">,
  smallestSize: number,
  playerCount: number,
  winners: Winners,
): Promise<Bracket> {
  const manager = new BracketsManager(new InMemoryDatabase());
  const size = Math.max(smallestSize, helpers.getNearestPowerOfTwo(playerCount));
  const seeding = seedsUpTo(size).map((seed) => (seed <= playerCount ? String(seed) : null));
  await manager.create.stage({ ...structuredClone(stage), tournamentId: 0, name: "bracket", seeding });

  const { group: groups, round: rounds } = await manager.export();
  const numberOf = (among: { id: unknown; number: number }[], id: unknown): number =>
    among.find((each) => each.id === id)?.number ?? 0;
  const slotOf = (opponent: ManagedMatch["opponent1"]): Slot =>
    opponent === null ? "bye" : opponent.id === null ? null : Number(opponent.id) + 1;
  const toMatch = ({ id, group_id, round_id, opponent1, opponent2 }: ManagedMatch): Match => ({
    number: Number(id) + 1,
    section: SECTIONS[numberOf(groups, group_id) - 1] ?? "winners",
    round: numberOf(rounds, round_id),
    west: slotOf(opponent1),
    east: slotOf(opponent2),
  });

  // Every match is numbered after those that feed it, so one pass is enough.
  const matches: Match[] = [];
  let champion: number | null = null;
  for (let id = 0; ; id++) {
    const managed = await manager.storage.select("match", id);
    if (!managed) return { matches, champion };
    const match = toMatch(managed);
    matches.push(match);
    const winner = managed.status === Status.Ready && isPlayable(match) ? winners(match) : null;
    champion = winner && (match[winner] as number);
    if (winner) await manager.update.match({ id, [winner === "west" ? "opponent1" : "opponent2"]: { result: "win" } });
    // The second final is only for when the unbeaten player loses the first.
    if (match.section === "final" && winner === "west") return { matches, champion };
  }
}

interface Format {
  /** Whether a battle must have a winner. */
  eliminates: boolean;
  draw(playerCount: number, winners: Winners): Promise<Bracket>;
}

export const FORMATS = {
  singleElimination: {
    eliminates: true,
    draw: (count, winners) =>
      elimination({ type: "single_elimination", settings: { seedOrdering: ["inner_outer"] } }, 2, count, winners),
  },
  // With fewer than four places there would be no losers' bracket.
  doubleElimination: {
    eliminates: true,
    draw: (count, winners) =>
      elimination(
        { type: "double_elimination", settings: { seedOrdering: ["inner_outer"], grandFinal: "double" } },
        4,
        count,
        winners,
      ),
  },
  roundRobin: { eliminates: false, draw: roundRobin },
} as const satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;
