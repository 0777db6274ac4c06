// Which battle a contact is for, when it is posted to a court. A late report must not score for the next pair.

import type { Caller } from "../../identity/roles.ts";
import { courtName } from "../../identity/rules/courts.ts";
import { ago, fromNow } from "../../platform/clock.ts";
import type { Source } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { type BattleRow, hasBegun, sideOf } from "../battles/battles.rows.ts";
import type { NewContact } from "../battles/battles.schemas.ts";
import { earlierReports, reportOf } from "../battles/counting.ts";
import { type Routed, refuseUnlessScored } from "../battles/posting.ts";
import { instantOf } from "../battles/refereeing.ts";
import { heldFinder, type Whereabouts, whereaboutsIn, whereaboutsOf } from "../held/holding.ts";
import { BATTLE_UNCLEAR, COURT_EMPTY } from "../problems.ts";
import { isSameHit, SAME_MOMENT_MS } from "../rules/hits.ts";
import { HOLD_REASONS, type HoldReason } from "../rules/hold-reasons.ts";
import { leftCourtAt } from "./calling.ts";
import { type Address, courtAt, LATEST_FIRST } from "./courts.ts";

/** How many of a court's latest battles a report may be about. */
const RECENT_BATTLES = 5;
/** For this long after a battle leaves its court, a contact without a time may still belong to it. */
const CHANGEOVER_MS = 30_000;

interface Call {
  where: Whereabouts;
  calledAt: string;
  /** Null while the battle is there. */
  leftAt: string | null;
}

async function latestCalls(source: Source, tournamentId: string, court: string): Promise<Call[]> {
  const query = {
    where: { tournamentId, court, calledAt: { not: null } },
    orderBy: LATEST_FIRST,
    take: RECENT_BATTLES,
  };
  const [battles, past] = await Promise.all([source.find("Battle", query), source.find("PastCall", query)]);
  const calls: Call[] = battles.map((battle) => ({
    where: whereaboutsIn(battle),
    calledAt: String(battle.calledAt),
    leftAt: leftCourtAt(battle),
  }));
  for (const { battleId, calledAt, leftAt } of past)
    calls.push({
      where: { ...((await whereaboutsOf(source, battleId)) as Whereabouts), court },
      calledAt: String(calledAt),
      leftAt,
    });
  return calls.sort((a, b) => b.calledAt.localeCompare(a.calledAt)).slice(0, RECENT_BATTLES);
}

const isPlayedBy = (battle: BattleRow | undefined, hit: NewContact): boolean => Boolean(battle && sideOf(battle, hit));

export async function routeFromCourt(
  source: Source,
  { caller, params }: { caller: Caller; params: Address },
  hits: NewContact[],
): Promise<Routed[]> {
  const [tournament, court] = await courtAt(source, params);
  const calls = await latestCalls(source, tournament.id, court);
  const nowhere = { tournamentId: tournament.id, battleId: null, court, westName: null, eastName: null };
  const reports = await Promise.all(
    calls.map(({ where: { battle } }) => (battle ? earlierReports(source, battle, hits) : [])),
  );
  const heldAlready = await heldFinder(source, caller, nowhere, hits);
  const current = calls.find(({ leftAt, where: { battle } }) => !leftAt && !battle?.waitsFor);
  const previous = calls.find(({ where }) => where.battleId !== current?.where.battleId);

  function held(hit: NewContact, where: Whereabouts, reason: HoldReason): Routed {
    const when = hit.occurredAt ? `was on ${courtName(court)} at ${hit.occurredAt}` : `is on ${courtName(court)}`;
    const problem =
      reason === "courtEmpty"
        ? new Problem(COURT_EMPTY, `No battle ${when}.`)
        : new Problem(BATTLE_UNCLEAR, HOLD_REASONS[reason]);
    return { hit, where, uncounted: { reason, problem } };
  }

  function callAt(at: string): Call | undefined {
    const call = calls.find(({ calledAt }) => calledAt <= at);
    return call?.leftAt && call.leftAt < at ? undefined : call;
  }

  const hasJustLeft = (call: Call | undefined): boolean =>
    (call?.leftAt ?? "") > ago(CHANGEOVER_MS) && !hasBegun(current?.where.battle as BattleRow);

  function route(hit: NewContact): Routed {
    refuseUnlessScored(hit);
    // A clock that is ahead of ours can't say which battle was on the court.
    const said = instantOf(hit.occurredAt);
    const at = said && said <= fromNow(SAME_MOMENT_MS) ? said : undefined;
    const reported = calls.find(({ where: { battle } }, index) =>
      reports[index]?.some(
        (row) => (!at || row.occurredAt) && isSameHit(row, reportOf(hit, battle && sideOf(battle, hit), caller.id)),
      ),
    );
    const earlier = at ? undefined : heldAlready(hit, nowhere);
    // Without a time, an earlier battle's hit id may be one that a restarted sensor uses again.
    const isRepeat = reported && (said || !current || reported === current || hasJustLeft(reported));
    if (isRepeat) return { hit, where: reported.where };
    if (earlier) return held(hit, nowhere, earlier.reason as HoldReason);
    const { where } = (at ? callAt(at) : current) ?? {};
    if (!where) return held(hit, nowhere, "courtEmpty");
    if (where.battle && !isPlayedBy(where.battle, hit)) return held(hit, nowhere, "otherBattle");
    const mayBePrevious = !at && hasJustLeft(previous) && (!hit.player || isPlayedBy(previous?.where.battle, hit));
    return reported || mayBePrevious ? held(hit, where, "changeover") : { hit, where };
  }
  return hits.map(route);
}
