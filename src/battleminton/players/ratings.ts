// An event's ratings. None is stored: they are worked out from its battles, and each new result is added to them.

import { RunningResults } from "../../platform/database/running-results.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { type Page, type Paging, pageOf } from "../../platform/http/paging.ts";
import { invalidField } from "../../platform/problem.ts";
import { knownTimeZone, startOfDay } from "../../platform/time-zones.ts";
import { type FinishedBattle, finishedBattles, finishOf, inFinishingOrder, resultOf } from "../battles/battles.rows.ts";
import type { EventId } from "../rules/events.ts";
import type { Rating, Skills } from "../rules/ratings.ts";
import type { Ranking, RankingPeriod } from "./players.schemas.ts";

interface RatedEvent {
  skills: Skills;
  table: Rating[];
  battleIds: Set<string>;
  lastFinish: string;
}

const REMEMBERED_BATTLES = 2_000_000;
const RATED = new RunningResults<"Battle", RatedEvent>(
  "Battle",
  REMEMBERED_BATTLES,
  ({ battleIds }) => 100 + battleIds.size,
);

/** The instants from which, and until which, results count. */
type Span = { gte: string; lt: string };

const ALL_TIME: Span = { gte: "0000", lt: "9999" };

function spanOf({ from, to, timeZone = "UTC" }: RankingPeriod): Span {
  if (from && to && to < from) throw invalidField("to", "is before from");
  const place = { timeZone: knownTimeZone(timeZone) };
  return { gte: from ? startOfDay(place, from) : ALL_TIME.gte, lt: to ? startOfDay(place, to, 1) : ALL_TIME.lt };
}

export async function ratingsIn(source: Source, event: EventId, span = ALL_TIME): Promise<Rating[]> {
  // OpenSkill is 500 modules, which every command and worker would otherwise wait for.
  const { ratingsOf, skillsAfter } = await import("../rules/ratings.ts");
  const counts = (battle: FinishedBattle): boolean =>
    battle.event === event && span.gte <= (battle.finishedAt ?? "") && (battle.finishedAt ?? "") < span.lt;
  function add(rated: RatedEvent, battles: FinishedBattle[]): RatedEvent {
    const last = battles.at(-1);
    if (!last) return rated;
    for (const { id } of battles) rated.battleIds.add(id);
    const table = ratingsOf(skillsAfter(battles.map(resultOf), rated.skills));
    return Object.assign(rated, { table, lastFinish: finishOf(last) });
  }
  const { table } = await RATED.get(
    source,
    `${event} ${span.gte} ${span.lt}`,
    async () =>
      add(
        { skills: new Map(), table: [], battleIds: new Set(), lastFinish: "" },
        await finishedBattles(source, { event, finishedAt: span }),
      ),
    (rated, changed) => {
      const added = inFinishingOrder(changed.filter(counts));
      // A rating depends on the order of all the results before it.
      const changesThePast =
        changed.some(({ id }) => rated.battleIds.has(id)) ||
        added.some((battle) => finishOf(battle) < rated.lastFinish);
      if (!changesThePast) add(rated, added);
      return !changesThePast;
    },
  );
  return table;
}

export const viewRating = ({ player, ...rating }: Rating, event: EventId, name: string): Ranking => ({
  event,
  playerId: player,
  name,
  ...rating,
});

export async function listRankings(
  source: Source,
  event: EventId,
  query: Paging & RankingPeriod,
): Promise<Page<Ranking>> {
  const { items, nextCursor } = pageOf(await ratingsIn(source, event, spanOf(query)), query);
  const players = await getMany(
    source,
    "Player",
    items.map(({ player }) => player),
  );
  return {
    items: items.map((rating) => viewRating(rating, event, players.get(rating.player)?.name ?? "")),
    nextCursor,
  };
}
