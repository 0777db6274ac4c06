// A contact's answer is kept for a week, in case its request is repeated. Whole answers would be most of the database,
// so a receipt stores only what the request does not say. It refers to no row, since rows can change or be deleted.
import type { Receipt } from "../../platform/http/operation.ts";
import { timeOf } from "../../platform/ids.ts";
import { DEFAULT_POINTS } from "../rules/contact.ts";
import { type BattleRow, newBattleRow, toJson, viewBattle, viewContact } from "./battles.rows.ts";
import type { NewContact, PostedContact } from "./battles.schemas.ts";
import { contactRowOf } from "./counting.ts";

/** The fields in their stored order, separated by tabs, which no name contains. Add a new field at the end. */
const FIELDS = [
  "id",
  "number",
  "postedAt",
  "event",
  "version",
  "westId",
  "westName",
  "westScore",
  "eastId",
  "eastName",
  "eastScore",
  "points",
  "playTo",
  "tournamentId",
  "createdAt",
  "finishedAt",
  "court",
  "battleId",
  "needsWinner",
  "clock",
  "set",
  "waitsFor",
] as const;
type Field = (typeof FIELDS)[number];

const USUAL_POINTS = JSON.stringify(DEFAULT_POINTS);

/** An instant is stored as the milliseconds since an id was made, which is mostly 0. */
const since = (id: string, instant: string): number => Date.parse(instant) - timeOf(id);
const after = (id: string, milliseconds: string): string => new Date(timeOf(id) + Number(milliseconds)).toISOString();

/** A court's URL has no battle id, so the receipt of a contact posted there stores it. */
export const contactReceipt = (
  address: "battle" | "court",
): Receipt<PostedContact, { params: { id: string }; body: NewContact }> => ({
  pack({ id, number, createdAt, battle, duplicate }) {
    // A late contact may count in a battle that had ended already, in any way.
    const isPlain = !battle.ending || battle.ending === "playTo";
    if (duplicate || !isPlain) return null;
    const { west, east, finishedAt } = battle;
    const points = JSON.stringify(battle.points);
    const values: Record<Field, string | number | null> = {
      id,
      number,
      postedAt: since(id, createdAt),
      event: battle.event,
      version: battle.version,
      westId: west.playerId,
      westName: west.name,
      westScore: west.score,
      eastId: east.playerId,
      eastName: east.name,
      eastScore: east.score,
      points: points === USUAL_POINTS ? null : points,
      playTo: battle.playTo,
      tournamentId: battle.tournamentId,
      createdAt: since(battle.id, battle.createdAt),
      finishedAt: finishedAt && since(id, finishedAt),
      court: battle.court ?? null,
      battleId: address === "court" ? battle.id : null,
      needsWinner: battle.needsWinner ? 1 : null,
      clock: toJson(battle.clock),
      set: toJson(battle.set),
      waitsFor: battle.waitsFor ?? null,
    };
    return FIELDS.map((field) => values[field])
      .join("\t")
      .trimEnd();
  },

  unpack(receipt, { params, body }) {
    const values = receipt.split("\t");
    const stored = Object.fromEntries(FIELDS.map((field, at) => [field, values[at] ?? ""])) as Record<Field, string>;
    const { id, postedAt, finishedAt } = stored;
    const battleId = stored.battleId || params.id;
    const number = Number(stored.number);
    const battle: BattleRow = {
      ...newBattleRow(
        battleId,
        { event: stored.event },
        { id: stored.westId, name: stored.westName },
        { id: stored.eastId, name: stored.eastName },
      ),
      version: Number(stored.version),
      westScore: Number(stored.westScore),
      eastScore: Number(stored.eastScore),
      points: stored.points || USUAL_POINTS,
      playTo: Number(stored.playTo) || null,
      tournamentId: stored.tournamentId || null,
      createdAt: after(battleId, stored.createdAt),
      finishedAt: finishedAt ? after(id, finishedAt) : null,
      court: stored.court || null,
      needsWinner: Boolean(stored.needsWinner),
      clock: stored.clock || null,
      set: stored.set || null,
      waitsFor: (stored.waitsFor || null) as BattleRow["waitsFor"],
    };
    const contact = viewContact(
      battle,
      contactRowOf(battle, body, { id, battleId, number, keyId: null, createdAt: after(id, postedAt) }),
    );
    return { ...contact, battle: { ...viewBattle(battle), lastContact: contact } };
  },
});
