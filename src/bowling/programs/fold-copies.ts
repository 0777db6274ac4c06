// A data migration. It turns the stored copies that hold a program's earlier criteria into dated amendments of that
// program.

import { firstSeasonOf } from "../../identity/grants.ts";
import { byId, groupBy } from "../../platform/collections.ts";
import type { Database } from "../../platform/database/database.ts";
import type { Write } from "../../platform/database/source.ts";
import type { ProgramTimeline } from "../rules/awards/dated-criteria.ts";
import type { LeagueRules } from "../rules/season/by-laws.ts";
import { amendRules } from "../rules/season/by-laws.ts";
import { amend, WHOLE_SEASON } from "../rules/season/timeline.ts";
import type { LeagueRow } from "../store/leagues.ts";
import {
  amendmentsOf,
  byLawsIn,
  earlierSeasonsOf,
  seasonsUsing,
  viewLeague,
  withAmendments,
} from "../store/leagues.ts";
import type { ProgramRow } from "../store/programs.ts";
import { firstRulesOf, timelinesOf, withTimelines } from "../store/programs.ts";
import { BOWLING } from "../store/scopes.ts";

/** What a season went by, in the stretches in which it used one of these programs. */
function timelineIn(season: LeagueRow, programs: Map<string, ProgramRow>): ProgramTimeline {
  const used = byLawsIn(season).flatMap(({ from, rules }) => {
    const program = programs.get(rules.programId);
    return program ? { from, value: firstRulesOf(program) } : [];
  });
  const fromTheStart = used.map((stretch, index) => (index === 0 ? { ...stretch, from: null } : stretch));
  return amend(fromTheStart, WHOLE_SEASON, (rules) => rules);
}

async function foldInto(write: Write, program: ProgramRow, candidates: ProgramRow[]): Promise<void> {
  const users = await seasonsUsing(write, program.id);
  const [leagues, seasons, programs] = [new Set(users.map(firstSeasonOf)), byId(users), byId([program])];
  for (const copy of candidates) {
    const own = await seasonsUsing(write, copy.id);
    if (own.length === 0 || !own.every((season) => leagues.has(firstSeasonOf(season)))) continue;
    programs.set(copy.id, copy);
    for (const season of own) seasons.set(season.id, season);
    write.delete("AwardProgram", copy);
  }
  if (programs.size === 1) return;
  const timelines = new Map(Array.from(seasons, ([id, season]) => [id, timelineIn(season, programs)]));
  write.put("AwardProgram", withTimelines(program, timelinesOf(program)(), timelines));
  const edit = (rules: LeagueRules) => (programs.has(rules.programId) ? { ...rules, programId: program.id } : rules);
  for (const season of seasons.values())
    write.put("League", withAmendments(season, amendRules(amendmentsOf(season), WHOLE_SEASON, edit)));
}

/** Every night keeps the criteria that it had, so no award is derived again. A copy that a league goes on with stays. */
export const foldProgramCopies = (database: Database): Promise<string[]> =>
  database.writeInBulk([BOWLING], async (write) => {
    const all = await write.find("AwardProgram", { where: {} });
    const seasons = await write.find("League", { where: {} });
    const followed = new Set(seasons.flatMap(earlierSeasonsOf));
    const inUse = new Set(seasons.filter(({ id }) => !followed.has(id)).map((season) => viewLeague(season).programId));
    const copies = groupBy(
      all.filter(({ id }) => !inUse.has(id)),
      ({ originId }) => originId,
    );
    for (const program of all.filter(({ id, originId }) => !originId || inUse.has(id)))
      await foldInto(write, program, copies.get(program.originId ?? program.id) ?? []);
    return [];
  });
