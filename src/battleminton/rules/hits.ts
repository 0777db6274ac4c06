// Hits as devices report them: some twice, and some late.
import { type BattleState, bySide, isFinished, needsDecider, type Side, tally } from "./battle.ts";
import { afterAction, isRefusal, type Refusal, withWalkover } from "./refereeing.ts";

/** Two devices' clocks may be this far apart. */
export const SAME_MOMENT_MS = 1000;

export interface Report {
  hitId: string | null;
  scorer: string | null;
  shuttlecockPart: string;
  bodyPart: string;
  occurredAt: string | null;
  source: string | null;
  keyId: string | null;
  /** When it arrived, once it is stored. */
  createdAt?: string;
}

/** No hit is reported before it happens. */
const cameBefore = ({ createdAt }: Report, { occurredAt }: Report): boolean =>
  Boolean(createdAt && occurredAt && Date.parse(createdAt) + SAME_MOMENT_MS < Date.parse(occurredAt));

/** The same hit id is not enough, since a device that restarts may use an id again. */
export function isSameHit(a: Report, b: Report): boolean {
  const isOneDevice = a.source === b.source && a.keyId === b.keyId;
  const apart = a.occurredAt && b.occurredAt ? Math.abs(Date.parse(a.occurredAt) - Date.parse(b.occurredAt)) : 0;
  return (
    a.hitId !== null &&
    !(!a.occurredAt && cameBefore(a, b)) &&
    !(!b.occurredAt && cameBefore(b, a)) &&
    (["hitId", "scorer", "shuttlecockPart", "bodyPart"] as const).every((field) => a[field] === b[field]) &&
    apart <= (isOneDevice ? 0 : SAME_MOMENT_MS)
  );
}

export interface TimedHit {
  scorer: Side;
  points: number;
  /** Milliseconds since 1970. */
  at: number;
}

/**
 * The battle as it would be if a hit had arrived before the `later` ones, which it has counted already. Those that
 * then come after the finish are `overtaken`. A referee's finish stands, and so does a walkover unless play ended first.
 */
export function withLateHit<Hit extends TimedHit>(
  battle: BattleState,
  hit: TimedHit,
  later: Hit[],
): { state: BattleState; overtaken: Hit[] } | Refusal {
  const since = tally(later.map((each) => ({ ...each, voided: false })));
  const scores = bySide((side) => battle.scores[side] - since[side]);
  const play = (before: BattleState, { scorer, points, at }: TimedHit) =>
    afterAction(before, { kind: "contact", scorer, points }, at);
  const first = play({ ...withWalkover(battle, null, hit.at), called: false, scores }, hit);
  if (isRefusal(first)) return first;
  let state = first;
  const overtaken: Hit[] = [];
  for (const each of later.toSorted((a, b) => a.at - b.at)) {
    const next = play(state, each);
    if (isRefusal(next)) overtaken.push(each);
    else state = next;
  }
  if (battle.called) state = { ...state, called: !needsDecider(state) };
  if (battle.walkover) state = withWalkover(state, battle.forfeitedBy as Side, hit.at);
  return { state: isFinished(battle) ? { ...state, clock: battle.clock } : state, overtaken };
}
