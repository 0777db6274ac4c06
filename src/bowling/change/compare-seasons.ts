// What a write does to the seasons that it edits: their bowled matches, and the averages that next season took over.

import { byId } from "../../platform/collections.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import type { ChangeOptions } from "../change.ts";
import { withDatedEdits } from "../rules/season/dated-edits.ts";
import type { MovedMatch } from "../rules/season/moved.ts";
import { movedMatches, unmovedMatches } from "../rules/season/moved.ts";
import type { Season } from "../rules/season/season.ts";
import { carriedAverage } from "../rules/season/statistics.ts";
import type { LeagueRow } from "../store/leagues.ts";
import { nextSeasonsOf } from "../store/leagues.ts";
import { memberId } from "../store/members.ts";
import { hasSchedule } from "../store/schedule.ts";
import { leagueScope } from "../store/scopes.ts";
import { SEASON_TABLES } from "../store/season.ts";
import { beforeAndAfter } from "./before-and-after.ts";
import type { EnteringAverage, MovedCharge } from "./changes.schemas.ts";
import { compareCharges, leaguesWithEditedFees } from "./compare-charges.ts";
import { noteFinishedNights } from "./nights.ts";

export interface SeasonChanges {
  matches: (MovedMatch & { leagueId: string; leagueName: string })[];
  enteringAverages: EnteringAverage[];
  charges: MovedCharge[];
  /** An edit that has no date moves a bowled match, or its charges. */
  needsDate: boolean;
}

const leaguesIn = (write: Write, tables: readonly (typeof SEASON_TABLES)[number][]): string[] => [
  ...write.changesTo("League").flatMap(({ after }) => after?.id ?? []),
  ...tables.flatMap((table) =>
    write.changesTo(table).flatMap(({ before, after }) => (after ?? before)?.leagueId ?? []),
  ),
];

/** The members of a later season whose final average has changed, and is not the one that they entered with. */
async function averagesToCarry(
  source: Source,
  next: LeagueRow,
  before: Season,
  after: Season,
): Promise<EnteringAverage[]> {
  const was = new Map(before.members.map((member) => [member.bowlerId, carriedAverage(member, before.byLaws)]));
  const members = byId(await source.find("Member", { where: { leagueId: next.id } }));
  return after.members.flatMap((member) => {
    const { bowlerId, name } = member;
    const [carried, entered] = [carriedAverage(member, after.byLaws), members.get(memberId(next.id, bowlerId))];
    if (!entered || carried === was.get(bowlerId) || carried === entered.enteringAverage) return [];
    return {
      leagueId: next.id,
      leagueName: next.name,
      bowlerId,
      name,
      before: entered.enteringAverage,
      after: carried,
    };
  });
}

async function compareSeason(
  write: Write,
  options: ChangeOptions,
  id: string,
  hasUndatedEdits: boolean,
): Promise<SeasonChanges[]> {
  const league = await write.uncached.get("League", id);
  if (!league || !(await write.before.get("League", id))) return [];
  const [isScheduled, nextSeasons, book] = await Promise.all([
    hasSchedule(write.before, id),
    nextSeasonsOf(write.before, league),
    write.before.get("Book", id),
  ]);
  if (!isScheduled && nextSeasons.length === 0 && !book) return [];

  const { before, after, matchesIn } = await beforeAndAfter(write, id, options.restartAsHeavy);
  noteFinishedNights(write, league, before, after);
  const [was, is] = [matchesIn(before), matchesIn(after)];
  const names = new Map([...before.teams, ...after.teams].map((team) => [team.id, team.name]));
  const matches = movedMatches(was, is, names).map((match) => ({ leagueId: id, leagueName: league.name, ...match }));
  const offers = await Promise.all(nextSeasons.map((next) => averagesToCarry(write.uncached, next, before, after)));
  const mayChangePast = !hasUndatedEdits || options.from === "start" || options.teamFrom === "start";
  // What the dated edits would have moved by themselves needs no date.
  const dated = () => withDatedEdits(before, after, { rules: !!options.from, teams: !!options.teamFrom });
  const unexplained =
    mayChangePast || matches.length === 0 ? [] : options.isUndated ? was : unmovedMatches(was, matchesIn(dated()));
  const money = await compareCharges(write, options, league, {
    before,
    after,
    dated: mayChangePast ? undefined : options.isUndated ? () => before : dated,
  });
  const needsDate = money.needsDate || movedMatches(unexplained, is).length > 0;
  return [{ matches, enteringAverages: offers.flat(), charges: money.charges, needsDate }];
}

export async function compareSeasons(write: Write, options: ChangeOptions): Promise<SeasonChanges> {
  const withEditedFees = leaguesWithEditedFees(write);
  const ids = [...new Set([...leaguesIn(write, SEASON_TABLES), ...withEditedFees])];
  const withUndatedEdits = new Set(
    options.isUndated ? ids : [...leaguesIn(write, ["Team", "Member", "TeamAssignment"]), ...withEditedFees],
  );
  write.hold(ids.map(leagueScope));
  const all: SeasonChanges[] = [];
  for (const id of ids) all.push(...(await compareSeason(write, options, id, withUndatedEdits.has(id))));
  return {
    matches: all.flatMap(({ matches }) => matches),
    enteringAverages: all.flatMap(({ enteringAverages }) => enteringAverages),
    charges: all.flatMap(({ charges }) => charges),
    needsDate: all.some((each) => each.needsDate),
  };
}
