// What a battle will be once the server has this device's unsent actions, by the rules that the server goes by.

import {
  type BattleState,
  bySide,
  type Ending,
  isFinished,
  type Scores,
  SIDES,
  type Side,
  tally,
} from "../../../battleminton/rules/battle.ts";
import { CLOCK_COMMANDS, type ClockCommand } from "../../../battleminton/rules/clock.ts";
import { pointsFor } from "../../../battleminton/rules/contact.ts";
import { EVENTS } from "../../../battleminton/rules/events.ts";
import { afterAction, isRefusal, type RefereeAction } from "../../../battleminton/rules/refereeing.ts";
import { idOfSet } from "../../../battleminton/rules/tournament/sets.ts";
import type { Schemas } from "../../../client/index.ts";
import { stateOf } from "../battle-state.ts";
import { type Hit, setsWon } from "../events.ts";

type Battle = Schemas["Battle"];

export type PadAction =
  | { kind: "contact"; contact: Hit }
  /** Until the server has given a contact its id, that is the key of the tap that made it. */
  | { kind: "void"; contactId: string }
  | { kind: "finish" }
  | { kind: "reopen"; ending?: Ending }
  | { kind: "forfeit"; by: Side | "both" }
  | { kind: "clock"; command: ClockCommand };

export interface Tap {
  /** Its Idempotency-Key, and a contact's hit id. */
  key: string;
  battleId: string;
  action: PadAction;
  /** By the server's clock. */
  at: number;
  label: string;
}

/** A battle as the server last reported it. */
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
  standing: (Hit & { id: string; points: number })[];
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

/** The set that the server will make once it hears that this one is over, unless the match is. */
export function nextSetAfter({ battle, state }: Forecast): Battle | undefined {
  const { set, clock } = battle;
  if (!set || !isFinished(state) || state.forfeitedBy) return undefined;
  const won = setsWon(set.won, state);
  if (SIDES.some((side) => won[side] > set.bestOf / 2)) return undefined;
  return {
    ...battle,
    ...bySide((side) => ({ ...battle[side], score: 0 })),
    id: idOfSet(battle.id, set.number + 1),
    set: { ...set, number: set.number + 1, won },
    clock: clock && CLOCK_COMMANDS.reset(clock),
    version: 0,
    status: "live",
    winner: null,
    lastContact: null,
    finishedAt: null,
    ending: undefined,
    tally: undefined,
  };
}
