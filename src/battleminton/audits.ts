import { type Audit, differences } from "../platform/audit.ts";
import { viewContact, withFinishTime } from "./battles.rows.ts";
import { battlesByMatch, redraw, withWinner } from "./brackets.ts";
import { lastContactOf } from "./contacts.ts";
import { tally } from "./rules/battle.ts";
import { scopesOfBattle, tournamentScope } from "./scopes.ts";

const battles: Audit<"Battle"> = {
  table: "Battle",
  scopes: scopesOfBattle,
  async repair(write, stored) {
    const { id } = stored;
    const contacts = await write.find("Contact", { where: { battleId: id }, orderBy: { number: "asc" } });
    const { west, east } = tally(contacts.map((contact) => viewContact(stored, contact)));
    const derived = withFinishTime({
      ...stored,
      westScore: west,
      eastScore: east,
      contactCount: contacts.at(-1)?.number ?? 0,
      lastContact: await lastContactOf(write, stored),
    });
    write.put("Battle", { ...derived, version: stored.version + 1 });
    return differences(`Battle ${id}`, stored, derived);
  },
};

const tournaments: Audit<"Tournament"> = {
  table: "Tournament",
  scopes: ({ id }) => [tournamentScope(id)],
  async repair(write, stored) {
    const { id } = stored;
    const drawing = async () => ({
      bracket: (await write.get("Bracket", id))?.matches,
      battles: [...(await battlesByMatch(write, id)).values()]
        .map((battle) => battle.id)
        .sort()
        .join(),
    });
    const before = await drawing();
    const derived = withWinner(stored, await redraw(write, stored));
    write.put("Tournament", { ...derived, version: stored.version + 1 });
    return differences(`Tournament ${id}`, { ...stored, ...before }, { ...derived, ...(await drawing()) });
  },
};

export const BATTLEMINTON_AUDITS = [battles, tournaments];
