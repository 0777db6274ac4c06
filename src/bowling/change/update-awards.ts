// Finds the bowlers whose averages and awards a write's edits can have changed, and updates those.

import { chunks } from "../../platform/collections.ts";
import type { Row, Table } from "../../platform/database/model.ts";
import type { Where } from "../../platform/database/query.ts";
import type { Change, Write } from "../../platform/database/source.ts";
import { exists, versionsOf } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { fingerprint } from "../../platform/secrets.ts";
import { bowlersIn } from "../access.ts";
import { programsIn } from "../rules/season/by-laws.ts";
import { seasonOf, THE_END, THE_START } from "../rules/season/calendar.ts";
import { isSame } from "../rules/season/timeline.ts";
import type { AwardSettings, LeaguesAwardSettings } from "../store/award-settings.ts";
import { loadAwardSettings } from "../store/award-settings.ts";
import type { AwardRow } from "../store/awards.ts";
import { loadCareers } from "../store/careers.ts";
import { byLawsIn, seasonsUsing } from "../store/leagues.ts";
import { BUILT_IN } from "../store/programs.ts";
import { bowlerScope, leagueScope, programScope } from "../store/scopes.ts";
import type { Derived } from "./derive-awards.ts";
import { deriveAwards, refuseCrowdedSeries, storeDerived } from "./derive-awards.ts";

const MAX_NEW_AWARDS = 200_000;
/** Limits how many bowlers' careers are in memory at once. */
const BOWLERS_AT_A_TIME = 200;

/** The bowlers whose own facts were edited, and the first day of bowling that this can affect. */
async function editedBowlers(write: Write): Promise<{ ids: string[]; from: string }> {
  const sides = <R>({ before, after }: Change<R>): R[] => [before, after].filter((row) => row !== null);
  const edited = <T extends Table>(table: T, ...columns: (keyof Row<T>)[]): Change<Row<T>>[] =>
    write
      .changesTo(table)
      .filter(({ before, after }) => columns.some((column) => before?.[column] !== after?.[column]));
  const isUpdate = ({ before, after }: Change<unknown>): boolean => !!before && !!after;
  const series = write.changesTo("Series").flatMap(sides);
  const fromTheStart = [
    ...edited("Bowler", "birthDate", "gender")
      .filter(isUpdate)
      .flatMap(({ after }) => after?.id ?? []),
    ...[
      ...edited("Member", "enteringAverage").filter(isUpdate).flatMap(sides),
      ...write.changesTo("Adjustment").flatMap(sides),
      ...edited("Award", "bowlerId", "bowledOn").flatMap(sides),
    ].flatMap(({ bowlerId }) => bowlerId ?? []),
  ];
  const first = [...new Set(series.map(({ bowledOn }) => bowledOn))].sort()[0] ?? THE_END;
  // A pre-bowl that is held back goes by the series that were bowled after it.
  const { holdsPreBowls } = await loadAwardSettings(write.uncached, [
    ...new Set(series.map(({ leagueId }) => leagueId)),
  ]);
  return {
    ids: [...new Set([...fromTheStart, ...series.map(({ bowlerId }) => bowlerId)])],
    from: fromTheStart.length > 0 || holdsPreBowls ? THE_START : first,
  };
}

/** The seasons whose rules or program were edited. Their programs are locked, so that none changes meanwhile. */
async function seasonsWithEditedSettings(write: Write): Promise<string[]> {
  const leagues = write
    .changesTo("League")
    .filter(({ before, after }) => after && before?.amendments !== after.amendments);
  const used = leagues.flatMap(({ after }) => (after ? byLawsIn(after) : [])).flatMap(({ rules }) => programsIn(rules));
  write.hold(used.filter((id) => id !== BUILT_IN.id).map(programScope));
  const ids = leagues.flatMap(({ before }) => before?.id ?? []);
  for (const { before, after } of write.changesTo("AwardProgram"))
    if (
      before &&
      after &&
      (["criteria", "seasonStart", "amendments"] as const).some((column) => before[column] !== after[column])
    )
      ids.push(...(await seasonsUsing(write.uncached, after.id)).map(({ id }) => id));
  return [...new Set(ids)];
}

/** The settings that decide what is earned. Names are not among them. */
const substanceOf = ({
  program: { id, originId, seasonStart, criteria },
  establishGames,
  noTap,
  preBowlsCount,
}: AwardSettings): unknown => [
  [originId ?? id, seasonStart, establishGames, noTap, preBowlsCount],
  criteria.map(({ name: _, ...conditions }) => conditions),
];

/** An award's name and season follow from its program. Neither needs any score to be read. */
async function relabelAwards(write: Write, awardSettings: LeaguesAwardSettings, where: Where<"Award">): Promise<void> {
  for (const award of await write.uncached.find("Award", { where })) {
    const { criteria, seasonStart } = awardSettings.on(award).program;
    const { name } = criteria.find(({ code }) => code === award.code) ?? award;
    const label = award.source === "scores" ? { name } : { season: seasonOf(award.bowledOn, seasonStart) };
    write.replace("Award", award, { ...award, ...label });
  }
}

