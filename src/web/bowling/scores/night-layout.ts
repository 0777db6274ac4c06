// The score grid's rows for one night, in the order of its recaps: by lane pair, team and position.

import { seatsOf } from "../../../bowling/rules/season/lineups.ts";
import { inForce } from "../../../bowling/rules/season/timeline.ts";
import { groupBy } from "../../ui/grouping.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { longDate } from "../../ui/words.ts";
import { type LeagueData, rulesAt } from "../league.ts";
import { lanesName } from "../weeks.tsx";
import type { Row } from "./row-saving.ts";

type Match = Schemas["ExplainedMatch"];
type Side = Schemas["ExplainedSide"];

/** What is stored for one date. */
export interface NightScores {
  date: string;
  series: Schemas["Series"][];
  matches: Match[];
}

/** A row that is asked for although it has no series: one that the secretary added, or that has a draft. */
export interface ExtraRow extends Pick<Row, "squad" | "subFor"> {
  bowlerId: string;
}

type Line = Pick<Row, "member" | "squad" | "subFor" | "seat">;

/** One team's rows, or those of the bowlers without one. */
export interface Block {
  teamId: string | null;
  name: string;
  match?: Match;
  lines: Line[];
}

export interface Sheet {
  caption: string;
  blocks: Block[];
}

/** A newcomer's first series counts for their team even if it is earlier. */
export const teamThatNight = ({ teams }: Schemas["Member"], date: string): string | null =>
  (inForce(teams, date) ?? teams[0])?.teamId ?? null;

/** Two weeks on one date are squads 1 and 2. With one week, any squad's series counts in its matches. */
export const hasSquads = ({ nights }: LeagueData, date: string): boolean =>
  nights.filter((night) => night.date === date).length > 1;

export const sideIn = ({ matches }: NightScores, week?: number, teamId?: string | null): Side | undefined =>
  matches
    .filter((match) => match.week === week)
    .flatMap(({ teams }) => teams)
    .find((side) => side.teamId === teamId);

/** Each series, each extra row, and an empty row for every member in each squad that they have neither in. */
function linesOf(data: LeagueData, { date, series }: NightScores, extras: ExtraRow[]): Line[] {
  const weeks = data.nights.filter((night) => night.date === date);
  const rows = groupBy<ExtraRow, string>(
    [...extras, ...series.map(({ bowlerId, squad, teamId }) => ({ bowlerId, squad, subFor: teamId ?? undefined }))],
    ({ bowlerId }) => bowlerId,
  );
  const came = new Set(series.map(({ bowlerId }) => bowlerId));
  return data.members.flatMap((member) => {
    const own = rows.get(member.bowlerId) ?? [];
    const squads = weeks.length > 1 ? weeks.map((_, index) => index + 1) : came.has(member.bowlerId) ? [] : [1];
    return [...new Set([...squads, ...own.map(({ squad }) => squad)])]
      .sort((a, b) => a - b)
      .map((squad) => ({ member, squad, subFor: own.findLast((each) => each.squad === squad && each.subFor)?.subFor }));
  });
}

/** As on the recap: the first game's stated positions, and the roster in those that are open and after them. */
function inLineupOrder(lines: Line[], { week }: Match, side: Side, teamSize: number): Line[] {
  const { teamId, bowlers } = side;
  const ranks = new Map(bowlers.map(({ bowlerId }, index) => [bowlerId, index]));
  const rankOf = ({ member }: Line): number => ranks.get(member.bowlerId) ?? bowlers.length;
  const ranked = lines.toSorted((a, b) => rankOf(a) - rankOf(b) || a.squad - b.squad);
  const roster = [...new Set(ranked.map(({ member }) => member.bowlerId))].map(
    (id) => bowlers.find(({ bowlerId }) => bowlerId === id) ?? { bowlerId: id, scores: [] },
  );
  const placed = seatsOf(side, roster, teamSize).map((id) => ranked.find(({ member }) => member.bowlerId === id));
  return [
    ...placed.flatMap((line, position) => (line ? [{ ...line, seat: { week, teamId, position } }] : [])),
    ...ranked.filter((line) => !placed.includes(line)).map((line) => ({ ...line, seat: { week, teamId } })),
  ];
}

const captionOf = ({ lane, week, postponedTo }: Match, namesWeek: boolean): string =>
  [
    namesWeek && `Week ${week}`,
    lane ? `Lanes ${lanesName(lane)}` : "Bye",
    postponedTo && `postponed to ${longDate(postponedTo)}`,
  ]
    .filter(Boolean)
    .join(", ");

export function layOut(data: LeagueData, night: NightScores, extras: ExtraRow[]): Sheet[] {
  const { date, matches } = night;
  const bySquad = hasSquads(data, date);
  const left = new Set(linesOf(data, night, extras));
  const teamOf = ({ member, subFor }: Line): string | null => subFor ?? teamThatNight(member, date);
  const take = (isOwn: (line: Line) => boolean): Line[] => [...left].filter((line) => isOwn(line) && left.delete(line));

  // A roll-off has a team in several matches, and its rows go with the first.
  const sides = matches.flatMap((match) => match.teams.map((side) => ({ match, side })));
  const firsts = sides.filter(({ match, side }) => sideIn(night, match.week, side.teamId) === side);
  const paired = firsts.map(({ match, side }) => {
    const { teamId, name } = side;
    const isNamed = ({ member }: Line): boolean => side.bowlers.some(({ bowlerId }) => bowlerId === member.bowlerId);
    const isOwn = (line: Line): boolean => (teamOf(line) ? teamOf(line) === teamId : isNamed(line));
    const lines = take((line) => (!bySquad || line.squad === match.squad) && isOwn(line));
    return { teamId, name, match, lines: inLineupOrder(lines, match, side, rulesAt(data, date).teamSize) };
  });
  const unpaired = data.teams.map(({ id, name }) => ({ teamId: id, name, lines: take((line) => teamOf(line) === id) }));
  const rest = data.teams.length > 0 ? "Substitutes" : "Bowlers";
  const withLines = (blocks: Block[]): Block[] => blocks.filter(({ lines }) => lines.length > 0);
  return [
    ...[...groupBy(paired, ({ match }) => captionOf(match, bySquad))].map(([caption, blocks]) => ({ caption, blocks })),
    { caption: matches.length > 0 ? "Teams without a match" : "Teams", blocks: withLines(unpaired) },
    { caption: rest, blocks: withLines([{ teamId: null, name: rest, lines: [...left] }]) },
  ].filter(({ blocks }) => blocks.length > 0);
}
