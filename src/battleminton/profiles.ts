// Records and ratings. None is stored: each is worked out from the battles when it is asked for.
import { byId } from "../platform/collections.ts";
import type { Source } from "../platform/database/source.ts";
import { keysOf } from "../platform/http/schemas.ts";
import { playedBy, resultsOf } from "./battles.rows.ts";
import { byBodyPart } from "./battles.schemas.ts";
import type { HeadToHead, PlayerProfile, Ranking } from "./players.schemas.ts";
import { playerRow } from "./players.ts";
import { type Contact, isScoringContact } from "./rules/contact.ts";
import { EVENTS, type EventId } from "./rules/events.ts";
import { ratingsOf } from "./rules/ratings.ts";
import { headToHead, NO_RECORD, recordsOf } from "./rules/records.ts";

async function nameFinder(source: Source, ids: string[]): Promise<(id: string) => string> {
  const players = byId(await source.prisma.player.findMany({ where: { id: { in: ids } } }));
  return (id) => players.get(id)?.name ?? "";
}

export const rankingsFor = (source: Source, event: EventId): Promise<Ranking[]> =>
  source.remember(`rankings ${event}`, async () => {
    const ratings = ratingsOf(await resultsOf(source, { event }));
    const nameOf = await nameFinder(
      source,
      ratings.map(({ player }) => player),
    );
    return ratings.map(({ player, ...rating }) => ({ event, playerId: player, name: nameOf(player), ...rating }));
  });

export async function opponentsOf(source: Source, id: string): Promise<HeadToHead[]> {
  await playerRow(source, id);
  const records = headToHead(id, await resultsOf(source, playedBy(id)));
  const nameOf = await nameFinder(source, [...records.keys()]);
  return [...records]
    .map(([playerId, record]) => ({ playerId, name: nameOf(playerId), ...record }))
    .sort((a, b) => b.played - a.played);
}

export async function getProfile(source: Source, id: string): Promise<PlayerProfile> {
  const { name } = await playerRow(source, id);
  const hits = byBodyPart(0);
  const ratings: Ranking[] = [];
  let contacts = 0;
  let scoring = 0;
  for (const event of keysOf(EVENTS)) {
    const kinds = await source.prisma.contact.groupBy({
      by: ["shuttlecockPart", "bodyPart"],
      where: {
        voided: false,
        OR: [
          { scorer: "west", battle: { event, westId: id } },
          { scorer: "east", battle: { event, eastId: id } },
        ],
      },
      _count: true,
    });
    for (const { _count: count, ...kind } of kinds) {
      const contact = kind as Contact;
      contacts += count;
      hits[contact.bodyPart] += count;
      if (isScoringContact(EVENTS[event], contact)) scoring += count;
    }
    ratings.push(...(await rankingsFor(source, event)).filter(({ playerId }) => playerId === id));
  }
  const record = recordsOf(await resultsOf(source, playedBy(id))).get(id) ?? NO_RECORD;
  return { id, name, record, contacts, accuracy: contacts > 0 ? scoring / contacts : null, hits, ratings };
}
