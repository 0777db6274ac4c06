export { checkpoints, type Input, play, type Replay, type State, stateOf } from "./play.ts";
export { type Controls, type Game, type Ruleset, TICKS_PER_SECOND } from "./ruleset.ts";
export { RULESETS, rulesetFor } from "./rulesets.ts";
