// A player's record. It is not stored: it is worked out from their battles, and each new result is added to it.

import type { Caller } from "../../identity/roles.ts";
import { chunks, groupBy } from "../../platform/collections.ts";
import { MAX_PARAMETERS } from "../../platform/database/model.ts";
import { RunningResults } from "../../platform/database/running-results.ts";
import { getMany, type Snapshot } from "../../platform/database/source.ts";
import { type Page, type Paging, pageOf } from "../../platform/http/paging.ts";
import { keysOf } from "../../platform/http/schemas.ts";
import {
  type BattleRow,
  type FinishedBattle,
  finishedBattles,
  inFinishingOrder,
  playedBy,
  resultOf,
} from "../battles/battles.rows.ts";
import { byBodyPart } from "../battles/battles.schemas.ts";
import { SIDES } from "../rules/battle.ts";
import { type Contact, isScoringContact } from "../rules/contact.ts";
import { EVENTS, type EventId } from "../rules/events.ts";
import { headToHead, type PlayerRecord, totalOf } from "../rules/records.ts";
import type { HeadToHead, PlayerProfile, Ranking } from "./players.schemas.ts";
import { playerRow, viewPlayer } from "./players.ts";
import { ratingsIn, viewRating } from "./ratings.ts";

interface Landed {
  contacts: number;
  scoring: number;
  hits: PlayerProfile["hits"];
}

/** A player's finished battles. */
interface Career {
  battleIds: Set<string>;
  opponents: Map<string, PlayerRecord>;
  landed: Landed;
}

const REMEMBERED_BATTLES = 500_000;
const CAREERS = new RunningResults<"Battle", Career>("Battle", REMEMBERED_BATTLES, ({ battleIds }) => battleIds.size);

/** Adds the contacts that the player has landed in these battles. */
async function countContacts(
  source: Snapshot,
  playerId: string,
  battles: Pick<BattleRow, "id" | "event" | "westId" | "eastId">[],
  landed: Landed,
): Promise<Landed> {
  for (const scorer of SIDES) {
    const onThisSide = battles.filter((battle) => battle[`${scorer}Id`] === playerId);
    for (const [event, own] of groupBy(onThisSide, (battle) => battle.event as EventId))
      for (const some of chunks(own, MAX_PARAMETERS)) {
        const kinds = await source.prisma.contact.groupBy({
          by: ["shuttlecockPart", "bodyPart"],
          where: { battleId: { in: some.map(({ id }) => id) }, scorer, voided: false },
          _count: true,
        });
        for (const { _count: count, ...kind } of kinds) {
          const contact = kind as Contact;
          landed.contacts += count;
          landed.hits[contact.bodyPart] += count;
          if (isScoringContact(EVENTS[event], contact)) landed.scoring += count;
        }
      }
  }
  return landed;
}

function careerOf(source: Snapshot, id: string): Promise<Career> {
  async function add(career: Career, battles: FinishedBattle[]): Promise<Career> {
    for (const battle of battles) career.battleIds.add(battle.id);
    headToHead(id, battles.map(resultOf), career.opponents);
    await countContacts(source, id, battles, career.landed);
    return career;
  }
  const landed = { contacts: 0, scoring: 0, hits: byBodyPart(0) };
  return CAREERS.get(
    source,
    id,
    async () =>
      add({ battleIds: new Set(), opponents: new Map(), landed }, await finishedBattles(source, playedBy(id))),
    async (career, changed) => {
      if (changed.some((battle) => career.battleIds.has(battle.id))) return false;
      await add(career, inFinishingOrder(changed.filter(({ westId, eastId }) => westId === id || eastId === id)));
      return true;
    },
  );
}

export async function listOpponents(source: Snapshot, id: string, paging: Paging): Promise<Page<HeadToHead>> {
  await playerRow(source, id);
  const records = Array.from((await careerOf(source, id)).opponents, ([playerId, record]) => ({ playerId, ...record }));
  const { items, nextCursor } = pageOf(
    records.sort((a, b) => b.played - a.played || (a.playerId < b.playerId ? -1 : 1)),
    paging,
  );
  const players = await getMany(
    source,
    "Player",
    items.map(({ playerId }) => playerId),
  );
  return { items: items.map((item) => ({ ...item, name: players.get(item.playerId)?.name ?? "" })), nextCursor };
}

export async function getProfile(source: Snapshot, caller: Caller | null, id: string): Promise<PlayerProfile> {
  const player = await playerRow(source, id);
  const career = await careerOf(source, id);
  const [record, landed] = [totalOf(career.opponents.values()), structuredClone(career.landed)];
  const unfinished = await source.find("Battle", {
    where: { OR: SIDES.map((side) => ({ [`${side}Id`]: id, finishedAt: null })) },
    select: ["event", "westId", "eastId"],
  });
  const { contacts, scoring, hits } = await countContacts(source, id, unfinished, landed);
  const ratings: Ranking[] = [];
  for (const event of keysOf(EVENTS)) {
    const rating = (await ratingsIn(source, event)).find((each) => each.player === id);
    if (rating) ratings.push(viewRating(rating, event, player.name));
  }
  return {
    ...viewPlayer(player, caller),
    record,
    contacts,
    accuracy: contacts > 0 ? scoring / contacts : null,
    hits,
    ratings,
  };
}
