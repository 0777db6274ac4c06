// How a program's criteria change over time.
import { amend, isSame, rebase, type Stretch, type When } from "../season/timeline.ts";
import type { Criterion, Program } from "./program.ts";

export type ProgramRules = Pick<Program, "seasonStart" | "criteria">;

export type ProgramTimeline = Stretch<ProgramRules>[];

export interface ProgramAmendment {
  /** Null where a season's criteria differ from the program's first ones from its start. */
  from: string | null;
  seasonStart: string;
  /** The codes of all the criteria from then on, in order. */
  codes: string[];
  /** The criteria that are new or different. */
  changed: Criterion[];
}

const codesOf = (criteria: Criterion[]): string[] => criteria.map(({ code }) => code);
const byCode = (criteria: Criterion[]): Map<string, Criterion> => new Map(criteria.map((each) => [each.code, each]));

export function programTimeline(first: ProgramRules, amendments: ProgramAmendment[]): ProgramTimeline {
  let { criteria } = first;
  const later = amendments.map(({ from, seasonStart, codes, changed }) => {
    const known = byCode([...criteria, ...changed]);
    criteria = codes.map((code) => known.get(code) as Criterion);
    return { from, value: { seasonStart, criteria } };
  });
  return later[0]?.from === null ? later : [{ from: null, value: first }, ...later];
}

export const programAmendments = (first: ProgramRules, timeline: ProgramTimeline): ProgramAmendment[] =>
  timeline.flatMap(({ from, value }, index) => {
    const earlier = timeline[index - 1]?.value ?? first;
    const [{ seasonStart, criteria }, known] = [value, byCode(earlier.criteria)];
    const changed = criteria.filter((each) => !isSame(each, known.get(each.code)));
    return isSame(value, earlier) ? [] : [{ from, seasonStart, codes: codesOf(criteria), changed }];
  });

/** A criterion is known by its code. One that only the other list has goes after its neighbour there. */
function rebaseProgramRules(before: ProgramRules, after: ProgramRules, onto: ProgramRules): ProgramRules {
  const [was, is, own] = [byCode(before.criteria), byCode(after.criteria), byCode(onto.criteria)];
  const isReordered = !isSame([...was.keys()], [...is.keys()]);
  const [codes, others] = isReordered ? [[...is.keys()], [...own.keys()]] : [[...own.keys()], [...is.keys()]];
  for (const [index, code] of others.entries())
    if (!codes.includes(code)) codes.splice(codes.indexOf(others[index - 1] ?? "") + 1, 0, code);
  return {
    seasonStart: rebase(before.seasonStart, after.seasonStart, onto.seasonStart),
    criteria: codes.flatMap((code) => rebase(was.get(code), is.get(code), own.get(code)) ?? []),
  };
}

/**
 * Applies the difference between `shown` and `sent`. If they are the same, only the date is new, so all of `sent`
 * applies from that date.
 */
export function amendProgram(
  timeline: ProgramTimeline,
  when: When,
  shown: ProgramRules,
  sent: ProgramRules,
): ProgramTimeline {
  if (isSame(shown, sent)) return amend(timeline, { ...when, isWholeSeason: true }, () => sent);
  // Names go first, so that renaming a criterion does not bring it into weeks that lacked it.
  const [was, is] = [byCode(shown.criteria), byCode(sent.criteria)];
  const renamed = (rules: ProgramRules): ProgramRules => ({
    ...rules,
    criteria: rules.criteria.map((each) => {
      const name = was.has(each.code) ? is.get(each.code)?.name : undefined;
      return name && name !== was.get(each.code)?.name ? { ...each, name } : each;
    }),
  });
  const named = amend(timeline, { ...when, isWholeSeason: true }, renamed);
  return amend(named, when, (rules) => rebaseProgramRules(renamed(shown), sent, rules), { redo: rebaseProgramRules });
}
