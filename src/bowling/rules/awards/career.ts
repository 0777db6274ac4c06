import { type Bowler, type Series, scoresOf } from "../scoring/series.ts";
import { averageGoingIn, NO_PINFALL, type Pinfall, plusScores } from "../season/averages.ts";
import { seasonOf } from "../season/calendar.ts";
import { type Evaluation, evaluate } from "./awards.ts";
import type { Criterion, Program } from "./program.ts";

/** The terms on which one bowler bowls in one league. */
export interface Membership {
  leagueId: string;
  program: Program;
  establishGames: number;
  enteringAverage: number | null;
}

/** Follows one bowler through their series, which must come in bowling order, keeping what each leaves for the next. */
export class Career {
  private readonly pinfall = new Map<string, Pinfall>();
  private readonly wonOn = new Map<string, string>();

  constructor(private readonly bowler: Omit<Bowler, "average">) {}

  /** To start part of the way through: adds to what was bowled in a league before then. */
  carry(leagueId: string, { pins, games }: Pinfall): void {
    const earlier = this.pinfall.get(leagueId) ?? NO_PINFALL;
    this.pinfall.set(leagueId, { pins: earlier.pins + pins, games: earlier.games + games });
  }

  /** Counts an award toward once a season and once a lifetime, in every league that uses the program. */
  credit(program: Program, code: string, bowledOn: string): void {
    const criterion = program.criteria.find((each) => each.code === code);
    if (criterion) this.wonOn.set(onceKey(program, criterion, bowledOn), `on ${bowledOn}`);
  }

  bowl(
    { leagueId, program, establishGames, enteringAverage }: Membership,
    series: Series,
  ): Evaluation & { average: number | null } {
    const earlier = this.pinfall.get(leagueId) ?? NO_PINFALL;
    const average = averageGoingIn(earlier, establishGames, enteringAverage);
    const evaluation = evaluate(program.criteria, series, { ...this.bowler, average }, (criterion) =>
      this.wonOn.get(onceKey(program, criterion, series.bowledOn)),
    );
    for (const { criterion } of evaluation.awards) this.credit(program, criterion.code, series.bowledOn);
    this.pinfall.set(leagueId, plusScores(earlier, scoresOf(series.games)));
    return { ...evaluation, average };
  }
}

/** Equal for two wins of which only one may stand. */
export const onceKey = (program: Program, { code, frequency }: Criterion, bowledOn: string): string =>
  JSON.stringify([program.id, code, frequency === "oncePerSeason" && seasonOf(bowledOn, program.seasonStart)]);
