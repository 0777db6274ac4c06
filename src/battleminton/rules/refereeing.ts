// What each of a referee's actions does to a battle. The server uses this, and so does the pad for actions that it has
// not sent yet.
import { type BattleState, type Ending, endingOf, isFinished, needsDecider, type Scores, type Side } from "./battle.ts";
import { CLOCK_COMMANDS, type ClockCommand, clockEndsAt, isUnstarted } from "./clock.ts";

export type RefereeAction =
  | { kind: "contact" | "void" | "restore"; scorer: Side; points: number }
  | { kind: "finish" }
  /** With an `ending`, the battle is reopened only if it ended that way. */
  | { kind: "reopen"; ending?: Ending }
  | { kind: "forfeit"; by: Side | "both" }
  | { kind: "paperResult"; scores: Scores }
  | { kind: "clock"; command: ClockCommand };

export const REFUSALS = {
  finished: "This battle has finished. To go on, reopen it.",
  timeUp: "Time is up in this battle. Finish it, or reset its clock.",
  level: "This battle can't finish level. Play on until someone leads, or record a forfeit.",
  reachedPlayTo: "A player has reached the winning score. To go on, void the contact that ended the battle.",
  endedOtherwise: "Someone else has given this battle another result meanwhile, so it was not reopened.",
  walkover: "A player of this battle has left the tournament. To go on, reinstate them.",
  untimed: "This battle has no time limit, and so no clock.",
};
export type Refusal = keyof typeof REFUSALS;

const UNDECIDED = { called: false, forfeitedBy: null, walkover: false, paper: null };

function withPoints(battle: BattleState, scorer: Side, points: number): BattleState {
  const after = { ...battle, scores: { ...battle.scores, [scorer]: battle.scores[scorer] + points } };
  return { ...after, called: after.called && !needsDecider(after) };
}

/** After time is up, play goes on only if the scores are tied and the battle needs a winner. */
export const isTimeUp = (battle: BattleState, at: number): boolean =>
  Boolean(battle.clock && at > clockEndsAt(battle.clock)) && !needsDecider(battle);

function change(battle: BattleState, action: RefereeAction, at: number): BattleState | Refusal {
  const { clock } = battle;
  switch (action.kind) {
    case "contact": {
      if (isFinished(battle)) return "finished";
      if (isTimeUp(battle, at)) return "timeUp";
      const scored = withPoints(battle, action.scorer, action.points);
      if (clock && at > clockEndsAt(clock)) return { ...scored, called: !needsDecider(scored) };
      return clock && isUnstarted(clock) ? { ...scored, clock: CLOCK_COMMANDS.start(clock, at) } : scored;
    }
    case "void":
      return withPoints(battle, action.scorer, -action.points);
    case "restore":
      return withPoints(battle, action.scorer, action.points);
    case "finish":
      if (isFinished(battle)) return battle;
      return needsDecider(battle) ? "level" : { ...battle, called: true };
    case "forfeit":
      return isFinished(battle) ? "finished" : { ...battle, forfeitedBy: action.by };
    case "paperResult": {
      const entered = { ...battle, ...UNDECIDED, paper: action.scores };
      return needsDecider(entered) ? "level" : entered;
    }
    case "reopen": {
      if (!isFinished(battle)) return battle;
      if (battle.walkover) return "walkover";
      if (action.ending && action.ending !== endingOf(battle)) return "endedOtherwise";
      const reopened = { ...battle, ...UNDECIDED };
      return isFinished(reopened) && !battle.paper ? "reachedPlayTo" : reopened;
    }
    case "clock":
      if (!clock) return "untimed";
      return isFinished(battle) ? "finished" : { ...battle, clock: CLOCK_COMMANDS[action.command](clock, at) };
  }
}

/** The battle after an action at a time, or why that is refused. It is the same object if there was nothing to do. */
export function afterAction(battle: BattleState, action: RefereeAction, at: number): BattleState | Refusal {
  const after = change(battle, action, at);
  if (typeof after === "string" || !after.clock || isFinished(battle) || !isFinished(after)) return after;
  return { ...after, clock: CLOCK_COMMANDS.pause(after.clock, at) };
}

export const isRefusal = (outcome: BattleState | Refusal): outcome is Refusal => typeof outcome === "string";

/** The battle as forfeited `by` a player who has left, or with null as it was before anyone did. */
export function withWalkover(battle: BattleState, by: Side | null, at: number): BattleState {
  const played = battle.walkover ? { ...battle, walkover: false, forfeitedBy: null } : battle;
  const after = by ? afterAction(played, { kind: "forfeit", by }, at) : played;
  return !by || isRefusal(after) ? played : { ...after, walkover: true };
}
