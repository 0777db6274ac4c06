import { type BattleState, bySide } from "../../battleminton/rules/battle.ts";
import type { Schemas } from "../../client/index.ts";

/** A battle from the API, as the rules see it. */
export function stateOf(battle: Schemas["Battle"]): BattleState {
  const { ending, tally, playTo, needsWinner, clock } = battle;
  const shown = bySide((side) => battle[side].score);
  return {
    scores: tally ?? shown,
    paper: tally ? shown : null,
    called: ending === "called",
    forfeitedBy: ending === "neitherCame" ? "both" : battle.forfeitedBy,
    walkover: ending === "walkover",
    playTo,
    needsWinner,
    clock,
  };
}
