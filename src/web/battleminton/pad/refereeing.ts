// A battle as its referee sees it, with what they can do to it.
import { endingOf, isFinished } from "../../../battleminton/rules/battle.ts";
import { clockEndsAt } from "../../../battleminton/rules/clock.ts";
import { isTimeUp } from "../../../battleminton/rules/refereeing.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { serverTime } from "../../ui/server/server-time.ts";
import { describeContact } from "../events.ts";
import { afterTap, type Forecast, type PadAction } from "./forecast.ts";
import type { TapQueue } from "./tap-queue.ts";

export interface Refereeing extends Forecast {
  allows(action: PadAction): boolean;
  act(action: PadAction, label: string): void;
  /** Present only where the rules allow reopening. */
  reopen?(): void;
  /** The contact that Undo would void. Its `words` begin with the scorer's `name`. */
  last?: { id: string; name: string; words: string; undo(): void };
}

/** `onTakeBack` hears of a battle whose result the referee takes back. */
export function refereeing(
  queue: TapQueue,
  heard: Schemas["Battle"],
  onTakeBack?: (battleId: string) => void,
): Refereeing {
  const forecast = queue.forecast(heard);
  const { battle, state, standing } = forecast;
  // A hit just before time is up is tapped just after it, so the referee decides whether it counts.
  const now = (): number => (state.clock && isTimeUp(state, serverTime()) ? clockEndsAt(state.clock) : serverTime());
  function act(action: PadAction, label: string): void {
    queue.add(heard, action, now(), label);
    if (isFinished(state) && !isFinished(queue.forecast(heard).state)) onTakeBack?.(battle.id);
  }
  const allows = (action: PadAction): boolean => afterTap(forecast, { key: "", action, at: now() }) !== null;
  const reopening = { kind: "reopen", ending: endingOf(state) } as const;
  const last = state.paper ? undefined : standing.at(-1);
  const words = last ? describeContact(battle, last, last.points) : "";
  return {
    ...forecast,
    allows,
    act,
    reopen: allows(reopening) ? () => act(reopening, "reopen") : undefined,
    last: last && {
      id: last.id,
      name: battle[last.scorer].name,
      words,
      undo: () => act({ kind: "void", contactId: last.id }, `undo ${words}`),
    },
  };
}
