import type { Bowler, Series } from "../scoring/series.ts";
import { AWARD_TYPES } from "./award-types.ts";
import { conditionsOf } from "./conditions.ts";
import { type Attempt, allOf, type Verdict } from "./criterion.ts";
import { type Criterion, progressiveGroups } from "./program.ts";

export interface Earned {
  criterion: Criterion;
  /** From 1, or null for the series. */
  game: number | null;
  score: number;
}

export interface Check {
  code: string;
  name: string;
  earned: boolean;
  reason: string;
  pinsShort?: number;
}

export interface Evaluation {
  awards: Earned[];
  /** Why each criterion was or was not met. It is put into words only when asked for. */
  checks(): Check[];
}

/** When the bowler won a criterion that can be won only once, in words such as "on 2026-09-08". */
export type WonBefore = (criterion: Criterion) => string | undefined;

interface Ruling {
  criterion: Criterion;
  conditions: Verdict[];
  attempts: Attempt[];
  /** Why an attempt that met every condition still earned nothing. */
  barred: Map<Attempt, string>;
  earned: Attempt[];
}

export const isOnceOnly = ({ frequency = "everyTime" }: Criterion): boolean => frequency !== "everyTime";

const placeOf = ({ game }: Attempt): string => (game === null ? "the series" : `game ${game}`);

export function evaluate(
  criteria: Criterion[],
  series: Series,
  bowler: Bowler,
  wonBefore: WonBefore = () => undefined,
): Evaluation {
  /** The tier that each game, or the series, has been matched to in each group. */
  const tiers = new Map<string, Criterion>();

  const progressive = progressiveGroups(criteria);
  const rulings: Ruling[] = [];

  /** In a progressive group, the tier at or above this one that the bowler has won this season, and when. */
  function tierWonBy({ game }: Attempt, own: Ruling): string | undefined {
    const { group } = own.criterion;
    if (!progressive.has(group)) return undefined;
    for (const { criterion, earned } of [...rulings, own].filter((each) => each.criterion.group === group)) {
      const tonight = earned.find((each) => (each.game ?? Infinity) <= (game ?? Infinity));
      const when = tonight ? `by ${placeOf(tonight)}` : wonBefore({ ...criterion, frequency: "oncePerSeason" });
      if (when) return `"${criterion.name}" was won ${when}`;
    }
    return undefined;
  }

  function rule(criterion: Criterion): Ruling {
    const conditions = conditionsOf(series, bowler, criterion);
    const attempts = AWARD_TYPES[criterion.type].judge(series, bowler, criterion);
    const ruling: Ruling = { criterion, conditions, attempts, barred: new Map(), earned: [] };
    if (!conditions.every(({ met }) => met)) return ruling;

    for (const attempt of attempts.filter(({ met }) => met)) {
      const tier = `${attempt.game} ${criterion.group}`;
      const higher = tiers.get(tier);
      if (criterion.group && !higher) tiers.set(tier, criterion);
      const [first] = ruling.earned;
      const won = isOnceOnly(criterion) && (first ? `by ${placeOf(first)}` : wonBefore(criterion));

      if (higher && criterion.group) ruling.barred.set(attempt, `it counts toward "${higher.name}", a higher tier`);
      else if (won)
        ruling.barred.set(
          attempt,
          `it is given once a ${criterion.frequency === "oncePerSeason" ? "season" : "lifetime"} and was already won ${won}`,
        );
      else {
        const passed = tierWonBy(attempt, ruling);
        if (passed) ruling.barred.set(attempt, `${passed}, so only higher tiers can be won this season`);
        else ruling.earned.push(attempt);
      }
    }
    return ruling;
  }
  for (const criterion of criteria) rulings.push(rule(criterion));

  return {
    awards: rulings.flatMap(({ criterion, earned }) => earned.map(({ game, score }) => ({ criterion, game, score }))),
    checks: () =>
      rulings.map((ruling) => ({
        code: ruling.criterion.code,
        name: ruling.criterion.name,
        earned: ruling.earned.length > 0,
        reason: reasonFor(ruling),
        pinsShort: pinsShortOf(ruling),
      })),
  };
}

/** How many pins the nearest attempt was short, if more pins were all that the award needed. */
function pinsShortOf({ conditions, attempts }: Ruling): number | undefined {
  if (conditions.some(({ met }) => !met) || attempts.some(({ met }) => met)) return undefined;
  return attempts.flatMap(({ pinsShort }) => pinsShort ?? []).sort((a, b) => a - b)[0];
}

function reasonFor({ conditions, attempts, barred, earned }: Ruling): string {
  const inWords = (some: Attempt[]): string[] =>
    some.map(
      (attempt) =>
        `${attempt.game === null ? "" : `game ${attempt.game}: `}${attempt.reason}${barred.has(attempt) ? `, but ${barred.get(attempt)}` : ""}`,
    );
  const { met, reason } = allOf(conditions);
  if (!met) return reason;
  if (earned.length > 0) return [...inWords(earned), reason].filter(Boolean).join("; ");
  return inWords(barred.size > 0 ? [...barred.keys()] : attempts).join("; ") || "no game was bowled";
}
