// The order of a whole tournament.
import { SIDES } from "../battle.ts";
import { NO_RECORD, type PlayerRecord, recordsOf } from "../records.ts";
import { oneTo, type Seed } from "./draw.ts";
import { type Departures, isDecided, type Progress, type Slot, winnerSlot } from "./progress.ts";
import { type TableRow, tableOf } from "./table.ts";

export interface Standing {
  player: Seed;
  /** Players who went out at the same stage share a place. */
  place: number;
  record: PlayerRecord;
  /** The player has a match to come, or may qualify for one. */
  stillIn: boolean;
  /** The player's row in their group or round robin. */
  inTable?: TableRow & { group: number; place: number };
}

/** How far each player of the knockout came. It is infinite for those who are not out. */
function knockoutDepths({ matches }: Progress): Map<Seed, number> {
  const depths = new Map<Seed, number>();
  for (const match of matches) {
    const { depth, players, section } = match;
    if (depth === undefined) continue;
    for (const player of SIDES.map((side) => players[side])) {
      if (typeof player !== "number") continue;
      const hasWon = isDecided(match) && winnerSlot(match) === player;
      // Those who never came are below all who lost a match of that round.
      if (match.result?.forfeited && !match.result.winner) depths.set(player, depth - 0.25);
      else if (section === "thirdPlace") depths.set(player, hasWon ? depth + 0.5 : depth);
      else depths.set(player, hasWon || !isDecided(match) ? Infinity : depth);
    }
  }
  return depths;
}

/** Best first: by how far each came in the knockout, and below those by place in the group. The disqualified are last. */
export function standingsOf(progress: Progress, departures: Departures): Standing[] {
  const { matches, groups } = progress;
  const depths = knockoutDepths(progress);
  const results = matches.flatMap(({ result }) => result ?? []);
  const records = recordsOf(results);
  const playing = new Set<Slot>();
  for (const match of matches) if (!isDecided(match)) playing.add(match.players.west).add(match.players.east);

  const rows = oneTo(departures.length).map((player) => {
    const index = groups.findIndex(({ table }) => table.some((row) => row.player === player));
    const { table = [], isFinished = true } = groups[index] ?? {};
    const at = table.findIndex((row) => row.player === player);
    const departure = departures[player - 1];
    return {
      player,
      depth: departure?.kind === "disqualified" ? -Infinity : (depths.get(player) ?? -at),
      record: records.get(player) ?? NO_RECORD,
      stillIn: !departure && (playing.has(player) || !isFinished),
      inTable: table[at] && { ...table[at], group: index + 1, place: at + 1 },
    };
  });
  // Until they go out, a knockout's players are in the order of their results so far.
  const notOut = rows.filter(({ depth }) => depth === Infinity).map(({ player }) => player);
  const leaders = tableOf(notOut, results, ["pointsDifference", "pointsScored"]).map(({ player }) => player);
  return rows
    .map(({ depth, ...row }) => ({
      ...row,
      place:
        1 + (depth === Infinity ? leaders.indexOf(row.player) : rows.filter((other) => other.depth > depth).length),
    }))
    .sort((a, b) => a.place - b.place);
}

/** Null until everything is played, and where nobody has earned it, as when neither finalist came. */
export function championOf(progress: Progress, departures: Departures): Seed | null {
  const [first, second] = progress.isFinished ? standingsOf(progress, departures) : [];
  const hasOnlyLost = first?.record.played && first.record.losses === first.record.played;
  return first && !hasOnlyLost && second?.place !== 1 ? first.player : null;
}
