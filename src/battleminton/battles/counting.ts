// Counts contacts in their battle: each hit once, and in the order that they occurred.

import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { BATTLE_FULL, BRACKET_MOVED_ON, CONFIRMATION_NEEDED } from "../problems.ts";
import { type BattleState, isFinished, winnerOf } from "../rules/battle.ts";
import { isSameHit, type Report, withLateHit } from "../rules/hits.ts";
import { HOLD_REASONS, type HoldReason } from "../rules/hold-reasons.ts";
import { afterAction, isRefusal, type Refusal } from "../rules/refereeing.ts";
import { type BattleRow, sideOf, stateOf, viewContact, withState } from "./battles.rows.ts";
import type { Contact, NewContact } from "./battles.schemas.ts";
import { type Referee, saveBattle } from "./battles.ts";
import { recordDecision } from "./decisions.ts";
import { earliestMomentIn, instantOf, momentOf, problemFor } from "./refereeing.ts";

type ContactRow = Row<"Contact">;

const MAX_CONTACTS = 1_000_000;
/** A hit is compared with this many of the latest contacts, which needs no index of its own. */
const HITS_REMEMBERED = 2000;

export interface Uncounted {
  reason: HoldReason;
  problem: Problem;
}

export type Outcome = { contact: Contact; isDuplicate: boolean } | Uncounted;

export const reportOf = (hit: NewContact, scorer: string | undefined, keyId: string | null): Report => ({
  scorer: scorer ?? null,
  shuttlecockPart: hit.shuttlecockPart,
  bodyPart: hit.bodyPart,
  occurredAt: instantOf(hit.occurredAt) ?? null,
  source: hit.source ?? null,
  hitId: hit.hitId ?? null,
  keyId,
});

export const contactRowOf = (
  battle: BattleRow,
  hit: NewContact,
  record: Pick<ContactRow, "id" | "battleId" | "number" | "keyId" | "createdAt">,
): ContactRow => ({ ...reportOf(hit, sideOf(battle, hit), null), ...record, voided: false }) as ContactRow;

export const latestOf = (battle: BattleRow) => ({
  battleId: battle.id,
  number: { gt: battle.contactCount - HITS_REMEMBERED },
});

/** The battle's contacts that have the hit id of one of these. */
export async function earlierReports(source: Source, battle: BattleRow, hits: NewContact[]): Promise<ContactRow[]> {
  const hitIds = hits.flatMap(({ hitId }) => hitId ?? []);
  return hitIds.length === 0 ? [] : source.find("Contact", { where: { ...latestOf(battle), hitId: { in: hitIds } } });
}

/** An `occurredAt` from before the battle was created comes from a wrong clock, so it is not used for ordering. */
function placeInTime(battle: BattleRow, { occurredAt, createdAt }: ContactRow): number {
  const [said, arrived] = [Date.parse(occurredAt ?? createdAt), Date.parse(createdAt)];
  return said < earliestMomentIn(battle) ? arrived : Math.min(said, arrived);
}

/** One request's contacts in one battle, which are stored only once the tournament has allowed their result. */
class Count {
  state: BattleState;
  readonly added: ContactRow[] = [];
  readonly overtaken = new Set<ContactRow>();
  private decider: number | undefined;
  private stored: ContactRow[] | undefined;

  constructor(
    private readonly write: Write,
    private readonly battle: BattleRow,
  ) {
    this.state = stateOf(battle);
  }

  async add(row: ContactRow): Promise<Refusal | undefined> {
    const { battle, state: before } = this;
    const { scorer, points } = viewContact(battle, row);
    let after = afterAction(before, { kind: "contact", scorer, points }, momentOf(battle, row.occurredAt));
    const at = placeInTime(battle, row);
    // The order matters only where it decides who finished first.
    const mayBeLate = at < Date.parse(row.createdAt) && at < Date.parse(battle.finishedAt ?? row.createdAt);
    if (mayBeLate && (isRefusal(after) ? after === "finished" : isFinished(after))) {
      const replayed = withLateHit(before, { scorer, points, at }, await this.standingAfter(at));
      if (typeof replayed === "string") return replayed;
      after = replayed.state;
      for (const each of replayed.overtaken) this.overtaken.add(each.row);
    }
    if (isRefusal(after)) return after;
    if (isFinished(after) && (!isFinished(before) || winnerOf(after) !== winnerOf(before))) this.decider = row.number;
    this.state = after;
    this.added.push(row);
    return undefined;
  }

