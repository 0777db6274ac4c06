import { type Audit, differences } from "../platform/audit.ts";
import { taskId } from "../platform/tasks.ts";
import { stateOf, viewContact, withState } from "./battles/battles.rows.ts";
import { lastContactOf } from "./battles/contacts.ts";
import { tally } from "./rules/battle.ts";
import { scopesOfBattle, tournamentScope } from "./scopes.ts";
import { DRAW_TASK, syncBattles } from "./tournaments/sync-battles.ts";

const battles: Audit<"Battle"> = {
  table: "Battle",
  scopes: scopesOfBattle,
  async repair(write, stored) {
    const { id } = stored;
    const contacts = await write.find("Contact", { where: { battleId: id }, orderBy: { number: "asc" } });
    const scores = tally(contacts.map((contact) => viewContact(stored, contact)));
    const derived = {
      ...withState(stored, { ...stateOf(stored), scores }),
      contactCount: contacts.at(-1)?.number ?? 0,
      lastContact: await lastContactOf(write, stored),
    };
    write.put("Battle", { ...derived, version: stored.version + 1 });
    return differences(`Battle ${id}`, stored, derived);
  },
};

const tournaments: Audit<"Tournament"> = {
  table: "Tournament",
  scopes: ({ id }) => [tournamentScope(id)],
  async repair(write, stored) {
    if (await write.get("Task", taskId(DRAW_TASK, stored.id))) return [];
    const derived = await syncBattles(write, stored, { restartAsHeavy() {}, fillsCourts: false });
    const battles = write
      .changesTo("Battle")
      .flatMap(({ before, after }) =>
        before && after
          ? differences(`Battle ${after.id}`, before, { ...after, version: before.version })
          : `Tournament ${stored.id}: match ${(before ?? after)?.matchNumber} ${before ? "has a battle too many" : "lacks a battle"}`,
      );
    return [...differences(`Tournament ${stored.id}`, stored, { ...derived, version: stored.version }), ...battles];
  },
};

export const BATTLEMINTON_AUDITS = [battles, tournaments];
