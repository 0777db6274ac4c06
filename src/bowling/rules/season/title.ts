// Who wins each part and the title, and the weeks that are paired by that.
import { rulesOn } from "./by-laws.ts";
import { addDays } from "./calendar.ts";
import { fixturesIn, type MatchResult } from "./matches.ts";
import { pairInOrder, partsOf, type Week } from "./schedule.ts";
import { isInLeague, type Season } from "./season.ts";
import { ORDERS, partOfWeek, partStandings, type TeamStanding, teamStandings } from "./standings.ts";

export interface Title {
  /** More than one team leads a part where they are level on points and no roll-off has decided it. */
  parts: { part: number; leaderIds: string[] }[];
  rollOffs: { week: number; standings: TeamStanding[] }[];
  /** Once the season is over, and one team is left. */
  championId: string | null;
}

/** The roll-off that ends the season is for the title. Any other settles a tie in its own part. */
const isForTitle = (weeks: Week[], week: Week): boolean => week.kind === "rollOff" && week === weeks.at(-1);

function rollOffTable({ byLaws }: Season, matches: MatchResult[], week: Week): TeamStanding[] {
  const own = matches.filter((match) => match.week === week.number);
  const teamIds = new Set(own.flatMap(({ teams }) => teams.map(({ teamId }) => teamId)));
  const teams = [...teamIds].map((id) => ({ id, adjustments: [] }));
  return teamStandings(teams, own, ORDERS[rulesOn(byLaws, week.date).rollOffBy]);
}

const winnersOf = (table: TeamStanding[]): string[] =>
  table.filter(({ place }) => place === 1).map(({ teamId }) => teamId);

function leadersOf(season: Season, matches: MatchResult[], part: number): string[] {
  const weeks = partsOf(season.weeks)[part - 1] ?? [];
  const settled = weeks
    .filter((week) => week.kind === "rollOff" && !isForTitle(season.weeks, week))
    .map((week) => winnersOf(rollOffTable(season, matches, week)))
    .findLast((winners) => winners.length > 0);
  const end = weeks.at(-1)?.date ?? "";
  const staying = new Set(season.teams.filter((team) => isInLeague(team, end)).map(({ id }) => id));
  const table = partStandings(season, matches, part).filter(({ teamId }) => staying.has(teamId));
  const most = table[0]?.pointsWon ?? 0;
  return settled ?? table.filter(({ pointsWon }) => most > 0 && pointsWon === most).map(({ teamId }) => teamId);
}

export function titleOf(season: Season, matches: MatchResult[]): Title {
  const { weeks } = season;
  const parts = partsOf(weeks).map((_, index) => ({
    part: index + 1,
    leaderIds: leadersOf(season, matches, index + 1),
  }));
  const rollOffs = weeks
    .filter(({ kind }) => kind === "rollOff")
    .map((week) => ({ week: week.number, standings: rollOffTable(season, matches, week) }));
  const final = rollOffs.find(({ week }) => week === weeks.at(-1)?.number)?.standings ?? [];
  const lastCounted = weeks.findLast(({ kind }) => kind !== "rollOff");
  const ending = fixturesIn(
    season,
    weeks.filter(({ number }) => number >= (lastCounted?.number ?? 0)),
  );
  const isOver =
    (matches.some(({ week }) => week === lastCounted?.number) || ending.some(({ isCarried }) => isCarried)) &&
    ending.every(
      ({ hasTakenPlace, isCarried, teamsAtMatch }) => hasTakenPlace || isCarried || teamsAtMatch.length === 1,
    );
  const [champion = null, rival] = new Set(
    isOver ? (final.length > 0 ? winnersOf(final) : parts.flatMap(({ leaderIds }) => leaderIds)) : [],
  );
  return { parts, rollOffs, championId: rival ? null : champion };
}

/** A position round's or a roll-off's pairings, from the matches before it. In a roll-off, everyone meets everyone. */
export function pairingsFromStandings(
  season: Season,
  matches: MatchResult[],
  week: Week,
  firstLane: number,
): Pick<Week, "pairings" | "byeTeamId"> {
  const earlier = matches.filter((match) => match.week < week.number);
  const part = partOfWeek(season.weeks, week.number - 1);
  const staying = new Set(season.teams.filter((team) => isInLeague(team, week.date)).map(({ id }) => id));
  if (week.kind !== "rollOff") {
    const table = partStandings(season, earlier, part, addDays(week.date, -1));
    return pairInOrder(
      table.map(({ teamId }) => teamId).filter((id) => staying.has(id)),
      firstLane,
    );
  }
  const leaders = isForTitle(season.weeks, week)
    ? titleOf(season, earlier).parts.flatMap(({ leaderIds }) => leaderIds)
    : leadersOf(season, earlier, part);
  const contenders = [...new Set(leaders)].filter((id) => staying.has(id));
  const pairs = contenders.flatMap((id, index) => contenders.slice(index + 1).map((other) => [id, other]));
  return { pairings: pairs.map((teamIds) => ({ lane: firstLane, teamIds })), byeTeamId: null };
}