  private async standingAfter(at: number) {
    this.stored ??= await this.write.find("Contact", {
      where: { ...latestOf(this.battle), voided: false },
      orderBy: { number: "asc" },
    });
    return [...this.stored, ...this.added]
      .filter((row) => !this.overtaken.has(row) && placeInTime(this.battle, row) > at)
      .map((row) => ({ ...viewContact(this.battle, row), at: placeInTime(this.battle, row), row }));
  }

  asStored(row: ContactRow): ContactRow {
    return this.overtaken.has(row) ? { ...row, voided: true } : row;
  }

  /** Returns the reason for refusing, if later matches depend on the result that the battle had. */
  async save(referee: Referee): Promise<Uncounted | undefined> {
    const { write, battle } = this;
    const last = this.added.at(-1);
    if (!last) return undefined;
    const lastContact = JSON.stringify(viewContact(battle, last));
    try {
      await saveBattle(write, referee, battle, {
        ...withState(battle, this.state),
        contactCount: last.number,
        lastContact,
      });
    } catch (error) {
      if (!(error instanceof Problem && [BRACKET_MOVED_ON.code, CONFIRMATION_NEEDED.code].includes(error.code)))
        throw error;
      write.put("Battle", battle);
      const problem =
        error.code === BRACKET_MOVED_ON.code ? error : new Problem(BRACKET_MOVED_ON, HOLD_REASONS.laterBattle);
      return { reason: "laterBattle", problem };
    }
    for (const row of new Set([...this.added, ...this.overtaken])) write.put("Contact", this.asStored(row));
    if (this.decider) recordDecision(write, referee.caller, battle.id, "finish", this.decider);
    for (const { number } of this.overtaken) recordDecision(write, referee.caller, battle.id, "afterFinish", number);
    return undefined;
  }
}

/**
 * Returns what became of each hit, and the contacts that now come after the finish. Set `areNew` to skip the check for
 * duplicates.
 */
export async function countHits(
  write: Write,
  referee: Referee,
  battle: BattleRow,
  hits: NewContact[],
  areNew = false,
): Promise<{ outcomes: Outcome[]; overtaken: Contact[] }> {
  const earlier = areNew ? [] : await earlierReports(write, battle, hits);
  const count = new Count(write, battle);
  const results: ({ row: ContactRow; isDuplicate: boolean } | Uncounted)[] = [];
  for (const hit of hits) {
    const number = battle.contactCount + count.added.length + 1;
    const row = contactRowOf(battle, hit, {
      id: newId(),
      battleId: battle.id,
      number,
      keyId: referee.caller.id,
      createdAt: now(),
    });
    const first = row.hitId === null ? undefined : [...earlier, ...count.added].find((other) => isSameHit(row, other));
    const refusal = first ? undefined : await count.add(row);
    if (!first && !refusal && number > MAX_CONTACTS)
      throw new Problem(BATTLE_FULL, "A battle holds at most 1,000,000 contacts. Finish it and start another.");
    results.push(
      refusal
        ? { reason: refusal === "timeUp" ? refusal : "finished", problem: problemFor(refusal, count.state) }
        : { row: first ?? row, isDuplicate: Boolean(first) },
    );
  }
  const refused = await count.save(referee);
  const outcomes = results.map((result): Outcome => {
    if ("reason" in result) return result;
    if (refused && count.added.includes(result.row)) return refused;
    return { contact: viewContact(battle, count.asStored(result.row)), isDuplicate: result.isDuplicate };
  });
  return { outcomes, overtaken: refused ? [] : Array.from(count.overtaken, (row) => viewContact(battle, row)) };
}
