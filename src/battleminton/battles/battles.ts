import type { Caller } from "../../identity/roles.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import { type Page, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { nameKey } from "../../platform/names.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { courtByHand } from "../courts/calling.ts";
import { playerNamed } from "../players/players.ts";
import { battleScope } from "../scopes.ts";
import { followBattle, type SyncOptions } from "../tournaments/sync-battles.ts";
import { type BattleRow, battleRow, newBattleRow, playedBy, viewBattle } from "./battles.rows.ts";
import type { Battle, BattleChanges, BattleFilter, BattleOwner, NewBattle } from "./battles.schemas.ts";
import { recordDecision } from "./decisions.ts";

/** The request that changes a battle. */
export interface Referee extends SyncOptions {
  caller: Caller;
}

export const getBattle = async (source: Source, id: string): Promise<Battle> => viewBattle(await battleRow(source, id));

export async function getBattleOwner(source: Source, id: string): Promise<BattleOwner> {
  const { createdBy } = await battleRow(source, id);
  return { createdBy };
}

/** Written with NOT so that SQLite uses no index for it. Most battles are finished, and it would sort them all. */
const FINISHED = { NOT: { finishedAt: null } };

export async function listBattles(
  source: Snapshot,
  { status, event, tournamentId, playerId, order, ...paging }: BattleFilter,
): Promise<Page<Battle>> {
  const isByFinish = status === "finished" && order === "newestFirst";
  const filter = {
    // Written so that SQLite uses the index of finishing times, not that of events, where it is quicker.
    ...(event && (status === "live" || isByFinish ? { NOT: { event: { not: event } } } : { event })),
    tournamentId,
    ...(playerId && playedBy(playerId)),
  };
  const find = (wanted: object, orderBy: object[]) =>
    source.prisma.battle.findMany({ where: { AND: [filter, wanted] }, orderBy, take: rowsToFetch(paging) });
  if (isByFinish) {
    const [finishedAt, id] = readCursor(paging, "text", "text") ?? ["9999", ""];
    const earlier = { finishedAt: { lte: finishedAt }, OR: [{ finishedAt: { lt: finishedAt } }, { id: { lt: id } }] };
    return toPage(
      await find(earlier, [{ finishedAt: "desc" }, { id: "desc" }]),
      paging,
      (row) => [String(row.finishedAt), row.id],
      viewBattle,
    );
  }
  const [[from], isReversed] = [readCursor(paging, "text") ?? [], order === "newestFirst"];
  const wanted = {
    ...(from && { id: isReversed ? { lt: from } : { gt: from } }),
    ...(status && (status === "live" ? { finishedAt: null, waitsFor: null } : FINISHED)),
  };
  return toPage(await find(wanted, [{ id: isReversed ? "desc" : "asc" }]), paging, (row) => [row.id], viewBattle);
}

/** A battle shows each name as its referee typed it. */
async function contestants(write: Write, west: string, east: string) {
  if (nameKey(west) === nameKey(east))
    throw invalidField("east", "is the same player as west; names that differ only in case or spacing are one player");
  const spelt = async (name: string) => ({ ...(await playerNamed(write, name)), name });
  return [await spelt(west), await spelt(east)] as const;
}

export async function startBattle(write: Write, caller: Caller, newBattle: NewBattle): Promise<Battle> {
  const players = await contestants(write, newBattle.west, newBattle.east);
  const battle = {
    ...newBattleRow(write.claimNewId(battleScope), newBattle, ...players),
    court: newBattle.court ?? caller.court,
    createdBy: caller.id,
  };
  write.put("Battle", battle);
  return viewBattle(battle);
}

/** Every change to a battle ends here, which gives it its next version and moves its tournament along. */
export async function saveBattle(
  write: Write,
  referee: Referee,
  before: BattleRow,
  changed: BattleRow,
): Promise<Battle> {
  const after = { ...changed, version: before.version + 1 };
  write.put("Battle", after);
  if (!after.tournamentId) return viewBattle(after);
  await followBattle(write, after.tournamentId, before, after, referee);
  return getBattle(write, after.id);
}

function refuseIfDrawn({ tournamentId }: BattleRow): void {
  if (tournamentId)
    throw new Problem(
      "in-use",
      "This battle belongs to a tournament, whose bracket decides who plays. Change its list of players, record a forfeit, or rename the player.",
    );
}

export async function correctBattle(
  write: Write,
  referee: Referee,
  id: string,
  changes: BattleChanges,
): Promise<Battle> {
  const before = await battleRow(write, id);
  const moved = changes.court === undefined ? before : await courtByHand(write, before, changes.court);
  if (viewBattle(moved).court !== viewBattle(before).court) recordDecision(write, referee.caller, id, "courtChange");
  if (changes.court !== undefined && !changes.west && !changes.east) return saveBattle(write, referee, before, moved);
  refuseIfDrawn(before);
  const [west, east] = await contestants(write, changes.west ?? before.westName, changes.east ?? before.eastName);
  recordDecision(write, referee.caller, id, "correction");
  return saveBattle(write, referee, before, {
    ...moved,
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
  for (const held of await write.find("HeldContact", { where: { battleId: id } })) write.delete("HeldContact", held);
}
