import { EVENTS } from "../../battleminton/rules/events.ts";
import type { Schemas } from "../ui/api.ts";
import { capitalised } from "../ui/words.ts";

export type EventId = Schemas["Battle"]["event"];

export const EVENT_OPTIONS = Object.keys(EVENTS).map((id): [string, string] => [id, capitalised(id)]);

export const describeContact = (
  battle: Schemas["Battle"],
  { scorer, shuttlecockPart, bodyPart }: Schemas["NewContact"],
  points: number,
): string =>
  `${battle[scorer].name}: ${shuttlecockPart === "feathers" ? "feathers on " : ""}${bodyPart}, ${points > 0 ? `+${points}` : "no score"}`;

export function describeResult(battle: Schemas["Battle"]): string {
  if (!battle.winner) return "A draw";
  return `${battle[battle.winner].name} wins${battle.forfeitedBy ? " by forfeit" : ""}`;
}
