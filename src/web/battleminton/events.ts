import {
  type BattleState,
  bySide,
  endingOf,
  type Scores,
  type Side,
  winnerOf,
} from "../../battleminton/rules/battle.ts";
import { EVENTS } from "../../battleminton/rules/events.ts";
import type { Schemas } from "../ui/server/api.ts";
import { capitalised } from "../ui/words.ts";
import { stateOf } from "./battle-state.ts";

export type EventId = Schemas["Battle"]["event"];

export type Hit = Schemas["NewContact"] & { scorer: Side };

export const EVENT_OPTIONS = Object.keys(EVENTS).map((id): [string, string] => [id, capitalised(id)]);

export const describeContact = (
  battle: Schemas["Battle"],
  { scorer, shuttlecockPart, bodyPart }: Hit,
  points: number,
): string =>
  `${battle[scorer].name}: ${shuttlecockPart === "feathers" ? "feathers on " : ""}${bodyPart}, ${points > 0 ? `+${points}` : "no score"}`;

export function describeResult(battle: Schemas["Battle"], state: BattleState = stateOf(battle)): string {
  const [winner, ending] = [winnerOf(state), endingOf(state)];
  if (!winner) return ending === "neitherCame" ? "Neither came" : "A draw";
  return `${battle[winner].name} wins${ending === "forfeit" || ending === "walkover" ? ` by ${ending}` : ""}`;
}

/** With the sets won so far, this one included once it is over. */
export function describeSet(battle: Schemas["Battle"], state: BattleState = stateOf(battle)): string | undefined {
  if (!battle.set) return undefined;
  const { number, bestOf } = battle.set;
  const { west, east } = setsWon(battle.set.won, state);
  return `set ${number} of ${bestOf}${west + east > 0 ? `, ${west}–${east}` : ""}`;
}

export const setsWon = (before: Scores, state: BattleState): Scores =>
  bySide((side) => before[side] + Number(winnerOf(state) === side));

export const WAITS = { court: "Waiting for a court", result: "Waiting for an earlier result" };

export const pairingOf = ({ west, east }: Schemas["Battle"]): string => `${west.name} v ${east.name}`;

/** The path of a court's scoreboard. Under /v1, it is also the path of the court in the API. */
export const courtPath = (tournamentId: string, court: string): string =>
  `/tournaments/${tournamentId}/courts/${encodeURIComponent(court)}`;
