import type { Snapshot } from "../../platform/database/source.ts";
import type { Grid } from "../../platform/sheets/write.ts";
import type { Season } from "../rules/season/season.ts";
import { loadSeason } from "../season/load.ts";
import type { TableChoice } from "./reports.schemas.ts";
import { averagesIn, lastDate, standingsIn } from "./reports.ts";

type Columns<T> = Record<string, (row: T) => Grid[number][number]>;

const gridOf = <T>(rows: T[], columns: Columns<T>): Grid => [
  Object.keys(columns),
  ...rows.map((row) => Object.values(columns).map((cell) => cell(row))),
];

const EXPORTS = {
  async awards(source, season, asOf, leagueId) {
    const awards = await source.prisma.award.findMany({
      where: { leagueId, contestDate: { lte: lastDate(season, asOf) } },
      include: { bowler: { select: { name: true } } },
      orderBy: [{ contestDate: "asc" }, { id: "asc" }],
    });
    return gridOf(awards, {
      Date: (award) => award.contestDate,
      Bowler: (award) => award.bowler.name,
      Award: (award) => award.name,
      Code: (award) => award.code,
      Game: (award) => award.game,
      Score: (award) => award.score,
      Average: (award) => award.average,
      Status: (award) => (award.revokedAt ? "revoked" : award.handedOutAt ? "handed out" : "to hand out"),
    });
  },
  averages: async (_source, season, asOf) =>
    gridOf(averagesIn(season, asOf), {
      Bowler: (row) => row.name,
      Team: (row) => row.teamName,
      Games: (row) => row.games,
      Pins: (row) => row.pins,
      Average: (row) => row.average,
      Handicap: (row) => row.handicap,
      "High game": (row) => row.highGame,
      "High series": (row) => row.highSeries,
      "High handicap game": (row) => row.highHandicapGame,
      "High handicap series": (row) => row.highHandicapSeries,
      "Entering average": (row) => row.enteringAverage,
      Improvement: (row) => row.improvement,
    }),
  standings: async (_source, season, asOf) =>
    gridOf(standingsIn(season, asOf), {
      Place: (row) => row.place,
      Team: (row) => row.name,
      Matches: (row) => row.matches,
      "Points won": (row) => row.pointsWon,
      "Points lost": (row) => row.pointsLost,
      "Pins with handicap": (row) => row.pins,
      "Scratch pins": (row) => row.scratchPins,
    }),
} satisfies Record<string, (source: Snapshot, season: Season, asOf: TableChoice, leagueId: string) => Promise<Grid>>;

export type Report = keyof typeof EXPORTS;
export const REPORTS = Object.keys(EXPORTS) as Report[];

export const reportGrid = async (
  source: Snapshot,
  leagueId: string,
  report: Report,
  asOf: TableChoice,
): Promise<Grid> => EXPORTS[report](source, await loadSeason(source, leagueId), asOf, leagueId);
