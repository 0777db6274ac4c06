// Records and ratings. None is stored: each is worked out from the battles when it is asked for.

import { Memo } from "../../platform/database/memo.ts";
import { getMany, type Snapshot, type Source } from "../../platform/database/source.ts";
import { keysOf } from "../../platform/http/schemas.ts";
import { playedBy, resultsOf } from "../battles/battles.rows.ts";
import { byBodyPart } from "../battles/battles.schemas.ts";
import type { Side } from "../rules/battle.ts";
import { type Contact, isScoringContact } from "../rules/contact.ts";
import { EVENTS, type EventId } from "../rules/events.ts";
import type { Rating } from "../rules/ratings.ts";
import { headToHead, NO_RECORD, recordsOf } from "../rules/records.ts";
import { resultsScope } from "../scopes.ts";
import type { HeadToHead, PlayerProfile, Ranking } from "./players.schemas.ts";
import { playerRow } from "./players.ts";

async function nameFinder(source: Source, ids: string[]): Promise<(id: string) => string> {
  const players = await getMany(source, "Player", ids);
  return (id) => players.get(id)?.name ?? "";
}

const RATINGS = new Memo<Rating[]>(keysOf(EVENTS).length);

const ratingsIn = (source: Source, event: EventId): Promise<Rating[]> =>
  source.remember(RATINGS, event, [resultsScope(event)], async () => {
    // OpenSkill is 500 modules, which every command and worker would otherwise wait for.
    const { ratingsOf } = await import("../rules/ratings.ts");
    return ratingsOf(await resultsOf(source, { event }));
  });

const viewRating = ({ player, ...rating }: Rating, event: EventId, name: string): Ranking => ({
  event,
  playerId: player,
  name,
  ...rating,
});

export async function rankingsFor(source: Source, event: EventId): Promise<Ranking[]> {
  const ratings = await ratingsIn(source, event);
  const nameOf = await nameFinder(
    source,
    ratings.map(({ player }) => player),
  );
  return ratings.map((rating) => viewRating(rating, event, nameOf(rating.player)));
}

export async function opponentsOf(source: Source, id: string): Promise<HeadToHead[]> {
  await playerRow(source, id);
  const records = headToHead(id, await resultsOf(source, playedBy(id)));
  const nameOf = await nameFinder(source, [...records.keys()]);
  return [...records]
    .map(([playerId, record]) => ({ playerId, name: nameOf(playerId), ...record }))
    .sort((a, b) => b.played - a.played);
}

export async function getProfile(source: Snapshot, id: string): Promise<PlayerProfile> {
  const { name } = await playerRow(source, id);
  const hits = byBodyPart(0);
  const ratings: Ranking[] = [];
  let contacts = 0;
  let scoring = 0;
  for (const event of keysOf(EVENTS)) {
    // One query for both sides would go through everyone's contacts.
    const landed = (scorer: Side) =>
      source.prisma.contact.groupBy({
        by: ["shuttlecockPart", "bodyPart"],
        where: {
          voided: false,
          scorer,
          battle: { event, [`${scorer}Id`]: id },
        },
        _count: true,
      });
    for (const { _count: count, ...kind } of [...(await landed("west")), ...(await landed("east"))]) {
      const contact = kind as Contact;
      contacts += count;
      hits[contact.bodyPart] += count;
      if (isScoringContact(EVENTS[event], contact)) scoring += count;
    }
    const rating = (await ratingsIn(source, event)).find(({ player }) => player === id);
    if (rating) ratings.push(viewRating(rating, event, name));
  }
  const record = recordsOf(await resultsOf(source, playedBy(id))).get(id) ?? NO_RECORD;
  return { id, name, record, contacts, accuracy: contacts > 0 ? scoring / contacts : null, hits, ratings };
}
