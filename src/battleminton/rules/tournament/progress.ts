// Plays the known results through a fresh draw, so that a corrected result needs no undoing.
import { opponentOf, SIDES, type Side } from "../battle.ts";
import type { DrawnMatch, Feed, Seed } from "./draw.ts";
import { drawOf, type FormatId, type FormatOptions } from "./formats.ts";
import { type MatchBattle, type MatchResult, type MatchSet, playSets, waiting } from "./sets.ts";
import { type TableRow, type TieBreak, tableOf } from "./table.ts";

export interface DrawSettings extends FormatOptions {
  format: FormatId;
  bestOf: number;
  tieBreaks: TieBreak[];
}

export const DEPARTURES = ["withdrawn", "disqualified"] as const;

/** A player's leaving. What they have played stands, and they forfeit the rest. */
export interface Departure {
  kind: (typeof DEPARTURES)[number];
  /** An instant. Of two who have both left, the first forfeits. */
  at: string;
  /** Their group had not finished, so they can't qualify from it. */
  duringGroup: boolean;
}

/** One for each entrant, best seed first. It is null for a player who has stayed. */
export type Departures = (Departure | null)[];

/** Null for a player not yet known. */
export type Slot = Seed | "bye" | null;

export interface Match<Battle = MatchBattle> extends DrawnMatch {
  players: Record<Side, Slot>;
  sets: MatchSet<Battle>[];
  result: MatchResult | null;
}

interface Group {
  table: TableRow[];
  isFinished: boolean;
}

export interface Progress<Battle = MatchBattle> {
  matches: Match<Battle>[];
  groups: Group[];
  isFinished: boolean;
}

export const isPlayable = (players: Record<Side, Slot>): players is Record<Side, Seed> =>
  typeof players.west === "number" && typeof players.east === "number";

export const hasBye = ({ west, east }: Record<Side, Slot>): boolean => west === "bye" || east === "bye";

export const isDecided = ({ players, result }: Match): boolean =>
  result !== null || (hasBye(players) && players.west !== null && players.east !== null);

export function winnerSlot({ players, result }: Match): Slot {
  if (hasBye(players)) return players.west === "bye" ? players.east : players.west;
  return result && (result.winner ? players[result.winner] : "bye");
}

/** Where neither came, both are out, and nobody goes on from the match. */
function loserSlot({ players, result }: Match): Slot {
  if (hasBye(players)) return "bye";
  return result && (result.winner ? players[opponentOf(result.winner)] : "bye");
}

/** A battle stays with its match unless a different player is known to be in that match. */
const couldBeIn = ({ players }: MatchBattle, slots: Record<Side, Slot>): boolean =>
  SIDES.every((side) => slots[side] === null || slots[side] === players.west || slots[side] === players.east);

function firstToLeave(players: Record<Side, Seed>, departures: Departures): Side | null {
  const west = departures[players.west - 1];
  const east = departures[players.east - 1];
  return west && !(east && east.at < west.at) ? "west" : east ? "east" : null;
}

/** `battlesFor` offers the battles that may be a match's. Those between other players are passed over. */
export function progressOf<Battle extends MatchBattle>(
  settings: DrawSettings,
  departures: Departures,
  battlesFor: (match: DrawnMatch, players: Record<Side, Slot>) => Battle[],
): Progress<Battle> {
  const draw = drawOf(settings, departures.length);
  const matches: Match<Battle>[] = [];
  const numbered = (number: number): Match => matches[number - 1] as Match;

  // Every group's matches come before any that it feeds.
  let groups: Group[] | undefined;
  const tables = (): Group[] =>
    (groups ??= draw.groups.map((players, index) => {
      const own = matches.filter(({ group }) => group === index + 1);
      const results = own.flatMap(({ result }) => result ?? []);
      return { table: tableOf(players, results, settings.tieBreaks), isFinished: own.every(isDecided) };
    }));

  // A group that had finished can get more to play, by a late entry or a correction.
  const hasLeftGroup = (player: Seed): boolean =>
    departures[player - 1]?.duringGroup ||
    matches.some(
      ({ group, players, sets }) =>
        group && sets.some(({ walkoverBy }) => walkoverBy && players[walkoverBy] === player),
    );

  function slotOf(feed: Feed): Slot {
    if (typeof feed !== "object") return feed;
    if ("winnerOf" in feed) return winnerSlot(numbered(feed.winnerOf));
    if ("loserOf" in feed) return loserSlot(numbered(feed.loserOf));
    const { table, isFinished } = tables()[feed.group - 1] as Group;
    const eligible = table.filter(({ player }) => !departures[player - 1] || !hasLeftGroup(player));
    return isFinished ? (eligible[feed.place - 1]?.player ?? "bye") : null;
  }

  function isNeeded({ deciderOf }: DrawnMatch): boolean {
    const final = deciderOf && numbered(deciderOf);
    if (!final || !isDecided(final)) return true;
    return isPlayable(final.players) && loserSlot(final) === slotOf(final.feeds.west);
  }

  for (const drawn of draw.matches) {
    if (!isNeeded(drawn)) continue;
    // The fields are listed, because spreading thousands of objects takes several times as long.
    const { number, section, round, group, depth, deciderOf, feeds } = drawn;
    const slots = { west: slotOf(feeds.west), east: slotOf(feeds.east) };
    const battles = battlesFor(drawn, slots).filter((battle) => couldBeIn(battle, slots));
    // Its players keep the sides that its battles have given them.
    const players = isPlayable(slots) ? (battles[0]?.players ?? slots) : slots;
    const { sets, result } = isPlayable(players)
      ? playSets(players, battles, settings.bestOf, firstToLeave(players, departures))
      : { sets: waiting(battles), result: null };
    matches.push({ number, section, round, group, depth, deciderOf, feeds, players, sets, result });
  }
  return { matches, groups: tables(), isFinished: matches.every(isDecided) };
}
