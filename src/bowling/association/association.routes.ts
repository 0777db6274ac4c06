import Type from "typebox";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { keysOf, namedOneOf, oneOf } from "../../platform/http/schemas.ts";
import type { ProblemCode } from "../../platform/problem.ts";
import { found } from "../../platform/problem.ts";
import { CSV, XLSX } from "../../platform/sheets/media-types.ts";
import { download, SHEET_FORMATS } from "../../platform/sheets/write.ts";
import type { BowlingApi } from "../change/api.ts";
import { EDIT } from "../change/api.ts";
import { ownsLeague } from "../guards.ts";
import { listAllAwards } from "./all-awards.ts";
import {
  AssociationAward,
  AssociationAwardFilter,
  BowlerYear,
  HonorFilter,
  HonorScore,
  LeagueWeek,
  OnDate,
  TakenAverages,
  YearbookEntry,
} from "./association.schemas.ts";
import { DOWNLOADS } from "./downloads.ts";
import { honorScores } from "./honor-scores.ts";
import { listScoresSent } from "./scores-sent.ts";
import { listYearbook, takeEnteringAverages, yearsOf } from "./yearbook.ts";

const LIST = { access: "manager", heavy: true, problems: ["not-found"] as ProblemCode[] } as const;

const {
  limit: _limit,
  cursor: _cursor,
  ...DOWNLOAD_FILTER
} = { ...AssociationAwardFilter.properties, ...OnDate.properties };

export function associationRoutes(api: BowlingApi): void {
  api.read(
    "GET /awards",
    {
      id: "listAllAwards",
      summary: "List the awards of all leagues, by date and league",
      ...LIST,
      query: AssociationAwardFilter.properties,
      answer: listOf(AssociationAward),
    },
    (source, { query }) => listAllAwards(source, query),
  );

  api.read(
    "GET /honor-scores",
    {
      id: "listHonorScores",
      summary: "List every 300 game, eleven strikes in a row and 800 series, awarded or not",
      description: "A game under 290 must be recorded ball by ball to show its strikes.",
      ...LIST,
      query: HonorFilter.properties,
      answer: listOf(HonorScore),
    },
    async (source, { query }) => pageOf(await honorScores(source, query), query),
  );

  api.read(
    "GET /yearbook",
    {
      id: "listYearbook",
      summary: "List each bowler's averages in the season of a date",
      description: "The composite is all pins over all games. No-tap leagues stay out.",
      ...LIST,
      query: OnDate.properties,
      answer: listOf(YearbookEntry),
    },
    (source, { query }) => listYearbook(source, query),
  );

  api.read(
    "GET /scores-sent",
    {
      id: "listScoresSent",
      summary: "List which leagues have sent this week's scores",
      ...LIST,
      query: OnDate.properties,
      answer: listOf(LeagueWeek),
    },
    (source, { query }) => listScoresSent(source, query),
  );

  api.read(
    "GET /exports/:list",
    {
      id: "exportAssociationList",
      summary: "Download the awards, the honor scores or the yearbook",
      description: "It takes the filters of the list of that name.",
      ...LIST,
      guard: null,
      params: { list: oneOf(keysOf(DOWNLOADS)) },
      query: { ...DOWNLOAD_FILTER, format: Type.Optional(namedOneOf("SheetFormat", SHEET_FORMATS)) },
      produces: [CSV, XLSX],
    },
    async (source, { params: { list }, query, setHeader }) =>
      download({ setHeader }, list, query.format ?? "csv", await DOWNLOADS[list](source, query)),
  );

  api.read(
    "GET /bowlers/:id/averages",
    {
      id: "listBowlerAverages",
      summary: "List a bowler's averages in all their leagues, season by season",
      access: "public",
      query: PAGING,
      answer: listOf(BowlerYear),
    },
    async (source, { params: { id }, query }) => {
      found(await source.get("Bowler", id), "bowler", id);
      return pageOf((await yearsOf(source, [id])).get(id) ?? [], query);
    },
  );

  api.write(
    "POST /leagues/:id/entering-averages",
    {
      id: "takeEnteringAverages",
      summary: "Take missing entering averages from last season's yearbook",
      description: "Each member who has none gets their composite, if that is official.",
      ...EDIT,
      guard: ownsLeague,
      answer: TakenAverages,
    },
    (write, { params }) => takeEnteringAverages(write, params.id),
  );
}
