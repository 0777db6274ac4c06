// A referee's decisions, carried out by the rules or refused in words.

import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { timeOf } from "../../platform/ids.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { dateAt } from "../../platform/time-zones.ts";
import { BATTLE_FINISHED, BATTLE_LEVEL, BATTLE_UNTIMED, TIME_UP } from "../problems.ts";
import { type BattleState, type Scores, SIDES } from "../rules/battle.ts";
import { bestHitIn } from "../rules/contact.ts";
import { EVENTS } from "../rules/events.ts";
import { afterAction, isRefusal, REFUSALS, type RefereeAction, type Refusal } from "../rules/refereeing.ts";
import { type BattleRow, battleRow, stateOf, viewBattle, withState } from "./battles.rows.ts";
import type { Battle, Decision } from "./battles.schemas.ts";
import { type Referee, saveBattle } from "./battles.ts";
import { recordDecision } from "./decisions.ts";

const CODES = {
  finished: BATTLE_FINISHED,
  reachedPlayTo: BATTLE_FINISHED,
  endedOtherwise: BATTLE_FINISHED,
  walkover: BATTLE_FINISHED,
  timeUp: TIME_UP,
  level: BATTLE_LEVEL,
  untimed: BATTLE_UNTIMED,
};

/** For a finished battle, the message says how to undo its particular ending. */
export function problemFor(refusal: Refusal, battle: BattleState): Problem {
  const reopened = refusal === "finished" && afterAction(battle, { kind: "reopen" }, 0);
  return new Problem(CODES[refusal], REFUSALS[reopened && isRefusal(reopened) ? reopened : refusal]);
}

/** A device's clock may be this far ahead of ours. */
const MOST_AHEAD_MS = 5 * 60_000;

/** A device's time as we store it, in UTC. */
export function instantOf(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const instant = new Date(typed).toJSON() as string | null;
  if (!instant || !/^\d{4}-/.test(instant))
    throw invalidField("occurredAt", `of ${typed} is not a time such as 2026-09-08T19:30:00Z`);
  if (Date.parse(instant) > Date.now() + MOST_AHEAD_MS)
    throw invalidField("occurredAt", `of ${typed} is in the future. Set the device's clock`);
  return instant;
}

/**
 * An offline pad may score a set before the server creates it. So a later set starts from its match's time, which is in
 * its id.
 */
export const earliestMomentIn = ({ id, set, createdAt }: BattleRow): number =>
  Math.min(Date.parse(createdAt), set ? timeOf(id) : Infinity);

/** When an action counts as having happened. A device's clock can't put that before the battle, or in the future. */
export const momentOf = (battle: BattleRow, occurredAt?: string | null): number =>
  occurredAt ? Math.min(Date.now(), Math.max(Date.parse(occurredAt), earliestMomentIn(battle))) : Date.now();

/** Returns the same row if the action changes nothing. */
export function decided(battle: BattleRow, action: RefereeAction, occurredAt?: string): BattleRow {
  const before = stateOf(battle);
  const after = afterAction(before, action, momentOf(battle, occurredAt));
  if (isRefusal(after)) throw problemFor(after, before);
  return after === before ? battle : withState(battle, after);
}

/** Play ends with the hit that reaches the winning score, so a score far beyond that must be a typing mistake. */
function checkPaperResult(battle: BattleRow, scores: Scores): void {
  const { playTo, event, points } = viewBattle(battle);
  if (playTo === null) return;
  const most = Math.max(playTo, playTo - 1 + bestHitIn(EVENTS[event], points));
  const side = SIDES.find((each) => scores[each] > most);
  if (side) throw invalidField(side, `is more than ${most}, which is the most that a battle to ${playTo} can end with`);
  if (SIDES.every((each) => scores[each] >= playTo))
    throw invalidField("east", `is ${playTo} or more, but only one player can reach the winning score`);
}

export async function decide(
  write: Write,
  referee: Referee,
  id: string,
  action: Exclude<RefereeAction, { points: number }>,
  occurredAt?: string,
): Promise<Battle> {
  const before = await battleRow(write, id);
  return saveDecision(write, referee, action.kind, before, decided(before, action, occurredAt));
}

/** The time zone in which each date begins first. */
const FIRST_TIME_ZONE = "+14:00";

/** At 10:00 UTC it is the same date from Hawaii to New Zealand. */
function finishOn(date: string): string {
  const sameDateAnywhere = `${date}T10:00:00.000Z`;
  if (date > dateAt({ timeZone: FIRST_TIME_ZONE }, Date.now())) throw invalidField("playedOn", "is in the future");
  return sameDateAnywhere < now() ? sameDateAnywhere : now();
}

export async function enterResult(
  write: Write,
  referee: Referee,
  id: string,
  scores: Scores,
  playedOn?: string,
): Promise<Battle> {
  const before = await battleRow(write, id);
  checkPaperResult(before, scores);
  const entered = decided(before, { kind: "paperResult", scores });
  const isOtherDay = playedOn && playedOn !== before.finishedAt?.slice(0, 10);
  return saveDecision(
    write,
    referee,
    "paperResult",
    before,
    isOtherDay ? { ...entered, finishedAt: finishOn(playedOn) } : entered,
  );
}

async function saveDecision(
  write: Write,
  referee: Referee,
  kind: Decision["kind"],
  before: BattleRow,
  after: BattleRow,
): Promise<Battle> {
  if (after === before) return viewBattle(before);
  recordDecision(write, referee.caller, before.id, kind);
  return saveBattle(write, referee, before, after);
}
