// Calls a tournament's battles to its courts, by the queue or by hand.

import { courtName, isSameCourt } from "../../identity/rules/courts.ts";
import { courtAmong, presentName } from "../../identity/rules/renamed-courts.ts";
import { now } from "../../platform/clock.ts";
import { withValues } from "../../platform/database/changes.ts";
import type { Source } from "../../platform/database/source.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { type BattleRow, hasBegun, pairingOf } from "../battles/battles.rows.ts";
import { assignCourts, type LastPlayed, queueOf, type ReadyBattle } from "../rules/tournament/courts.ts";
import { isPlayable, type Match } from "../rules/tournament/progress.ts";
import { settingsOf, tournamentRow } from "../tournaments/tournaments.rows.ts";
import type { Settings } from "../tournaments/tournaments.schemas.ts";

/** A match with its battles. */
export interface MatchWithBattles {
  match: Match;
  battles: BattleRow[];
}

type Ready = ReadyBattle & { row: BattleRow };

/** Null while the battle is on its court, or waits for an earlier result. */
export const leftCourtAt = ({ putBackAt, finishedAt }: BattleRow): string | null => putBackAt ?? finishedAt;

const isUnplayed = ({ finishedAt, waitsFor }: BattleRow): boolean => !finishedAt && waitsFor !== "result";

function readyBattles(matches: MatchWithBattles[], courts: string[]): Ready[] {
  const ready: Ready[] = [];
  for (const {
    match: { number, players },
    battles,
  } of matches) {
    const row = battles.find(isUnplayed);
    if (!row || !isPlayable(players)) continue;
    const court = courtAmong(courts, row.court) ?? null;
    ready.push({
      row,
      match: number,
      players: [players.west, players.east],
      hasBegun: battles.some(hasBegun),
      court,
      isQueued: row.waitsFor === "court" || court === null,
      putBackAt: row.putBackAt ? Date.parse(row.putBackAt) : 0,
    });
  }
  return ready;
}

function lastPlayed(matches: MatchWithBattles[]): LastPlayed {
  const times: LastPlayed = new Map();
  for (const { match, battles } of matches)
    for (const { finishedAt, walkover } of battles)
      for (const player of finishedAt && !walkover && isPlayable(match.players) ? Object.values(match.players) : [])
        times.set(player, Math.max(times.get(player) ?? 0, Date.parse(finishedAt as string)));
  return times;
}

/** The numbers of the matches that wait for a court, next first. */
export const queuedMatches = (matches: MatchWithBattles[], courts: string[]): number[] =>
  courts.length === 0 ? [] : queueOf(readyBattles(matches, courts), lastPlayed(matches)).map(({ match }) => match);

export const isPlaying = (battle: BattleRow | undefined): boolean =>
  Boolean(battle && !battle.finishedAt && !battle.waitsFor);

/** If two battles want the same court or player, the one whose claim is earlier in this list wins. */
const CLAIMS = ["calledByHand", "underWay", "goesOn", "aboutToBegin", "isBack"] as const;

/** `was` is the battle before this request. */
function claimOf({ row, ...match }: Ready, was: BattleRow | undefined): number {
  const isBegun = match.hasBegun || (was && hasBegun(was));
  if (was && !was.finishedAt && (was.court !== row.court || was.waitsFor === "court"))
    return CLAIMS.indexOf("calledByHand");
  if (isPlaying(was)) return CLAIMS.indexOf(isBegun ? "underWay" : "aboutToBegin");
  return CLAIMS.indexOf(isBegun ? "goesOn" : "isBack");
}

/**
 * Returns every battle, put on its court or in the queue. `original` has the battles as they were before this request.
 */
export function callToCourts(
  matches: MatchWithBattles[],
  original: Pick<Map<string, BattleRow>, "get">,
  { courts, autoAssign }: Pick<Settings, "courts" | "autoAssign">,
): BattleRow[] {
  const all: BattleRow[] = [];
  for (const { battles } of matches) all.push(...battles);
  if (courts.length === 0)
    return all.map((row) =>
      row.waitsFor === "court" ? { ...row, waitsFor: null, court: null, putBackAt: null } : row,
    );

  const ready = readyBattles(matches, courts);
  const rankOf = (battle: Ready): number => claimOf(battle, original.get(battle.row.id));
  const claims = ready.filter(({ isQueued }) => !isQueued).sort((a, b) => rankOf(a) - rankOf(b));
  const kept = assignCourts(courts, claims, []);
  const queue = queueOf(
    ready.map((battle) => withValues(battle, { isQueued: !kept.has(battle) })),
    lastPlayed(matches),
  )
    // A battle that has just been put back in the queue is not called again at once.
    .filter(({ row }) => row.putBackAt === (original.get(row.id)?.putBackAt ?? null));

  const assigned = new Map(
    [...assignCourts(courts, claims, autoAssign ? queue : [])].map(([{ row }, court]) => [row, court]),
  );
  const waiting = new Set(ready.map(({ row }) => row));
  return all.map((row) => {
    const court = assigned.get(row);
    if (!court)
      return withValues(row, {
        court: courtAmong(courts, row.court) ?? row.court,
        waitsFor: waiting.has(row) ? "court" : row.waitsFor,
      });
    const was = original.get(row.id);
    const hasMoved = was?.court && !isSameCourt(was.court, court);
    const calledAt = (isPlaying(was) && !hasMoved && row.calledAt) || now();
    return {
      ...row,
      court,
      formerCourt: hasMoved ? was.court : row.formerCourt,
      waitsFor: null,
      calledAt,
      putBackAt: null,
    };
  });
}

/**
 * Returns the battle with the court that someone chose for it. Outside a tournament with courts, a court is only a
 * label.
 */
export async function courtByHand(source: Source, battle: BattleRow, typed: string | null): Promise<BattleRow> {
  const { id, tournamentId, westId, eastId } = battle;
  const { courts = [], renamedCourts } = tournamentId ? settingsOf(await tournamentRow(source, tournamentId)) : {};
  if (courts.length === 0) return { ...battle, court: typed };
  const court = typed === null ? null : courtAmong(courts, presentName(renamedCourts, typed));
  if (court === undefined) throw invalidField("court", `is not one of this tournament's: ${courts.join(", ")}`);
  if (battle.finishedAt) return { ...battle, court };
  if (court === null) return battle.waitsFor ? battle : { ...battle, waitsFor: "court", putBackAt: now() };
  if (battle.waitsFor === "result")
    throw new Problem(
      "in-use",
      "This battle waits for an earlier result, which was taken back. Finish that one first.",
    );

  const others = await source.find("Battle", {
    where: { tournamentId, finishedAt: null, waitsFor: null, id: { not: id } },
  });
  for (const other of others) {
    const isInTheWay =
      other.court === court
        ? hasBegun(other)
        : [westId, eastId].some((player) => player === other.westId || player === other.eastId);
    if (isInTheWay)
      throw new Problem(
        "in-use",
        `${pairingOf(other)} is on ${courtName(other.court ?? "")}. Finish that battle, or put it back in the queue.`,
      );
  }
  return { ...battle, court, waitsFor: null, putBackAt: null };
}
