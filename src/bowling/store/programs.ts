import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { found } from "../../platform/problem.ts";
import type { ProgramAmendment, ProgramRules, ProgramTimeline } from "../rules/awards/dated-criteria.ts";
import { programAmendments, programTimeline } from "../rules/awards/dated-criteria.ts";
import type { Criterion, Program } from "../rules/awards/program.ts";
import { STANDARD_PROGRAM } from "../rules/awards/standard-program.ts";
import { THE_END } from "../rules/season/calendar.ts";
import { inForce } from "../rules/season/timeline.ts";

export type ProgramRow = Row<"AwardProgram">;

export const BUILT_IN: ProgramRow = {
  ...STANDARD_PROGRAM,
  criteria: JSON.stringify(STANDARD_PROGRAM.criteria),
  amendments: "[]",
  ownerId: null,
  originId: null,
  lastEdit: null,
};

export const findProgram = async (source: Source, id: string): Promise<ProgramRow | null> =>
  id === BUILT_IN.id ? BUILT_IN : source.get("AwardProgram", id);

export const programRow = async (source: Source, id: string): Promise<ProgramRow> =>
  found(await findProgram(source, id), "award program", id);

/** Amendments with `leagueIds` apply only to those seasons, and those seasons use no others. */
type StoredAmendments = { leagueIds?: string[]; amendments: ProgramAmendment[] }[];

export const firstRulesOf = (row: ProgramRow): ProgramRules => ({
  seasonStart: row.seasonStart,
  criteria: row === BUILT_IN ? STANDARD_PROGRAM.criteria : (JSON.parse(row.criteria) as Criterion[]),
});

/** Returns a function that gives a season's timeline. Without a season, it is the one that a new season gets. */
export function timelinesOf(row: ProgramRow): (leagueId?: string) => ProgramTimeline {
  const first = firstRulesOf(row);
  const all = (JSON.parse(row.amendments) as StoredAmendments).map(({ leagueIds, amendments }) => ({
    leagueIds,
    timeline: programTimeline(first, amendments),
  }));
  const usual = all.find(({ leagueIds }) => !leagueIds)?.timeline ?? programTimeline(first, []);
  return (leagueId = "") => all.find(({ leagueIds }) => leagueIds?.includes(leagueId))?.timeline ?? usual;
}

export function withTimelines(
  row: ProgramRow,
  usual: ProgramTimeline,
  bySeason = new Map<string, ProgramTimeline>(),
): ProgramRow {
  const first = usual[0]?.value as ProgramRules;
  const texts = new Map(
    Array.from(new Set([usual, ...bySeason.values()]), (each) => [
      each,
      JSON.stringify(programAmendments(first, each)),
    ]),
  );
  const groups = groupBy(bySeason, ([, timeline]) => texts.get(timeline));
  groups.delete(texts.get(usual));
  const stored: StoredAmendments = [
    { amendments: programAmendments(first, usual) },
    ...Array.from(groups, ([text = "", seasons]) => ({
      leagueIds: seasons.map(([id]) => id),
      amendments: JSON.parse(text) as ProgramAmendment[],
    })),
  ];
  return {
    ...row,
    seasonStart: first.seasonStart,
    criteria: JSON.stringify(first.criteria),
    amendments: JSON.stringify(stored),
  };
}

export const programOn = ({ id, name, originId }: ProgramRow, timeline: ProgramTimeline, date = THE_END): Program => ({
  id,
  name,
  originId,
  ...(inForce(timeline, date)?.value as ProgramRules),
});
