// What a row's figures say of it, beside those of the other rows.
import { readWhole, ungrouped } from "../../../cells.ts";
import { sum } from "../../../rules/scoring/frames.ts";
import { readAbsence, TEAM_ONLY } from "../../../rules/scoring/marks.ts";
import { MAX_TEAM_SIZE } from "../../../rules/season/by-laws.ts";
import type { Layout } from "../columns/columns.ts";
import type { Row } from "../rows/row.ts";

/** A team's rows, with substitutes and a row of handicap. */
const MOST_ROWS_IN_A_SUM = MAX_TEAM_SIZE + 4;

/** The columns that a row of sums would add up. */
export function figureColumns({ shape, games, fields }: Layout): number[] {
  const others = {
    game: [fields.score ?? fields.total],
    totals: [fields.pins, fields.games],
    roster: [fields.enteringAverage ?? fields.average],
  };
  return shape === "series"
    ? [...games.values()]
    : (others[shape as keyof typeof others] ?? []).filter((column) => column !== undefined);
}

/** A team's sum counts blind scores too. */
const figureIn = (cell: string): number =>
  readWhole(ungrouped(cell.replace(TEAM_ONLY, "$1$2"))) ?? readAbsence(cell) ?? 0;

export class Figures {
  private readonly figures: number[][];
  private readonly grandTotals: number[];
  /** The rows that are no bowlers', or may not be. A sum may or may not count them. */
  readonly others = new Set<number>();

  constructor(rows: Row[], columns: number[]) {
    this.figures = rows.map((row) => columns.map((column) => figureIn(row.cell(column))));
    this.grandTotals = columns.map((_, column) => sum(this.figures.map((own) => own[column] ?? 0)));
  }

  of(index: number): number[] {
    return this.figures[index] ?? [];
  }

  /** Whether a row adds up the rows just above it, those just below it, or all the others. */
  isSum(index: number): boolean {
    const own = this.of(index);
    const isSumOf = (runs: number[][]): boolean => runs.every((run, column) => sum(run) === own[column]);
    const isOfAll = this.figures.length > 3 && own.every((figure, column) => 2 * figure === this.grandTotals[column]);
    return own.some(Boolean) && (isOfAll || this.someRun(index, 1, isSumOf) || this.someRun(index, -1, isSumOf));
  }

  /**
   * Whether a row has the average, the best, or the sum with a handicap of the rows just above it. A bowler may match
   * by chance, so three figures must match.
   */
  isDerived(index: number): boolean {
    const own = this.of(index);
    const isDerivedFrom = (runs: number[][]): boolean => {
      const holds = (test: (run: number[], figure: number) => boolean): boolean =>
        runs.every((run, column) => test(run, own[column] ?? 0));
      const handicap = (own[0] ?? 0) - sum(runs[0] ?? []);
      if (holds((run, figure) => run.includes(figure) && run.every((each) => each === figure))) return false;
      return (
        holds((run, figure) => Math.abs(sum(run) / run.length - figure) < 1) ||
        holds((run, figure) => Math.max(...run) === figure) ||
        (handicap > 0 && holds((run, figure) => sum(run) + handicap === figure))
      );
    };
    return own.filter(Boolean).length >= 3 && this.someRun(index, -1, isDerivedFrom);
  }

  /** Tries each run of two or more rows with figures on one side of a row. `test` gets a run column by column. */
  private someRun(index: number, step: 1 | -1, test: (runs: number[][]) => boolean): boolean {
    const tryRuns = (skipsOthers: boolean): boolean => {
      const runs = this.of(index).map((): number[] => []);
      for (let at = index + step; Math.abs(at - index) <= MOST_ROWS_IN_A_SUM; at += step) {
        if (!this.of(at).some(Boolean) || (skipsOthers && this.others.has(at))) continue;
        for (const [column, run] of runs.entries()) run.push(this.of(at)[column] ?? 0);
        if ((runs[0]?.length ?? 0) > 1 && test(runs)) return true;
      }
      return false;
    };
    return tryRuns(false) || (this.others.size > 0 && tryRuns(true));
  }
}