/** Returns the members of those seasons in which the new settings can change an award. */
async function applyAwardSettings(write: Write, leagueIds: string[]): Promise<string[]> {
  write.hold(leagueIds.map(leagueScope));
  const [before, after] = await Promise.all([
    loadAwardSettings(write.before, leagueIds),
    loadAwardSettings(write.uncached, leagueIds),
  ]);
  const moved = leagueIds.map(async (leagueId) => {
    const pairs = [...before.datesIn(leagueId), ...after.datesIn(leagueId)].sort().map((contestDate) => ({
      contestDate,
      was: before.on({ leagueId, contestDate }),
      is: after.on({ leagueId, contestDate }),
    }));
    const renamed = pairs.flatMap(({ was, is }) =>
      is.program.criteria.filter(({ code, name }) =>
        was.program.criteria.some((old) => old.code === code && old.name !== name),
      ),
    );
    if (renamed.length > 0)
      await relabelAwards(write, after, { leagueId, code: { in: renamed.map(({ code }) => code) }, revokedAt: null });
    if (pairs.some(({ was, is }) => was.program.seasonStart !== is.program.seasonStart))
      await relabelAwards(write, after, { leagueId, source: { not: "scores" } });

    const first = pairs.find(({ was, is }) => !isSame(substanceOf(was), substanceOf(is)));
    const since = first && { leagueId, contestDate: { gte: first.contestDate } };
    const isBowled =
      since && ((await exists(write.uncached, "Series", since)) || (await exists(write.uncached, "Award", since)));
    return isBowled ? leagueId : [];
  });
  return [...new Set(await bowlersIn(write.uncached, (await Promise.all(moved)).flat()))];
}

/** What an earlier run of a request derived for each bowler, with the version of all that it was derived from. */
const EARLIER_RUNS = new WeakMap<object, Map<string, { version: string; derived: Derived }>>();

/**
 * A shared program has thousands of bowlers, and some will bowl while its change is being worked out. The write then
 * runs again, and this works out only those bowlers a second time.
 */
async function* deriveOnce(write: Write, request: object, bowlerIds: string[]): AsyncGenerator<Derived> {
  const known = EARLIER_RUNS.get(request) ?? new Map<string, { version: string; derived: Derived }>();
  EARLIER_RUNS.set(request, known);
  const edits = fingerprint(JSON.stringify([write.changesTo("League"), write.changesTo("AwardProgram")]));
  const scopeVersion = await versionsOf(write.before, bowlerIds.map(bowlerScope));
  const versionOf = (id: string): string => `${edits} ${scopeVersion(bowlerScope(id))}`;
  const stale = bowlerIds.filter((id) => known.get(id)?.version !== versionOf(id));
  for await (const derived of deriveEach(write, stale, THE_START))
    known.set(derived.bowlerId, { version: versionOf(derived.bowlerId), derived });
  for (const id of bowlerIds) yield known.get(id)?.derived as Derived;
}

async function* deriveEach(write: Write, bowlerIds: string[], from: string): AsyncGenerator<Derived> {
  let newAwards = 0;
  for (const some of chunks(bowlerIds, BOWLERS_AT_A_TIME))
    for (const career of await loadCareers(write.uncached, some, from)) {
      const derived = deriveAwards(career);
      refuseCrowdedSeries(derived);
      newAwards += derived.awards.filter(({ before }) => !before).length;
      if (newAwards > MAX_NEW_AWARDS)
        throw new Problem(
          "too-large",
          `This would give over ${MAX_NEW_AWARDS.toLocaleString("en")} awards at once, which is the limit. Nothing was saved. Import or change less at a time.`,
        );
      yield derived;
    }
}

/** Returns whether some league's award settings have changed for nights that it has bowled. */
export async function updateAwards(write: Write, request: object): Promise<boolean> {
  const edited = await editedBowlers(write);
  const seasons = await seasonsWithEditedSettings(write);
  const members = seasons.length > 0 ? await applyAwardSettings(write, seasons) : [];
  const all = [...new Set([...edited.ids, ...members])];
  write.hold(all.map(bowlerScope));
  const isSettingsOnly = members.length > 0 && edited.ids.length === 0;
  const from = members.length > 0 ? THE_START : edited.from;
  for await (const derived of isSettingsOnly ? deriveOnce(write, request, all) : deriveEach(write, all, from))
    storeDerived(write, derived);
  return members.length > 0;
}

/** Counts only awards that follow from scores. An award that is deleted, rather than revoked, was never handed out. */
export function awardsMovedBy(write: Write): { gained: AwardRow[]; lost: AwardRow[] } {
  const stands = (award: AwardRow | null): award is AwardRow => award?.source === "scores" && !award.revokedAt;
  const changes = write.changesTo("Award");
  return {
    gained: changes.flatMap(({ before, after }) => (stands(after) && !stands(before) ? after : [])),
    lost: changes.flatMap(({ before, after }) =>
      stands(before) && !stands(after) ? (after ?? { ...before, handedOutAt: null }) : [],
    ),
  };
}
