// What a referee does with the contacts that are held.

import type { Where } from "../../platform/database/query.ts";
import type { Queries, Source, Write } from "../../platform/database/source.ts";
import { nameKey } from "../../platform/names.ts";
import { found, invalidField, Problem, referenced } from "../../platform/problem.ts";
import type { BattleRow } from "../battles/battles.rows.ts";
import { sideOf } from "../battles/battles.rows.ts";
import type { Referee } from "../battles/battles.ts";
import { countHits, latestOf } from "../battles/counting.ts";
import { BATTLE_UNCLEAR } from "../problems.ts";
import { opponentOf, type Side } from "../rules/battle.ts";
import { isSameHit } from "../rules/hits.ts";
import type { Acceptance, HeldContact } from "./held.schemas.ts";
import { type HeldRow, holdOvertaken, storeHeld } from "./holding.ts";

export const heldRow = async (source: Queries, id: string): Promise<HeldRow> =>
  found(await source.get("HeldContact", id), "held contact", id);

const viewHeld = ({ westName, eastName, occurredAt, source, hitId, ...row }: HeldRow): HeldContact =>
  ({
    ...row,
    west: westName,
    east: eastName,
    occurredAt: occurredAt ?? undefined,
    source: source ?? undefined,
    hitId: hitId ?? undefined,
  }) as HeldContact;

export const listHeld = async (source: Source, where: Where<"HeldContact">): Promise<HeldContact[]> =>
  (await source.find("HeldContact", { where: { ...where, status: "open" }, orderBy: { id: "asc" } })).map(viewHeld);

/** The battle in which this contact would count if it were accepted. */
export async function battleFor(source: Source, held: HeldRow, { battleId }: Acceptance = {}): Promise<BattleRow> {
  const { tournamentId, westName, eastName } = held;
  if (battleId && battleId !== held.battleId) {
    const chosen = await source.get("Battle", battleId);
    return referenced(
      tournamentId && chosen?.tournamentId === tournamentId ? chosen : null,
      "battle of its tournament",
      "battleId",
    );
  }
  const own = held.battleId && (await source.get("Battle", held.battleId));
  if (own) return own;
  const pairOf = (...names: (string | null)[]): string => String(names.map((name) => nameKey(name ?? "")).sort());
  const open = await source.find("Battle", { where: { tournamentId, finishedAt: null }, orderBy: { id: "asc" } });
  const same = open.find((battle) => pairOf(battle.westName, battle.eastName) === pairOf(westName, eastName));
  if (same) return same;
  const cause = westName ? `${westName} and ${eastName} have no battle to play now` : "It was in no battle";
  throw new Problem(BATTLE_UNCLEAR, `${cause}. Choose the battle that it counts in.`);
}

/**
 * In another battle of the same players, the contact follows its scorer to either side. Otherwise it keeps its side.
 */
function sideIn(battle: BattleRow, held: HeldRow): Side {
  const sideNamed = (player: string | null): Side | undefined => (player ? sideOf(battle, { player }) : undefined);
  const scorer = held.scorer;
  const side = held.player || !scorer || held.reason === "changeover" ? undefined : sideNamed(held[`${scorer}Name`]);
  const opponent = scorer && held.reason === "battleGone" ? sideNamed(held[`${opponentOf(scorer)}Name`]) : undefined;
  const meant = sideNamed(held.player) ?? side ?? (opponent && opponentOf(opponent));
  if (!meant && (!scorer || (held.player && battle.id !== held.battleId)))
    throw invalidField("battleId", `is not a battle of ${held.player}`);
  return meant ?? (scorer as Side);
}

/** Whether the contact counts already, because its device sent it again or a referee restored it. */
async function isCounted(source: Source, battle: BattleRow, held: HeldRow, scorer: Side): Promise<boolean> {
  const { shuttlecockPart, bodyPart } = held;
  const alike = await source.find("Contact", {
    where: { ...latestOf(battle), voided: false, scorer, shuttlecockPart, bodyPart },
  });
  return alike.some(
    (row) => isSameHit(row, { ...held, scorer }) || (row.occurredAt ?? row.createdAt) === held.occurredAt,
  );
}

async function close(write: Write, held: HeldRow, status: HeldContact["status"]): Promise<HeldContact> {
  await storeHeld(write, [{ ...held, status }]);
  return viewHeld({ ...held, status });
}

export async function acceptHeld(
  write: Write,
  referee: Referee,
  id: string,
  acceptance?: Acceptance,
): Promise<HeldContact> {
  const held = await heldRow(write, id);
  if (held.status === "accepted") return viewHeld(held);
  const battle = await battleFor(write, held, acceptance);
  const scorer = sideIn(battle, held);
  if (!(await isCounted(write, battle, held, scorer))) {
    const { outcomes, overtaken } = await countHits(
      write,
      referee,
      battle,
      [{ ...viewHeld(held), scorer, player: undefined }],
      true,
    );
    if (outcomes[0] && "problem" in outcomes[0]) throw outcomes[0].problem;
    await holdOvertaken(write, referee.caller, battle, overtaken);
  }
  return close(write, held, "accepted");
}

export async function dismissHeld(write: Write, id: string): Promise<HeldContact> {
  const held = await heldRow(write, id);
  return held.status === "open" ? close(write, held, "dismissed") : viewHeld(held);
}
