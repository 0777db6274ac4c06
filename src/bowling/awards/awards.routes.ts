import { listOf } from "../../platform/http/paging.ts";
import type { BowlingApi } from "../change/api.ts";
import { ChangesOnly, withChanges } from "../change/changes.schemas.ts";
import { ownsAward, ownsLeague } from "../guards.ts";
import { AWARD_DERIVED, AWARD_REVOKED } from "../problems.ts";
import { Award, AwardFilter, HandedOut, HandingOut, HandOuts, NewAward } from "./awards.schemas.ts";
import { deleteAward, getAward, handOut, listAwards, markHandedOut, recordAward } from "./awards.ts";
import { Evaluation, evaluateTrial, Trial } from "./evaluation.ts";

const ChangedAward = withChanges("ChangedAward", Award);

export function awardRoutes(api: BowlingApi): void {
  api.read(
    "POST /awards/evaluate",
    {
      id: "evaluateAwards",
      summary: "What a series would earn, and why",
      description: "Stores nothing. Without `programId` or `criteria`, it uses `standard`.",
      access: "public",
      heavy: true,
      body: Trial,
      answer: Evaluation,
    },
    (source, { body }) => evaluateTrial(source, body),
  );

  api.read(
    "GET /leagues/:id/awards",
    {
      id: "listAwards",
      summary: "List a league's awards by contest date",
      description: "Revoked awards are listed with `status=revoked` or `status=all`.",
      access: "public",
      query: AwardFilter.properties,
      answer: listOf(Award),
    },
    (source, { caller, params, query, restartAsHeavy }) => {
      if (query.week) restartAsHeavy();
      return listAwards(source, caller, params.id, query);
    },
  );

  api.write(
    "POST /leagues/:id/awards",
    {
      id: "recordAward",
      summary: "Record an award that the scores don't show",
      description: "A once-only award that the bowler has already can't be recorded again.",
      access: "secretary",
      guard: ownsLeague,
      heavy: true,
      body: NewAward,
      status: 201,
      answer: ChangedAward,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) => recordAward(write, caller, params.id, body),
  );

  api.write(
    "POST /awards/hand-outs",
    {
      id: "handOutAwards",
      summary: "Mark many awards as handed out",
      access: "secretary",
      heavy: true,
      body: HandOuts,
      answer: HandedOut,
      problems: [AWARD_REVOKED],
    },
    (write, { caller, body }) => handOut(write, caller, body.ids),
  );

  api.resource(
    "GET /awards/:id",
    { id: "getAward", summary: "Get an award", access: "public", answer: Award },
    (source, { caller, params }) => getAward(source, caller, params.id),
  );

  api.write(
    "PATCH /awards/:id",
    {
      id: "markHandedOut",
      summary: "Mark an award as handed out",
      access: "secretary",
      guard: ownsAward,
      body: HandingOut,
      answer: Award,
      problems: [AWARD_REVOKED],
    },
    (write, { params, body }) => markHandedOut(write, params.id, body.handedOut),
  );

  api.write(
    "DELETE /awards/:id",
    {
      id: "deleteAward",
      summary: "Delete a recorded or revoked award",
      access: "secretary",
      guard: ownsAward,
      heavy: true,
      answer: ChangesOnly,
      problems: [AWARD_DERIVED],
    },
    (write, { params }) => deleteAward(write, params.id).then(() => ({})),
  );
}
