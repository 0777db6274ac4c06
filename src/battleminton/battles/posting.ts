// Contacts as they come in, from a pad or from sensors. Each is counted, or else held for a referee.

import { groupBy } from "../../platform/collections.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { holdContacts, holdOvertaken, type Whereabouts, whereaboutsOf } from "../held/holding.ts";
import { BRACKET_MOVED_ON } from "../problems.ts";
import { HOLD_REASONS } from "../rules/hold-reasons.ts";
import { sideOf, viewBattle } from "./battles.rows.ts";
import type { NewContact, NewContacts, PostedContact, PostedContacts } from "./battles.schemas.ts";
import { getBattle, type Referee } from "./battles.ts";
import { countHits, type Outcome, type Uncounted } from "./counting.ts";

/** A hit with the battle that it is for, or with the reason why it can't be counted. */
export interface Routed {
  hit: NewContact;
  where: Whereabouts;
  uncounted?: Uncounted;
}

export function refuseUnlessScored({ scorer, player }: NewContact): void {
  if (!scorer && !player) throw invalidField("scorer", "is required, unless player names who scored");
}

export async function routeToBattle(source: Source, id: string, hits: NewContact[]): Promise<Routed[]> {
  const where = found(await whereaboutsOf(source, id), "battle", id);
  return hits.map((hit) => {
    refuseUnlessScored(hit);
    if (where.battle && !sideOf(where.battle, hit))
      throw invalidField(
        "player",
        `of ${hit.player} is not ${hit.scorer ? `on the ${hit.scorer} side of` : "in"} this battle`,
      );
    return { hit, where };
  });
}

const gone = (): Uncounted => ({
  reason: "battleGone",
  problem: new Problem(BRACKET_MOVED_ON, HOLD_REASONS.battleGone),
});

async function count(write: Write, { caller, restartAsHeavy }: Referee, routed: Routed[]): Promise<Outcome[]> {
  const outcomes = new Map<Routed, Outcome | undefined>();
  for (const [id, own] of groupBy(
    routed.filter(({ uncounted }) => !uncounted),
    ({ where }) => where.battleId,
  )) {
    // Read again, since the contacts of another battle may have changed it.
    const battle = id && (await write.get("Battle", id));
    if (!battle) continue;
    const referee: Referee = { caller, restartAsHeavy, refusesToStopBattles: battle.finishedAt !== null };
    const counted = await countHits(
      write,
      referee,
      battle,
      own.map(({ hit }) => hit),
    );
    for (const [index, each] of own.entries()) outcomes.set(each, counted.outcomes[index]);
    await holdOvertaken(write, caller, battle, counted.overtaken);
  }
  return routed.map((each) => each.uncounted ?? outcomes.get(each) ?? gone());
}

/** Holds the hits that were not counted, and returns the refusal for the first of them. */
async function holdTheRest(
  write: Write,
  { caller }: Referee,
  routed: Routed[],
  outcomes: Outcome[],
): Promise<Problem | undefined> {
  const rest = outcomes.flatMap((outcome, index) =>
    "reason" in outcome ? [{ ...(routed[index] as Routed), ...outcome }] : [],
  );
  if (!rest[0]) return undefined;
  await holdContacts(write, caller, rest);
  const { problem } = rest[0];
  return problem.reworded(`${problem.message} The contact was held for a referee.`);
}

export async function postContact(write: Write, referee: Referee, routed: Routed[]): Promise<PostedContact | Problem> {
  const outcomes = await count(write, referee, routed);
  const [outcome] = outcomes;
  if (!outcome || "reason" in outcome) return (await holdTheRest(write, referee, routed, outcomes)) as Problem;
  const battle = await getBattle(write, routed[0]?.where.battleId ?? "");
  return { ...outcome.contact, battle, duplicate: outcome.isDuplicate || undefined };
}

export async function postContacts(
  write: Write,
  referee: Referee,
  routed: Routed[],
  { upToFinish = true }: NewContacts,
): Promise<PostedContacts | Problem> {
  const outcomes = await count(write, referee, routed);
  const index = outcomes.findIndex((outcome) => "reason" in outcome);
  if (!upToFinish && index >= 0) {
    const { problem } = outcomes[index] as Uncounted;
    throw problem.reworded(
      `Contact ${index + 1} of ${routed.length} can't be counted, so none was recorded. ${problem.message}`,
    );
  }
  const refusal = await holdTheRest(write, referee, routed, outcomes);
  // Hits posted to a court may belong to several battles. The answer prefers the battle that was being played.
  const battles = routed.flatMap(({ where }) => where.battle ?? []);
  const shown = await write.get("Battle", (battles.find(({ finishedAt }) => !finishedAt) ?? battles[0])?.id ?? "");
  if (!shown) return refusal as Problem;
  return {
    contacts: outcomes.flatMap((outcome) => ("reason" in outcome || outcome.isDuplicate ? [] : outcome.contact)),
    battle: viewBattle(shown),
    leftOut: outcomes.flatMap((outcome, at): PostedContacts["leftOut"] =>
      "reason" in outcome
        ? [{ index: at, reason: outcome.reason }]
        : outcome.isDuplicate
          ? [{ index: at, reason: "duplicate" }]
          : [],
    ),
  };
}
