import { type Bowler, type Series, scoresOf } from "../scoring/series.ts";
import {
  adjustedBefore,
  averagedOn,
  averageGoingIn,
  type BowlerAdjustment,
  NO_PINFALL,
  type Pinfall,
  plusPinfall,
  plusScores,
} from "../season/averages.ts";
import type { LeagueRules } from "../season/by-laws.ts";
import { seasonOf } from "../season/calendar.ts";
import { type Evaluation, evaluate } from "./awards.ts";
import type { Criterion, Program } from "./program.ts";

/** What a league's awards go by on one night. */
export interface AwardContext {
  program: Program;
  /** The same in every season of one league. */
  firstSeasonId: string;
}

/** The settings under which one bowler bowls one night of a league. */
export interface Membership extends AwardContext {
  leagueId: string;
  establishGames: number;
  noTap: boolean;
  preBowlsCount: LeagueRules["preBowlsCount"];
  enteringAverage: number | null;
  /** As `netAdjustments` gives them. */
  adjustments: BowlerAdjustment[];
}

export interface Win extends AwardContext {
  code: string;
  bowledOn: string;
}

/** The program that gives an award. */
const originOf = ({ id, originId, criteria }: Program, code: string): string =>
  criteria.find((each) => each.code === code)?.ownProgramId ?? originId ?? id;

/** Whether an earlier win uses up a once-only award: it does in every league of its program, and in every season of its league. */
export const usesUp = (win: Win, { code, frequency }: Criterion, context: AwardContext, bowledOn: string): boolean =>
  win.code === code &&
  (win.firstSeasonId === context.firstSeasonId || originOf(win.program, code) === originOf(context.program, code)) &&
  (frequency !== "oncePerSeason" ||
    seasonOf(win.bowledOn, context.program.seasonStart) === seasonOf(bowledOn, context.program.seasonStart));

const withoutAwards = ({ criteria }: Program): Evaluation => ({
  awards: [],
  checks: () => criteria.map(({ code, name }) => ({ code, name, earned: false, reason: "the league bowls no-tap" })),
});

/** Follows one bowler through their series, which must come by `inAveragingOrder`, keeping what each leaves for the next. */
export class Career {
  private readonly pinfall = new Map<string, Pinfall>();
  private readonly wins = new Map<string, Win[]>();

  constructor(private readonly bowler: Omit<Bowler, "average">) {}

  /** To start part of the way through: adds to what was bowled in a league before then. */
  carry(leagueId: string, pinfall: Pinfall): void {
    this.pinfall.set(leagueId, plusPinfall(this.pinfall.get(leagueId) ?? NO_PINFALL, pinfall));
  }

  /** Counts an award toward once a season and once a lifetime. */
  credit(win: Win): void {
    const wins = this.wins.get(win.code);
    if (wins) wins.push(win);
    else this.wins.set(win.code, [win]);
  }

  bowl(membership: Membership, series: Series): Evaluation & { average: number | null } {
    const { leagueId, program, firstSeasonId, establishGames, noTap, enteringAverage, adjustments } = membership;
    const { bowledOn } = series;
    const earlier = plusPinfall(
      this.pinfall.get(leagueId) ?? NO_PINFALL,
      adjustedBefore(adjustments, averagedOn(series, membership)),
    );
    const average = averageGoingIn(earlier, establishGames, enteringAverage);
    const evaluation = noTap
      ? withoutAwards(program)
      : evaluate(program.criteria, series, { ...this.bowler, average }, (criterion) => {
          const win = this.wins.get(criterion.code)?.findLast((each) => usesUp(each, criterion, membership, bowledOn));
          return win && `on ${win.bowledOn}`;
        });
    for (const { criterion } of evaluation.awards)
      this.credit({ program, firstSeasonId, code: criterion.code, bowledOn });
    this.carry(leagueId, plusScores(NO_PINFALL, scoresOf(series.games)));
    return { ...evaluation, average };
  }
}
