// Keeps a tournament's battles, courts and winner in step with its results.

import { courtName } from "../../identity/rules/courts.ts";
import { presentName } from "../../identity/rules/renamed-courts.ts";
import { now } from "../../platform/clock.ts";
import { byId } from "../../platform/collections.ts";
import { changedColumns, withValues } from "../../platform/database/changes.ts";
import { exists, type Source, type Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { startTask } from "../../platform/tasks.ts";
import {
  type BattleRow,
  hasBegun,
  newBattleRow,
  pairingOf,
  stateOf,
  toJson,
  viewBattle,
  withState,
} from "../battles/battles.rows.ts";
import { callToCourts, isPlaying, leftCourtAt, type MatchWithBattles } from "../courts/calling.ts";
import { BRACKET_MOVED_ON, CONFIRMATION_NEEDED } from "../problems.ts";
import { CLOCK_COMMANDS } from "../rules/clock.ts";
import { withWalkover } from "../rules/refereeing.ts";
import { type FormatId, hasPhase } from "../rules/tournament/formats.ts";
import { championOf } from "../rules/tournament/places.ts";
import { isPlayable, type Match } from "../rules/tournament/progress.ts";
import { idOfSet } from "../rules/tournament/sets.ts";
import { courtScope, tournamentScope } from "../scopes.ts";
import { type RestartAsHeavy, readTournamentState, type StoredBattle, type TournamentState } from "./progress.ts";
import {
  departuresOf,
  type Entrant,
  entrantIn,
  settingsOf,
  type TournamentRow,
  tournamentRow,
} from "./tournaments.rows.ts";
import type { Settings } from "./tournaments.schemas.ts";

/** A round robin has thousands of battles, which are made this many at a time. */
const NEW_MATCHES_PER_WRITE = 120;
export const DRAW_TASK = "draw";

function laterBattleBegun(battle: BattleRow): Problem {
  const { set, clock } = viewBattle(battle);
  return new Problem(
    BRACKET_MOVED_ON,
    `This would undo a later battle, ${pairingOf(battle)}${set ? ` in set ${set.number}` : ""}, which has begun. Reopen that battle${clock ? ", reset its clock" : ""} and void its contacts first.`,
  );
}

/** The clock of a battle that waits is paused. */
function pausedIfWaiting(battle: BattleRow): BattleRow {
  const { clock } = battle.waitsFor && battle.clock ? stateOf(battle) : {};
  return clock?.runningSince ? { ...battle, clock: toJson(CLOCK_COMMANDS.pause(clock, Date.now())) } : battle;
}

/** A match's battles as they should be now, new ones included. */
function battlesFor(
  match: Match<StoredBattle>,
  { tournament, entrants }: TournamentState,
  settings: Settings,
): BattleRow[] {
  const { bestOf } = settings;
  const lastSet = match.sets.at(-2)?.battle?.row;
  const newBattle = (set: number): BattleRow => ({
    ...newBattleRow(
      lastSet ? idOfSet(lastSet.id, set) : newId(),
      { ...tournament, ...settings },
      entrantIn(entrants, match.players.west) as Entrant,
      entrantIn(entrants, match.players.east) as Entrant,
    ),
    tournamentId: tournament.id,
    matchNumber: match.number,
    needsWinner: match.group === undefined || bestOf > 1,
    // The next set is played where the last one was.
    court: lastSet?.court ?? null,
  });

  return match.sets.map(({ battle, number, won, isWaiting, walkoverBy }) => {
    const row = battle?.row ?? newBattle(number);
    const wasWaiting = row.waitsFor === "result";
    if (!isPlayable(match.players) && !wasWaiting && hasBegun(row)) throw laterBattleBegun(row);
    const settled =
      walkoverBy || row.walkover ? withState(row, withWalkover(stateOf(row), walkoverBy, Date.now())) : row;
    return withValues(settled, {
      set: bestOf > 1 ? toJson({ number, bestOf, won }) : null,
      waitsFor: isWaiting ? "result" : wasWaiting || settled.finishedAt ? null : row.waitsFor,
    });
  });
}

export interface SyncOptions {
  restartAsHeavy: RestartAsHeavy;
  /** With false, no battle is called to a free court. */
  fillsCourts?: boolean;
  /** Refuses to take a battle off its court, where a pad that is offline may have played it. */
  refusesToStopBattles?: boolean;
}

const isOnCourt = (battle: BattleRow | undefined): boolean => Boolean(battle?.court) && isPlaying(battle);

function refuseToTakeOffCourts(original: BattleRow[], after: (id: string) => BattleRow | undefined): void {
  const taken = original.filter((battle) => isOnCourt(battle) && !isOnCourt(after(battle.id)));
  const battles = taken.map((battle) => `${pairingOf(battle)} on ${courtName(battle.court ?? "")}`).join(", and ");
  if (taken.length > 0)
    throw new Problem(
      CONFIRMATION_NEEDED,
      `This would stop ${battles}, where a pad that is offline may have scored already. Confirm to go on (confirm=true).`,
    );
}

/** Records who was on a court and when. Late contacts need that after the battle has moved. */
function keepPastCall(write: Write, was: BattleRow, is: BattleRow | undefined, hasCourts: boolean): void {
  const { id: battleId, tournamentId, westName, eastName, court, calledAt } = was;
  if (calledAt ? calledAt === is?.calledAt && court === is.court : is || hasCourts) return;
  const leftAt = leftCourtAt(was) ?? now();
  write.put("PastCall", {
    id: newId(),
    tournamentId: String(tournamentId),
    battleId,
    westName,
    eastName,
    court,
    calledAt,
    leftAt,
  });
}

/** Gives a tournament its next version. Whoever follows a court by a name that it once had is told too. */
export function noteChange(write: Write, tournament: TournamentRow): TournamentRow {
  const changed = { ...tournament, version: tournament.version + 1 };
  write.put("Tournament", changed);
  const { renamedCourts = [] } = settingsOf(tournament);
  if (renamedCourts.length > 0) write.hold(renamedCourts.map(({ from }) => courtScope(tournament.id, from)));
  return changed;
}

/**
 * Creates, pauses and removes battles to match the results so far, calls them to courts, and stores the tournament's
 * next version. If it refuses, it has changed nothing.
 */
export async function syncBattles(
  write: Write,
  tournament: TournamentRow,
  { restartAsHeavy, fillsCourts = true, refusesToStopBattles }: SyncOptions,
): Promise<TournamentRow> {
  const state = await readTournamentState(write, tournament, restartAsHeavy);
  const settings = settingsOf(tournament);
  const stored = new Map<string, BattleRow>();
  for (const { row } of state.battles) stored.set(row.id, row);
  // The battles as they were before this request, which may have changed some already.
  const beforeRequest = new Map<string, BattleRow>();
  for (const { before } of write.changesTo("Battle"))
    if (before && stored.has(before.id))
      beforeRequest.set(before.id, {
        ...before,
        court: before.court && presentName(settings.renamedCourts, before.court),
      });
  const original = { get: (id: string) => beforeRequest.get(id) ?? stored.get(id) };

  const unmade = state.matches.filter(({ sets }) => sets.length > 0 && sets.every(({ battle }) => !battle));
  const leftForLater = new Set(unmade.slice(NEW_MATCHES_PER_WRITE));
  const withBattles: MatchWithBattles[] = state.matches.map((match) => ({
    match,
    battles: leftForLater.has(match) ? [] : battlesFor(match, state, settings),
  }));
  const called = callToCourts(withBattles, original, { ...settings, autoAssign: settings.autoAssign && fillsCourts });
  const settled = called.map(pausedIfWaiting);
  const changed = settled.filter((battle) => battle !== stored.get(battle.id));
  const added = changed.filter(({ id }) => !stored.has(id));
  const kept = settled.length - added.length < stored.size ? byId(settled) : undefined;
  const removed = kept ? [...stored.values()].filter(({ id }) => !kept.has(id)) : [];
  const begun = removed.find(hasBegun);
  if (begun) throw laterBattleBegun(begun);
  const updated = byId(changed);
  const after = (id: string) => (kept && !kept.has(id) ? undefined : (updated.get(id) ?? stored.get(id)));
  const touched = new Set([...updated.keys(), ...beforeRequest.keys(), ...removed.map(({ id }) => id)]);
  if (refusesToStopBattles)
    refuseToTakeOffCourts(
      [...touched].flatMap((id) => stored.get(id) ?? []),
      after,
    );

  for (const battle of changed) {
    const before = stored.get(battle.id);
    if (!before) write.put("Battle", battle);
    else if (changedColumns(before, battle).length > 0)
      write.replace("Battle", before, { ...battle, version: (original.get(battle.id) as BattleRow).version + 1 });
  }
  for (const battle of removed) write.delete("Battle", battle);
  for (const id of touched) {
    const was = original.get(id);
    if (was) keepPastCall(write, was, after(id), settings.courts.length > 0);
  }
  if (leftForLater.size > 0) await startTask(write, DRAW_TASK, tournament.id, tournamentScope(tournament.id));

  return noteChange(write, {
    ...tournament,
    status: state.isFinished ? "finished" : "live",
    finishedAt: state.isFinished
      ? settled
          .map(({ finishedAt }) => finishedAt ?? "")
          .sort()
          .at(-1) || null
      : null,
    winnerSeed: championOf(state, departuresOf(state.entrants)),
  });
}

/** Makes more of a large draw's battles, and says whether that was all. */
export async function continueDraw(write: Write, id: string): Promise<boolean> {
  const tournament = await write.get("Tournament", id);
  if (tournament) await syncBattles(write, tournament, { restartAsHeavy() {} });
  return write.changesTo("Battle").filter(({ before }) => !before).length < NEW_MATCHES_PER_WRITE;
}

/** Whether a change to one battle can change another, or the winner. A round robin has thousands, and mostly it can't. */
async function reachesFurther(
  source: Source,
  tournament: TournamentRow,
  before: BattleRow,
  after: BattleRow,
): Promise<boolean> {
  const hasMoved = before.court !== after.court || before.waitsFor !== after.waitsFor;
  if (!hasMoved && !before.finishedAt && !after.finishedAt) return false;
  const { bestOf, courts } = settingsOf(tournament);
  if (hasPhase(tournament.format as FormatId, "knockout") || bestOf > 1 || courts.length > 0) return true;
  const tournamentId = tournament.id;
  return (
    tournament.status === "finished" ||
    (await exists(source, "Entrant", { tournamentId, departure: { not: null } })) ||
    !(await exists(source, "Battle", { tournamentId, finishedAt: null }))
  );
}

export async function followBattle(
  write: Write,
  tournamentId: string,
  before: BattleRow,
  after: BattleRow,
  options: SyncOptions,
): Promise<void> {
  const tournament = await tournamentRow(write, tournamentId);
  if (await reachesFurther(write, tournament, before, after)) await syncBattles(write, tournament, options);
  else noteChange(write, tournament);
}
