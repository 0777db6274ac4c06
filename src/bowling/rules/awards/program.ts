import { PERFECT_GAME } from "../scoring/series.ts";
import { AWARD_TYPES, type AwardType } from "./award-types.ts";
import { type AwardConditions, THRESHOLDS } from "./criterion.ts";

export interface Criterion extends AwardConditions {
  type: AwardType;
  /** Set on the criteria that `withOwnAwards` has added. */
  ownProgramId?: string;
}

export interface Program {
  id: string;
  name: string;
  /** MM-DD. */
  seasonStart: string;
  criteria: Criterion[];
  /** Set on a stored copy that holds a league's past criteria. Once-only awards count it as this program. */
  originId?: string | null;
}

export const DEFAULT_SEASON_START = "08-01";

export interface CriterionFault {
  /** The criterion's place in the list, from 0. */
  index: number;
  field: keyof Criterion;
  message: string;
}

const RANGES = [
  ["minScore", "maxScore"],
  ["minAverage", "maxAverage"],
  ["minAge", "maxAge"],
] as const;

function* faultsOf(criterion: Criterion): Generator<[keyof Criterion, string]> {
  const { type } = criterion;
  const { needs = [], takes = [], topScore = PERFECT_GAME, ignoresAverage } = AWARD_TYPES[type];
  const has = (field: keyof Criterion): boolean => criterion[field] !== undefined;

  if (needs[0] && !needs.some(has)) yield [needs[0], `is missing: the type ${type} needs ${needs.join(" or ")}`];
  const unused: (keyof Criterion)[] = THRESHOLDS.filter((field) => !needs.includes(field) && !takes.includes(field));
  if (ignoresAverage) unused.push("minAverage", "maxAverage");
  for (const field of unused.filter(has)) yield [field, `is not used by the type ${type}`];
  for (const field of ["minScore", "maxScore", "pinsOver"] as const) {
    if ((criterion[field] ?? 0) > topScore) yield [field, `is above ${topScore}, the most that can be bowled`];
  }
  if (criterion.progressive && !criterion.group) yield ["progressive", "needs a group"];
  for (const [min, max] of RANGES) {
    if ((criterion[min] ?? 0) > (criterion[max] ?? Infinity)) yield [min, `is above ${max}`];
  }
}

/** Whatever makes no sense in a list of criteria. Each message names its criterion. */
export const criteriaFaults = (criteria: Criterion[]): CriterionFault[] =>
  criteria.flatMap((criterion, index) => {
    const faults = [...faultsOf(criterion)];
    if (criteria.findIndex(({ code }) => code === criterion.code) < index) faults.push(["code", "is repeated"]);
    return faults.map(([field, message]) => ({ index, field, message: `of "${criterion.code}" ${message}` }));
  });

/** A program followed by a league's own awards. An own award with the same code as one of the program's is left out. */
export function withOwnAwards(program: Program, own: Program): Program {
  const codes = new Set(program.criteria.map(({ code }) => code));
  const added = own.criteria
    .filter(({ code }) => !codes.has(code))
    .map((each) => ({ ...each, ownProgramId: own.id, ...(each.group && { group: `${own.id} ${each.group}` }) }));
  return { ...program, criteria: [...program.criteria, ...added] };
}

/** One tier makes its whole group progressive. */
export const progressiveGroups = (criteria: AwardConditions[]): Set<string | undefined> =>
  new Set(criteria.flatMap(({ group, progressive }) => (progressive ? group : [])));

const tierScore = ({ minScore, pinsOver, strikes }: Criterion): number => strikes ?? pinsOver ?? minScore ?? 0;

/**
 * Moves each new tier, and each tier of a progressive group, ahead of the first tier of its type that asks for less.
 * Otherwise that lower tier would take its games.
 */
export function withTiersPlaced(before: Criterion[], sent: Criterion[]): Criterion[] {
  const progressive = progressiveGroups(sent);
  const goesByScore = ({ code, group }: Criterion): boolean => {
    const tiers = before.filter((old) => group && old.group === group);
    return progressive.has(group) || (tiers.length > 0 && !tiers.some((old) => old.code === code));
  };
  const placed: Criterion[] = [];
  for (const criterion of sent) {
    const isLower = (other: Criterion): boolean =>
      other.group === criterion.group && other.type === criterion.type && tierScore(other) < tierScore(criterion);
    const lower = goesByScore(criterion) ? placed.findIndex(isLower) : -1;
    const last = goesByScore(criterion) ? placed.findLastIndex(({ group }) => group === criterion.group) : -1;
    placed.splice(lower >= 0 ? lower : last >= 0 ? last + 1 : placed.length, 0, criterion);
  }
  return placed;
}
