// Which battle a contact is for, when it is posted to a court. A late report must not score for the next pair.
import { courtName } from "../../identity/rules/courts.ts";
import type { Source } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import type { BattleRow } from "../battles/battles.rows.ts";
import type { NewContact } from "../battles/battles.schemas.ts";
import { type Elsewhere, earlierReports } from "../battles/posting.ts";
import { instantOf } from "../battles/refereeing.ts";
import { COURT_EMPTY } from "../problems.ts";
import { type Address, courtAt, LATEST_FIRST } from "./courts.ts";

/** How many of a court's latest battles a report may be about. */
const RECENT_BATTLES = 5;

/** The battle that takes the contacts, and those of them that are not for it. */
export async function battleAt(
  source: Source,
  address: Address,
  contacts: NewContact[],
): Promise<[BattleRow, Elsewhere]> {
  const [{ id: tournamentId }, court] = await courtAt(source, address);
  const recent = await source.find("Battle", {
    where: { tournamentId, court, calledAt: { not: null } },
    orderBy: LATEST_FIRST,
    take: RECENT_BATTLES,
  });
  const reported = new Map<string | null | undefined, BattleRow>();
  for (const battle of recent)
    for (const { hitId } of await earlierReports(source, battle, contacts)) reported.set(hitId, battle);
  const current = recent.find(({ finishedAt, waitsFor }) => !finishedAt && !waitsFor);

  function battleOf({ hitId, occurredAt }: NewContact): BattleRow | undefined {
    const at = instantOf(occurredAt);
    const wasCalledBy = ({ calledAt }: BattleRow): boolean => !at || String(calledAt) <= at;
    return reported.get(hitId) ?? (recent[0] && wasCalledBy(recent[0]) ? current : recent.find(wasCalledBy));
  }
  const battles = contacts.map(battleOf);
  const battle =
    battles.find((each, index) => each && !each.finishedAt && !reported.has(contacts[index]?.hitId)) ??
    battles.find(Boolean);
  if (!battle) {
    const when = contacts[0]?.occurredAt
      ? `was on ${courtName(court)} at ${contacts[0].occurredAt}`
      : `is on ${courtName(court)}`;
    throw new Problem(COURT_EMPTY, `No battle ${when}, so nothing was recorded.`);
  }
  return [
    battle,
    contacts.map(({ hitId }, index) =>
      battles[index] === battle ? null : reported.has(hitId) ? "duplicate" : "otherBattle",
    ),
  ];
}
