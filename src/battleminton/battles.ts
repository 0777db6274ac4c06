import type { Caller } from "../identity/roles.ts";
import type { Snapshot, Source, Write } from "../platform/database/source.ts";
import { type Page, pageById } from "../platform/http/paging.ts";
import { nameKey } from "../platform/names.ts";
import { invalidField, Problem } from "../platform/problem.ts";
import {
  type BattleRow,
  battleRow,
  newBattleRow,
  playedBy,
  stateOf,
  viewBattle,
  withFinishTime,
} from "./battles.rows.ts";
import type { Battle, BattleChanges, BattleFilter, BattleOwner, NewBattle } from "./battles.schemas.ts";
import { followBattle, mustHaveWinner } from "./brackets.ts";
import { recordDecision } from "./decisions.ts";
import { playerNamed } from "./players.ts";
import { BATTLE_FINISHED, BATTLE_LEVEL } from "./problems.ts";
import { hasReachedPlayTo, isFinished, isLevel, type Side } from "./rules/battle.ts";
import { battleScope } from "./scopes.ts";

export const getBattle = async (source: Source, id: string): Promise<Battle> => viewBattle(await battleRow(source, id));

export async function getBattleOwner(source: Source, id: string): Promise<BattleOwner> {
  const { createdBy } = await battleRow(source, id);
  return { createdBy };
}

export function listBattles(
  source: Snapshot,
  { status, event, tournamentId, playerId, ...paging }: BattleFilter,
): Promise<Page<Battle>> {
  const filter = {
    event,
    tournamentId,
    ...(playerId && playedBy(playerId)),
    ...(status && { finishedAt: status === "live" ? null : { not: null } }),
  };
  return pageById(
    paging,
    (page) => source.prisma.battle.findMany({ ...page, where: { ...page.where, ...filter } }),
    viewBattle,
  );
}

/** A battle shows each name as its referee typed it. */
async function contestants(write: Write, west: string, east: string) {
  if (nameKey(west) === nameKey(east))
    throw invalidField("east", "is the same player as west; names that differ only in case or spacing are one player");
  const spelt = async (name: string) => ({ ...(await playerNamed(write, name)), name });
  return [await spelt(west), await spelt(east)] as const;
}

export async function startBattle(write: Write, caller: Caller, terms: NewBattle): Promise<Battle> {
  const players = await contestants(write, terms.west, terms.east);
  const battle = {
    ...newBattleRow(write.claimNewId(battleScope), terms, ...players),
    court: terms.court ?? caller.court,
    createdBy: caller.id,
  };
  write.put("Battle", battle);
  return viewBattle(battle);
}

/** Every change to a battle ends here, which gives it its next version and moves its tournament along. */
export async function saveBattle(write: Write, before: BattleRow, changed: BattleRow): Promise<Battle> {
  const after = withFinishTime({ ...changed, version: before.version + 1 });
  write.put("Battle", after);
  if (after.tournamentId) await followBattle(write, after.tournamentId, before, after);
  return viewBattle(after);
}

export async function finishBattle(write: Write, caller: Caller, id: string): Promise<Battle> {
  const battle = await battleRow(write, id);
  const state = stateOf(battle);
  if (isFinished(state)) return viewBattle(battle);
  if (isLevel(state.scores) && (await mustHaveWinner(write, battle)))
    throw new Problem(
      BATTLE_LEVEL,
      "An elimination battle can't finish level. Play on until someone leads, or record a forfeit.",
    );
  recordDecision(write, caller, id, "finish");
  return saveBattle(write, battle, { ...battle, called: true });
}

export function refuseIfFinished(battle: BattleRow): void {
  if (isFinished(stateOf(battle)))
    throw new Problem(
      BATTLE_FINISHED,
      "This battle has finished. To go on, reopen it or void the contact that ended it.",
    );
}

export async function forfeitBattle(write: Write, caller: Caller, id: string, by: Side): Promise<Battle> {
  const battle = await battleRow(write, id);
  refuseIfFinished(battle);
  recordDecision(write, caller, id, "forfeit");
  return saveBattle(write, battle, { ...battle, forfeitedBy: by });
}

export async function reopenBattle(write: Write, caller: Caller, id: string): Promise<Battle> {
  const battle = await battleRow(write, id);
  const state = stateOf(battle);
  if (hasReachedPlayTo(state))
    throw new Problem(BATTLE_FINISHED, `A player has reached ${battle.playTo}. Void a contact to reopen this battle.`);
  if (!isFinished(state)) return viewBattle(battle);
  recordDecision(write, caller, id, "reopen");
  return saveBattle(write, battle, { ...battle, called: false, forfeitedBy: null });
}

function refuseIfDrawn({ tournamentId }: BattleRow): void {
  if (tournamentId)
    throw new Problem(
      "in-use",
      "This battle belongs to a tournament, whose bracket decides who plays. Record a forfeit, or rename the player.",
    );
}

export async function correctBattle(write: Write, caller: Caller, id: string, changes: BattleChanges): Promise<Battle> {
  const before = await battleRow(write, id);
  const { court = before.court } = changes;
  if (court !== before.court) recordDecision(write, caller, id, "courtChange");
  if (changes.court !== undefined && !changes.west && !changes.east)
    return saveBattle(write, before, { ...before, court });
  refuseIfDrawn(before);
  const [west, east] = await contestants(write, changes.west ?? before.westName, changes.east ?? before.eastName);
  recordDecision(write, caller, id, "correction");
  return saveBattle(write, before, {
    ...before,
    court,
    westId: west.id,
    westName: west.name,
    eastId: east.id,
    eastName: east.name,
  });
}

export async function deleteBattle(write: Write, id: string): Promise<void> {
  const battle = await battleRow(write, id);
  refuseIfDrawn(battle);
  write.delete("Battle", battle);
}
