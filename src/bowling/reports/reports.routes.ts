import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { oneOf } from "../../platform/http/schemas.ts";
import { CSV, XLSX } from "../../platform/sheets/media-types.ts";
import { download, SHEET_FORMATS } from "../../platform/sheets/write.ts";
import { reportScopes } from "../scopes.ts";
import { REPORTS, reportGrid } from "./exports.ts";
import { AsOf, BowlerAverage, Highs, LeagueNight, TeamMatch, TeamStanding } from "./reports.schemas.ts";
import { averagesIn, highsIn, loadSeason, matchesIn, standingsIn } from "./reports.ts";

const PAGED_AS_OF = { ...AsOf.properties, ...PAGING };

const REPORT = {
  access: "public",
  heavy: true,
  dependsOn: ({ params }: { params: { id: string } }) => reportScopes(params.id),
} as const;

export function reportRoutes(api: Api): void {
  api.read(
    "GET /leagues/:id/nights",
    {
      id: "listNights",
      summary: "List the league's weeks, with how many series each has",
      ...REPORT,
      query: PAGING,
      answer: listOf(LeagueNight),
    },
    async (source, { params, query }) => pageOf((await loadSeason(source, params.id)).nights, query),
  );

  api.read(
    "GET /leagues/:id/standings",
    {
      id: "listTeamStandings",
      summary: "List the teams, best first",
      ...REPORT,
      query: PAGED_AS_OF,
      answer: listOf(TeamStanding),
    },
    async (source, { params, query }) => pageOf(standingsIn(await loadSeason(source, params.id), query), query),
  );

  api.read(
    "GET /leagues/:id/averages",
    {
      id: "listAverages",
      summary: "List averages, handicaps and personal highs",
      ...REPORT,
      query: PAGED_AS_OF,
      answer: listOf(BowlerAverage),
    },
    async (source, { params, query }) => pageOf(averagesIn(await loadSeason(source, params.id), query), query),
  );

  api.read(
    "GET /leagues/:id/highs",
    {
      id: "getHighs",
      summary: "Get the season highs and the most improved",
      ...REPORT,
      query: AsOf.properties,
      answer: Highs,
    },
    async (source, { params, query }) => highsIn(await loadSeason(source, params.id), query),
  );

  api.read(
    "GET /leagues/:id/matches",
    {
      id: "listTeamMatches",
      summary: "List match results, of one week or of all",
      ...REPORT,
      query: PAGED_AS_OF,
      answer: listOf(TeamMatch),
    },
    async (source, { params, query }) => pageOf(matchesIn(await loadSeason(source, params.id), query), query),
  );

  api.read(
    "GET /leagues/:id/exports/:report",
    {
      id: "exportReport",
      summary: "Download a report as CSV or xlsx",
      ...REPORT,
      params: { report: oneOf(REPORTS) },
      query: { ...AsOf.properties, format: Type.Optional(oneOf(SHEET_FORMATS)) },
      produces: [CSV, XLSX],
      largeAnswer: true,
    },
    async (source, { params, query, setHeader }) =>
      download(
        { setHeader },
        params.report,
        query.format ?? "csv",
        await reportGrid(source, params.id, params.report, query),
      ),
  );
}
