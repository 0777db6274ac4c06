import type { Source } from "../../platform/database/source.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { dateAt } from "../../platform/time-zones.ts";
import { type BoardRow, refuseWhileReranked } from "../boards/boards.rows.ts";
import { seasonsOf, spanOn } from "../boards/calendar.ts";
import { display, type Format } from "../rules/formats.ts";
import type { Period } from "../rules/periods.ts";
import { rankOf, totalOf } from "./ranks.ts";
import type { ScoreRow } from "./rerank.ts";
import type { Score, When } from "./scores.schemas.ts";

/** Where a score stands in every ranking: by merit, and equal ones earliest first. */
export type Position = [sortKey: number, arrival: number];

export const positionOf = (score: ScoreRow): Position => [score.sortKey, score.arrival];
export const byPosition = ([key, arrival]: Position, [otherKey, otherArrival]: Position): number =>
  key - otherKey || arrival - otherArrival;

export const BEST_FIRST = { sortKey: "asc", arrival: "asc" } as const;
const WORST_FIRST = { sortKey: "desc", arrival: "desc" } as const;

export function viewScore(board: BoardRow, row: ScoreRow, rank: number, listed: boolean): Score {
  const { id, name, score, playerId, sessionId, runId, metadata, createdAt } = row;
  return {
    id,
    board: board.id,
    name,
    score,
    display: display(score, board.format as Format),
    rank,
    listed,
    verified: board.verified,
    playerId,
    sessionId,
    runId,
    metadata: metadata === null ? null : (JSON.parse(metadata) as Score["metadata"]),
    createdAt,
  };
}

/** The scores that a board lists for one day, week, month or season, or for all time. */
export class Ranking {
  constructor(
    private readonly source: Source,
    private readonly board: BoardRow,
    private readonly period: Period,
    private readonly name: string,
  ) {
    refuseWhileReranked(board);
  }

  static forQuery(source: Source, board: BoardRow, { period, date, season }: When): Ranking {
    if (season !== undefined) {
      if (date || (period && period !== "season")) throw invalidField("season", "goes with no date or other period");
      const named = seasonsOf(board).find(({ name }) => name === season);
      if (!named) throw new Problem("not-found", `This board has no season called "${season}". Check its seasons.`);
      return Ranking.forQuery(source, board, { period: "season", date: named.from });
    }
    const ranked = period ?? (board.period as Period);
    if (ranked === "all" && date) throw invalidField("date", "needs a period: day, week, month or season");
    if (ranked === "all") return new Ranking(source, board, ranked, "all");
    const day = date ?? dateAt(board, Date.now());
    const span = spanOn(board, ranked, day);
    if (!span) throw new Problem("not-found", `This board has no season on ${day}. Name one with season=.`);
    return new Ranking(source, board, ranked, span.ranking);
  }

  private get listed() {
    return { boardId: this.board.id, [this.period]: this.name };
  }

  total(): Promise<number> {
    return totalOf(this.source, this.board.id, this.name);
  }

  top(take: number): Promise<ScoreRow[]> {
    return this.source.find("Score", { where: this.listed, orderBy: BEST_FIRST, take });
  }

  /**
   * The nearest scores on one side of a position: equal ones first, then the rest. That takes two queries, since a
   * single one would not use the index.
   */
  async from(side: "after" | "before", [sortKey, arrival]: Position, take: number): Promise<ScoreRow[]> {
    const [beyond, orderBy] = side === "after" ? ["gt", BEST_FIRST] : ["lt", WORST_FIRST];
    const parts = [{ sortKey, arrival: { [beyond]: arrival } }, { sortKey: { [beyond]: sortKey } }].map((part) =>
      this.source.find("Score", { where: { ...this.listed, ...part }, orderBy, take }),
    );
    return (await Promise.all(parts)).flat().slice(0, take);
  }

  async bestOf(playerKey: string): Promise<ScoreRow | undefined> {
    const where = { ...this.listed, playerKey, ranked: true };
    return (await this.source.find("Score", { where, orderBy: BEST_FIRST, take: 1 }))[0];
  }

  async view(row: ScoreRow): Promise<Score> {
    const rank = await rankOf(this.source, this.board.id, this.name, row.sortKey);
    return viewScore(this.board, row, rank, row[this.period] === this.name);
  }

  viewAll(rows: ScoreRow[]): Promise<Score[]> {
    return Promise.all(rows.map((row) => this.view(row)));
  }
}
