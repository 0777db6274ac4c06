import { byLawsOf, type LeagueRules, rulesOn } from "../../bowling/rules/season/by-laws.ts";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { counted } from "../ui/words.ts";

/** What every tab of a league's page needs. */
export interface LeagueData {
  league: Schemas["League"];
  teams: Schemas["Team"][];
  members: Schemas["Member"][];
  nights: Schemas["LeagueNight"][];
}

export interface TabProps extends LeagueData {
  /** The last part of the address, such as a bowler's id. */
  item?: string;
  isSecretary: boolean;
}

export async function loadLeague(id: string): Promise<LeagueData> {
  const [league, teams, members, nights] = await Promise.all([
    answerOf(api.GET("/v1/leagues/{id}", at(id))),
    allItems((page) => api.GET("/v1/leagues/{id}/teams", at(id, page))),
    allItems((page) => api.GET("/v1/leagues/{id}/members", at(id, page))),
    allItems((page) => api.GET("/v1/leagues/{id}/nights", at(id, page))),
  ]);
  return { league, teams, members: members.sort((a, b) => a.name.localeCompare(b.name)), nights };
}

export const firstSeasonOf = ({ id, earlierSeasons }: Schemas["League"]): string => earlierSeasons[0] ?? id;

/** `leagues` are in the order of their creation, as the API lists them. */
export const newestSeasonOf = (
  caller: Schemas["Caller"] | undefined,
  leagues: Schemas["League"][],
): Schemas["League"] | undefined => leagues.findLast((league) => firstSeasonOf(league) === caller?.firstSeasonId);

export const nameOf = ({ members }: LeagueData, bowlerId: string): string =>
  members.find((member) => member.bowlerId === bowlerId)?.name ?? "A former member";

export const teamNameOf = ({ teams }: LeagueData, teamId: string | null | undefined): string | undefined =>
  teams.find(({ id }) => id === teamId)?.name;

export const teamPath = ({ league }: LeagueData, teamId: string): string => `/leagues/${league.id}/teams/${teamId}`;

/** A team's bowlers or, with null, those who have none. */
export const lineupOf = ({ members }: LeagueData, teamId: string | null): Schemas["Member"][] =>
  members
    .filter((member) => member.teamId === teamId)
    .sort((a, b) => (String(a.rosterOrder) < String(b.rosterOrder) ? -1 : 1));

export const teamOptions = ({ teams }: LeagueData, none: string): [string, string][] => [
  ["", none],
  ...teams.map(({ id, name }): [string, string] => [id, name]),
];

/** The last week that was bowled, as opposed to one that only has a pre-bowl or two. */
export const latestNight = ({ nights }: LeagueData): Schemas["LeagueNight"] | undefined =>
  nights.findLast(({ isBowled }) => isBowled);

/** The first of the schedule that has not been bowled. */
export const comingNight = ({ nights }: LeagueData): Schemas["LeagueNight"] | undefined =>
  nights.find(({ isBowled }) => !isBowled);

export const nightNumbered = ({ nights }: LeagueData, number: number): Schemas["LeagueNight"] | undefined =>
  nights.find(({ week }) => week === number);

/** The league's own fields are its latest rules, which an earlier week may not have had. */
export const rulesAt = ({ league }: LeagueData, date: string): LeagueRules =>
  rulesOn(byLawsOf(league.amendments), date);

/** One team is enough to find a match, except in a roll-off, where it may have several. */
export const matchPath = (leagueId: string, week: number, [team, opponent]: { teamId: string }[]): string =>
  `/leagues/${leagueId}/schedule/${week}?team=${team?.teamId}${opponent ? `&opponent=${opponent.teamId}` : ""}`;

export const describeChanges = ({ gainedCount, lostCount }: Schemas["AwardChanges"]): string =>
  gainedCount + lostCount === 0
    ? "No awards changed."
    : `${counted(gainedCount, "award")} gained and ${lostCount} lost.`;

/** The league's own, and the shared ones. */
export const programsOpenTo = (league: Schemas["League"], programs: Schemas["AwardProgram"][]) =>
  programs.filter(({ ownerId }) => ownerId === null || ownerId === firstSeasonOf(league));
