// Each bowler's games and pins in every league, season by season. A season is that of the league's award program.

import { today } from "../../platform/clock.ts";
import { groupBy } from "../../platform/collections.ts";
import { getMany, type Source, type Write } from "../../platform/database/source.ts";
import { type Page, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { averageOf, NO_PINFALL, type Pinfall, plusPinfall } from "../rules/season/averages.ts";
import { addDays, BEFORE_THE_SEASON, seasonOf, THE_END, THE_START } from "../rules/season/calendar.ts";
import { netAdjustmentsOf } from "../store/adjustments.ts";
import { loadAwardSettings } from "../store/award-settings.ts";
import { membersOf, saveMembers } from "../store/members.ts";
import { type BowlerYear, OFFICIAL_GAMES, type OnDate, type YearbookEntry } from "./association.schemas.ts";

const DAYS_IN_A_SEASON = 366;

type Bowled = Pinfall & { bowlerId: string; leagueId: string; contestDate: string };

async function firstNightOf(source: Source, leagueId: string): Promise<string> {
  const where = { leagueId };
  const [[series], [week]] = await Promise.all([
    source.find("Series", { where, select: ["contestDate"], orderBy: { contestDate: "asc" }, take: 1 }),
    source.find("Week", { where, orderBy: { date: "asc" }, take: 1 }),
  ]);
  return series?.contestDate ?? week?.date ?? today();
}

/** These bowlers' series and adjustments. A date leaves out those that are too far off to be in its season. */
async function bowledBy(source: Source, bowlerIds: string[], date: string | undefined): Promise<Bowled[]> {
  // A pre-bowl or a make-up may be bowled up to a season away from its night.
  const reach = 2 * DAYS_IN_A_SEASON;
  const bowledOn = date ? { gte: addDays(date, -reach), lte: addDays(date, reach) } : { gte: THE_START, lte: THE_END };
  const series = await source.find("Series", {
    where: { bowlerId: { in: bowlerIds }, bowledOn },
    select: ["bowlerId", "leagueId", "contestDate", "pins", "gamesBowled"],
  });
  const bowled: Bowled[] = series.map((row) => ({ ...row, games: row.gamesBowled }));
  for (const [memberId, adjustments] of await netAdjustmentsOf(source, bowlerIds)) {
    const [leagueId = "", bowlerId = ""] = memberId.split(".");
    for (const { date: day, pins, games } of adjustments)
      bowled.push({
        bowlerId,
        leagueId,
        pins,
        games,
        contestDate: day === BEFORE_THE_SEASON ? await firstNightOf(source, leagueId) : day,
      });
  }
  return bowled;
}

function figuresOf(parts: Pinfall[]) {
  const pinfall = parts.reduce(plusPinfall, NO_PINFALL);
  return { ...pinfall, average: averageOf(pinfall) ?? 0, official: pinfall.games >= OFFICIAL_GAMES };
}

/** By bowler: the season of a date or, without one, every season, oldest first. No-tap games stay out. */
export async function yearsOf(source: Source, bowlerIds: string[], date?: string): Promise<Map<string, BowlerYear[]>> {
  const bowled = await bowledBy(source, bowlerIds, date);
  const leagues = await getMany(
    source,
    "League",
    bowled.map(({ leagueId }) => leagueId),
  );
  const awardSettings = await loadAwardSettings(source, [...leagues.keys()]);
  const counted = bowled.flatMap((each) => {
    const { noTap, program } = awardSettings.on(each);
    const season = seasonOf(each.contestDate, program.seasonStart);
    return noTap || (date && season !== seasonOf(date, program.seasonStart)) ? [] : [{ ...each, season }];
  });

  function yearFrom(rows: typeof counted): BowlerYear[] {
    const own = Array.from(
      groupBy(rows, ({ leagueId }) => leagueId),
      ([leagueId, parts]) => ({
        leagueId,
        leagueName: leagues.get(leagueId)?.name ?? "",
        ...figuresOf(parts),
      }),
    ).filter(({ games }) => games > 0);
    const inOrder = own.sort((a, b) => (a.leagueId < b.leagueId ? -1 : 1));
    return own.length > 0 ? [{ season: rows[0]?.season ?? "", ...figuresOf(own), leagues: inOrder }] : [];
  }
  return new Map(
    Array.from(
      groupBy(counted, ({ bowlerId }) => bowlerId),
      ([bowlerId, rows]) => [
        bowlerId,
        [...groupBy(rows, ({ season }) => date ?? season).values()]
          .flatMap(yearFrom)
          .sort((a, b) => a.season.localeCompare(b.season)),
      ],
    ),
  );
}

/** Those with a game in the season, in the order in which they were put on record. */
export async function listYearbook(
  source: Source,
  { date = today(), ...paging }: OnDate,
): Promise<Page<YearbookEntry>> {
  const entries: YearbookEntry[] = [];
  let [after] = readCursor(paging, "text") ?? [""];
  for (let isLast = false; !isLast && entries.length < rowsToFetch(paging); ) {
    const bowlers = await source.find("Bowler", {
      where: { id: { gt: after } },
      orderBy: { id: "asc" },
      take: rowsToFetch(paging),
    });
    const years = await yearsOf(
      source,
      bowlers.map(({ id }) => id),
      date,
    );
    for (const { id, name, memberNumber } of bowlers) {
      const [year] = years.get(id) ?? [];
      if (year) entries.push({ bowlerId: id, bowlerName: name, memberNumber, ...year });
      after = id;
    }
    isLast = bowlers.length < rowsToFetch(paging);
  }
  return toPage(
    entries,
    paging,
    ({ bowlerId }) => [bowlerId],
    (entry) => entry,
  );
}

/** Gives each member who has no entering average their official composite of the season before the league's first night. */
export async function takeEnteringAverages(write: Write, leagueId: string) {
  const members = (await membersOf(write, leagueId)).filter(({ enteringAverage }) => enteringAverage === null);
  const ids = members.map(({ bowlerId }) => bowlerId);
  const first = await firstNightOf(write, leagueId);
  const yearBefore = `${Number(first.slice(0, 4)) - 1}${first.slice(4).replace("02-29", "02-28")}`;
  const [years, bowlers] = [await yearsOf(write.uncached, ids, yearBefore), await getMany(write, "Bowler", ids)];
  const taken = members.flatMap((member) => {
    const [year] = years.get(member.bowlerId) ?? [];
    return year?.official ? [{ member: { ...member, enteringAverage: year.average }, year }] : [];
  });
  await saveMembers(
    write,
    taken.map(({ member }) => member),
  );
  return {
    items: taken.map(({ member, year }) => ({
      ...member,
      name: bowlers.get(member.bowlerId)?.name ?? "",
      games: year.games,
    })),
  };
}
