import type { Target } from "../../platform/http/operation.ts";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { Check } from "../awards/awards.schemas.ts";
import type { BowlingApi } from "../change/api.ts";
import { EDIT } from "../change/api.ts";
import { ChangesOnly } from "../change/changes.schemas.ts";
import { ownsHistory, ownsLeague, ownsSeries, postsToLeague } from "../guards.ts";
import { IMPOSSIBLE_TOTALS, NIGHT_TAKEN } from "../problems.ts";
import { bowlerScope, leagueScope } from "../store/scopes.ts";
import { correctSeries, seriesRow } from "../store/series.ts";
import { listCorrections } from "./corrections.ts";
import { saveGames } from "./lane-games.ts";
import { moveNight } from "./move-night.ts";
import {
  Correction,
  LaneGames,
  MovedNight,
  NewSeries,
  NightMove,
  SavedGames,
  SavedSeries,
  Series,
  SeriesCorrection,
  SeriesFilter,
} from "./series.schemas.ts";
import { checksFor, getSeries, listSeries, putSeries, submitSeries } from "./series.ts";

export function seriesRoutes(api: BowlingApi): void {
  api.write(
    "POST /leagues/:id/series",
    {
      id: "submitSeries",
      summary: "Submit a series and get its awards",
      description:
        "`changes` has the awards gained or lost elsewhere, and the matches moved. `teamId` is for a substitute. A series of only zeros is refused, and so is one dated over a year from now. A bowler's series are ordered by the date on which they enter the average, and then by contest date, league and squad.",
      access: "secretary",
      guard: ownsLeague,
      scopes: ({ params, body }: Target<"POST /:id">) => [
        leagueScope(params.id),
        bowlerScope((body as NewSeries).bowlerId),
      ],
      body: NewSeries,
      status: 201,
      answer: SavedSeries,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => submitSeries(write, caller, params.id, body),
  );

  api.write(
    "POST /leagues/:id/games",
    {
      id: "postGames",
      summary: "Add or correct single games, as they finish",
      description:
        "All are saved, or none. Each bowler's other games of the night stay as they are, so a repeat changes nothing. A game that the secretary has corrected, moved or deleted stays so when the lanes send it again.",
      access: "lanes",
      guard: postsToLeague,
      heavy: true,
      body: LaneGames,
      answer: SavedGames,
      problems: [IMPOSSIBLE_TOTALS],
    },
    (write, { caller, params, body }) => saveGames(write, caller, params.id, body),
  );

  api.write(
    "POST /leagues/:id/series/move",
    {
      id: "moveNight",
      summary: "Move a night's scores to another date",
      description:
        "The night's lineups, rulings and recorded awards go with them. A series that was bowled on another day keeps its `bowledOn`. Adjustments and the schedule stay as they are. The new date may have scores, but not of the same bowler and squad.",
      ...EDIT,
      guard: ownsLeague,
      body: NightMove,
      answer: MovedNight,
      problems: [NIGHT_TAKEN],
    },
    (write, { caller, params, body }) => moveNight(write, caller, params.id, body),
  );

  api.read(
    "GET /leagues/:id/series",
    {
      id: "listSeries",
      summary: "List a league's series by contest date",
      access: "public",
      query: SeriesFilter.properties,
      answer: listOf(Series),
    },
    (source, { params, query }) => listSeries(source, params.id, query),
  );

  api.resource(
    "GET /series/:id",
    { id: "getSeries", summary: "Get a series", access: "public", answer: Series },
    (source, { params }) => getSeries(source, params.id),
  );

  api.write(
    "PUT /series/:id",
    {
      id: "correctSeries",
      summary: "Correct a series",
      description: "A field that is left out stays as it is. The body may be the one that GET gave, with corrections.",
      access: "secretary",
      guard: ownsSeries,
      body: SeriesCorrection,
      answer: SavedSeries,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => putSeries(write, caller, params.id, body),
  );

  api.write(
    "DELETE /series/:id",
    { id: "deleteSeries", summary: "Delete a series", access: "secretary", guard: ownsSeries, answer: ChangesOnly },
    async (write, { caller, params }) => {
      correctSeries(write, caller, await seriesRow(write, params.id), null);
      return {};
    },
  );

  api.read(
    "GET /series/:id/checks",
    {
      id: "listChecks",
      summary: "Why each award was or was not earned",
      access: "secretary",
      guard: ownsSeries,
      query: PAGING,
      answer: listOf(Check),
    },
    async (source, { caller, params, query }) =>
      pageOf(await checksFor(source, caller, params.id), { limit: 200, ...query }),
  );

  api.read(
    "GET /series/:id/history",
    {
      id: "listCorrections",
      summary: "List a series' corrections, even after its deletion",
      access: "secretary",
      guard: ownsHistory,
      query: PAGING,
      answer: listOf(Correction),
    },
    (source, { params, query }) => listCorrections(source, params.id, query),
  );
}
