import type { Caller } from "../../identity/roles.ts";
import type { Snapshot, Source, Write } from "../../platform/database/source.ts";
import type { Page, Paging } from "../../platform/http/paging.ts";
import { readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { keysOf } from "../../platform/http/schemas.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { fingerprint } from "../../platform/secrets.ts";
import type { ProgramRules, ProgramTimeline } from "../rules/awards/dated-criteria.ts";
import { amendProgram, programAmendments } from "../rules/awards/dated-criteria.ts";
import { DEFAULT_SEASON_START, withTiersPlaced } from "../rules/awards/program.ts";
import { isSame } from "../rules/season/timeline.ts";
import { seasonsUsing } from "../store/leagues.ts";
import type { ProgramRow } from "../store/programs.ts";
import { BUILT_IN, firstRulesOf, programOn, programRow, timelinesOf, withTimelines } from "../store/programs.ts";
import { programScope } from "../store/scopes.ts";
import type { NewProgram, Program, ProgramChanges, Reach } from "./programs.schemas.ts";
import { checkCriteria } from "./programs.schemas.ts";
import { chooseSeasons, reachOf } from "./seasons.ts";

const MAX_AMENDMENTS = 200;

/** The program as it stands now, for the given season or else for a new one. */
function viewProgram(row: ProgramRow, leagueId?: string): Program {
  const timeline = timelinesOf(row)(leagueId);
  const amendments = programAmendments(timeline[0]?.value ?? firstRulesOf(row), timeline);
  return { ...programOn(row, timeline), ownerId: row.ownerId, amendments: amendments as Program["amendments"] };
}

export const getProgram = async (source: Source, id: string, leagueId?: string): Promise<Program> =>
  viewProgram(await programRow(source, id), leagueId);

/** A new program of the caller's, with another's criteria and amendments. */
export function addProgram(write: Write, caller: Caller, like: ProgramRow, name: string): Program {
  const row = {
    ...like,
    id: write.claimNewId(programScope),
    name,
    ownerId: caller.firstSeasonId,
    originId: null,
    lastEdit: null,
  };
  write.put("AwardProgram", row);
  return viewProgram(row);
}

export function createProgram(write: Write, caller: Caller, given: NewProgram): Program {
  const { name, seasonStart = DEFAULT_SEASON_START } = given;
  checkCriteria(given.criteria);
  const criteria = withTiersPlaced([], given.criteria);
  return addProgram(write, caller, withTimelines(BUILT_IN, [{ from: null, value: { seasonStart, criteria } }]), name);
}

/** The built-in program comes first. */
export async function listPrograms(source: Snapshot, paging: Paging): Promise<Page<Program>> {
  const after = readCursor(paging, "text");
  const stored = await source.find("AwardProgram", {
    where: { id: { gt: after?.[0] ?? "" } },
    orderBy: { id: "asc" },
    take: rowsToFetch(paging),
  });
  return toPage(
    [...(after ? [] : [BUILT_IN]), ...stored],
    paging,
    (row) => [row === BUILT_IN ? "" : row.id],
    (row) => viewProgram(row),
  );
}

function checked(timeline: ProgramTimeline): ProgramTimeline {
  if (timeline.length > MAX_AMENDMENTS)
    throw invalidField("from", `would be one date too many: a program changes on at most ${MAX_AMENDMENTS}`);
  for (const { from, value } of timeline) checkCriteria(value.criteria, from);
  return timeline;
}

export async function changeProgram(
  write: Write,
  id: string,
  { name, ...rules }: ProgramChanges,
  dated: { from?: string; leagueId?: string },
): Promise<Program & { reach: Reach }> {
  checkCriteria(rules.criteria ?? []);
  const [before, chosen] = [await programRow(write, id), await chooseSeasons(write.uncached, id, dated)];
  const timelineIn = timelinesOf(before);
  const shown = timelineIn(dated.leagueId).at(-1)?.value as ProgramRules;
  const sent = { ...shown, ...rules, criteria: withTiersPlaced(shown.criteria, rules.criteria ?? shown.criteria) };
  const lastEdit = fingerprint(JSON.stringify([dated.from, dated.leagueId, rules]));
  // A repeat of the last edit would be mistaken for a request to backdate the list, or to reorder its new tiers.
  const isRepeat = lastEdit === before.lastEdit;
  const isBackdating = dated.from && keysOf(rules).length > 0;

  const edited = new Map<ProgramTimeline, ProgramTimeline>();
  function timelineAfter(leagueId: string | undefined, isReached: boolean): ProgramTimeline {
    const old = timelineIn(leagueId);
    if (isReached && !edited.has(old)) edited.set(old, checked(amendProgram(old, chosen.when, shown, sent)));
    return (isReached && edited.get(old)) || old;
  }
  let row = { ...before, name: name ?? before.name };
  if (!isRepeat && (isBackdating || !isSame(shown, sent))) {
    const bySeason = new Map(
      chosen.users.map((each) => [each.id, timelineAfter(each.id, chosen.reached.includes(each))]),
    );
    row = withTimelines({ ...row, lastEdit }, timelineAfter(undefined, chosen.isForNewSeasons), bySeason);
  }
  write.put("AwardProgram", row);
  return { ...viewProgram(row, dated.leagueId), reach: reachOf(chosen) };
}

export async function deleteProgram(write: Write, id: string): Promise<void> {
  if ((await seasonsUsing(write, id)).length > 0)
    throw new Problem("in-use", "A league uses this program. Give the league another program first.");
  write.delete("AwardProgram", await programRow(write, id));
}
