import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { CalendarDate } from "../../platform/http/schemas.ts";
import type { BowlingApi } from "../change/api.ts";
import { EDIT } from "../change/api.ts";
import { ChangesOnly } from "../change/changes.schemas.ts";
import { ownsAdjustment, ownsLeague } from "../guards.ts";
import { viewerOf, withReasonFor } from "../privacy.ts";
import { REPORT } from "../report.ts";
import { adjustmentsOf } from "../store/adjustments.ts";
import {
  Adjustment,
  CarriedTotals,
  ChangedAdjustment,
  NewAdjustment,
  SavedCarriedTotals,
} from "./adjustments.schemas.ts";
import { addAdjustment, getAdjustment } from "./adjustments.ts";
import { getCarriedTotals, putCarriedTotals } from "./carried-totals.ts";

export function adjustmentRoutes(api: BowlingApi): void {
  api.write(
    "POST /leagues/:id/adjustments",
    {
      id: "addAdjustment",
      summary: "Add pins and games to a bowler, or pins and points to a team",
      description:
        "Without `carried`, it is taken as carried totals if the league has no scores by its date, and it has more than one night's games or one match's points. One that leaves totals which can't be bowled is refused.",
      ...EDIT,
      guard: ownsLeague,
      body: NewAdjustment,
      status: 201,
      answer: ChangedAdjustment,
    },
    (write, { caller, params, body }) => addAdjustment(write, caller, params.id, body),
  );

  api.read(
    "GET /leagues/:id/adjustments",
    {
      id: "listAdjustments",
      summary: "List a league's adjustments by date",
      ...REPORT,
      query: PAGING,
      answer: listOf(Adjustment),
    },
    async (source, { caller, params, query }) => {
      const [viewer, adjustments] = [await viewerOf(source, caller, params.id), await adjustmentsOf(source, params.id)];
      return pageOf(
        adjustments.map((each) => withReasonFor(viewer, each)),
        query,
      );
    },
  );

  api.resource(
    "GET /leagues/:id/carried-totals/:date",
    {
      id: "getCarriedTotals",
      summary: "Get the totals that a league has carried in as of a date",
      access: "public",
      params: { date: CalendarDate },
      answer: CarriedTotals,
    },
    (source, { params }) => getCarriedTotals(source, params.id, params.date),
  );

  api.write(
    "PUT /leagues/:id/carried-totals/:date",
    {
      id: "putCarriedTotals",
      summary: "Set the totals of every team and bowler, for a league that moves here in mid-season",
      description:
        "They replace the carried totals of the date in the path. Another `date` in the body moves them. A make-up that is bowled after that date counts in full.",
      ...EDIT,
      guard: ownsLeague,
      params: { date: CalendarDate },
      body: CarriedTotals,
      answer: SavedCarriedTotals,
    },
    (write, { caller, params, body }) => putCarriedTotals(write, caller, params.id, params.date, body),
  );

  api.resource(
    "GET /adjustments/:id",
    { id: "getAdjustment", summary: "Get an adjustment", access: "public", answer: Adjustment },
    async (source, { caller, params }) => {
      const adjustment = await getAdjustment(source, params.id);
      return withReasonFor(await viewerOf(source, caller, adjustment.leagueId), adjustment);
    },
  );

  api.write(
    "DELETE /adjustments/:id",
    {
      id: "deleteAdjustment",
      summary: "Delete an adjustment",
      ...EDIT,
      guard: ownsAdjustment,
      answer: ChangesOnly,
    },
    async (write, { params }) => {
      write.delete("Adjustment", await getAdjustment(write, params.id));
      return {};
    },
  );
}
