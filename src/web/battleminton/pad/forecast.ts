// What a battle will be once the server has this device's unsent actions, by the rules that the server goes by.
import {
  type BattleState,
  bySide,
  type Ending,
  type Scores,
  SIDES,
  type Side,
  tally,
} from "../../../battleminton/rules/battle.ts";
import type { ClockCommand } from "../../../battleminton/rules/clock.ts";
import { pointsFor } from "../../../battleminton/rules/contact.ts";
import { EVENTS } from "../../../battleminton/rules/events.ts";
import { afterAction, isRefusal, type RefereeAction } from "../../../battleminton/rules/refereeing.ts";
import type { Schemas } from "../../../client/index.ts";
import { stateOf } from "../battle-state.ts";

type Battle = Schemas["Battle"];

export type PadAction =
  | { kind: "contact"; contact: Schemas["NewContact"] }
  /** Until the server has given a contact its id, that is the key of the tap that made it. */
  | { kind: "void"; contactId: string }
  | { kind: "finish" }
  | { kind: "reopen"; ending?: Ending }
  | { kind: "forfeit"; by: Side | "both" }
  | { kind: "clock"; command: ClockCommand };

export interface Tap {
  /** Its Idempotency-Key for life, and a contact's hit id. */
  key: string;
  battleId: string;
  action: PadAction;
  /** By the server's clock. */
  at: number;
  label: string;
}

/** A battle as the server last told of it. */
export interface Known {
  battle: Battle;
  /** Its latest contacts that are not voided, oldest first, for Undo. */
  standing: Schemas["Contact"][];
}

export const MAX_STANDING = 20;

export const worthOf = (battle: Battle, contact: Omit<Schemas["NewContact"], "scorer">): number =>
  pointsFor(EVENTS[battle.event], contact, battle.points);

/** The points of the contacts that are not listed. */
export const unlistedIn = ({ battle, standing }: Known): Scores =>
  bySide((side) => stateOf(battle).scores[side] - tally(standing)[side]);

/** The list of contacts starts again where it can't account for the new score. */
export function updated(known: Known | undefined, battle: Battle): Known {
  if (known && known.battle.version >= battle.version) return known;
  const last = battle.lastContact;
  if (!known || !last) return { battle, standing: last ? [last] : [] };
  const standing = [...known.standing.filter(({ number }) => number < last.number), last];
  const addsUp = SIDES.every((side) => unlistedIn(known)[side] === unlistedIn({ battle, standing })[side]);
  return { battle, standing: standing.slice(addsUp ? -MAX_STANDING : -1) };
}

export interface Forecast {
  battle: Battle;
  state: BattleState;
  standing: (Schemas["NewContact"] & { id: string; points: number })[];
}

/** Undefined for the voiding of a contact that does not stand. */
function inTheRules(action: PadAction, { battle, standing }: Forecast): RefereeAction | undefined {
  if (action.kind === "contact")
    return { kind: "contact", scorer: action.contact.scorer, points: worthOf(battle, action.contact) };
  if (action.kind !== "void") return action;
  const contact = standing.find(({ id }) => id === action.contactId);
  return contact && { ...contact, kind: "void" };
}

/** Null if the rules refuse the tap, or it changes nothing. */
export function afterTap(before: Forecast, { key, action, at }: Pick<Tap, "key" | "action" | "at">): Forecast | null {
  const { battle, standing } = before;
  const ruled = inTheRules(action, before);
  const state = ruled && afterAction(before.state, ruled, at);
  if (!state || isRefusal(state) || state === before.state) return null;
  if (action.kind === "contact")
    return {
      battle,
      state,
      standing: [...standing, { ...action.contact, id: key, points: worthOf(battle, action.contact) }],
    };
  return { battle, state, standing: standing.filter(({ id }) => action.kind !== "void" || id !== action.contactId) };
}

export const forecastOf = (known: Known, unsent: Tap[]): Forecast =>
  unsent.reduce<Forecast>((before, tap) => afterTap(before, tap) ?? before, { ...known, state: stateOf(known.battle) });
