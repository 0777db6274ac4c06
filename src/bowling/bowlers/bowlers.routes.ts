import Type from "typebox";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { Id } from "../../platform/http/schemas.ts";
import type { BowlingApi } from "../change/api.ts";
import { DELETION, deletionAnswer, EDIT } from "../change/api.ts";
import { DRY_RUN } from "../change/changes.schemas.ts";
import { ownsBowler, ownsLeague } from "../guards.ts";
import { DETAILS_DIFFER, NUMBER_TAKEN, RECORDS_CLASH } from "../problems.ts";
import {
  Bowler,
  BowlerChanges,
  BowlerFilter,
  BowlerMerger,
  ChangedBowler,
  Disagreement,
  DuplicateBowlers,
  LeagueBowler,
  LeagueBowlerFilter,
  MergedBowler,
  MergedDuplicates,
  NewBowler,
  SEPARATE_BOWLER,
} from "./bowlers.schemas.ts";
import { changeBowler, createBowler, deleteBowler } from "./bowlers.ts";
import { getBowler, listBowlers } from "./directory.ts";
import { listDisagreements } from "./disagreements.ts";
import { listDuplicates, MAX_MERGES, mergeDuplicates } from "./duplicates.ts";
import { listLeagueBowlers } from "./league-bowlers.ts";
import { mergeBowlers } from "./merge.ts";

const description =
  "The birth date, gender and member number are there only for an admin, a manager, or a secretary whose league supplied them. Others are shown only those who are in a league, by the name that their leagues make public.";

export function bowlerRoutes(api: BowlingApi): void {
  api.write(
    "POST /bowlers",
    {
      id: "createBowler",
      summary: "Create a bowler",
      description:
        "The league of `leagueId`, or else of a secretary's key, keeps them on record even off its roster. A member number that is known with the same name gives that bowler. A number of up to three characters is the league's own, and is not compared with other leagues'.",
      access: "secretary",
      query: { leagueId: Type.Optional(Id), ...SEPARATE_BOWLER },
      problems: [NUMBER_TAKEN],
      body: NewBowler,
      status: 201,
      answer: Bowler,
    },
    (write, { caller, query, body, restartAsHeavy }) => {
      if (body.memberNumber) restartAsHeavy();
      return createBowler(write, caller, body, query);
    },
  );

  api.read(
    "GET /bowlers",
    {
      id: "listBowlers",
      summary: "List bowlers",
      description,
      access: "public",
      query: BowlerFilter.properties,
      answer: listOf(Bowler),
      problems: ["key-required", "forbidden"],
    },
    (source, { caller, query }) => listBowlers(source, caller, query),
  );

  api.read(
    "GET /leagues/:id/bowlers",
    {
      id: "listLeagueBowlers",
      summary: "List the bowlers that a league has on record",
      description:
        "The members of any of its seasons, and those whom it created. Given `name` and `memberNumber`, it lists those with either, compared as an import does.",
      access: "secretary",
      guard: ownsLeague,
      query: LeagueBowlerFilter.properties,
      answer: listOf(LeagueBowler),
    },
    (source, { caller, params, query }) => listLeagueBowlers(source, caller, params.id, query),
  );

  api.read(
    "GET /bowlers/duplicates",
    {
      id: "listDuplicates",
      summary: "List the records that may be one bowler",
      description: "They share a member number, or a name and a birth date.",
      access: "manager",
      heavy: true,
      query: PAGING,
      answer: listOf(DuplicateBowlers),
    },
    (source, { query }) => listDuplicates(source, query),
  );

  api.read(
    "GET /bowlers/disagreements",
    {
      id: "listDisagreements",
      summary: "List the details of shared bowlers on which leagues disagree",
      description: "Settle one by sending the right value to `PATCH /bowlers/{id}`.",
      access: "manager",
      heavy: true,
      query: PAGING,
      answer: listOf(Disagreement),
    },
    (source, { query }) => listDisagreements(source, query),
  );

  api.write(
    "POST /bowlers/duplicates/merge",
    {
      id: "mergeDuplicates",
      summary: "Merge the duplicates that leave no doubt",
      description: `Each goes into its oldest record, up to ${MAX_MERGES} at a time.`,
      access: "manager",
      heavy: true,
      answer: MergedDuplicates,
    },
    (write, { caller }) => mergeDuplicates(write, caller),
  );

  api.resource(
    "GET /bowlers/:id",
    { id: "getBowler", summary: "Get a bowler", description, access: "public", answer: Bowler },
    (source, { caller, params }) => getBowler(source, caller, params.id),
  );

  api.write(
    "PATCH /bowlers/:id",
    {
      id: "changeBowler",
      summary: "Correct a bowler",
      description: "A league can change a detail that it alone supplied, and the name of a bowler whom it created.",
      access: "secretary",
      guard: ownsBowler,
      heavy: true,
      query: SEPARATE_BOWLER,
      problems: [NUMBER_TAKEN],
      body: BowlerChanges,
      answer: ChangedBowler,
    },
    (write, { caller, params, query, body }) => changeBowler(write, caller, params.id, body, query.separateBowler),
  );

  api.write(
    "POST /bowlers/:id/merge",
    {
      id: "mergeBowlers",
      summary: "Merge another record of this bowler into this one",
      description:
        "The other is deleted, so a secretary must run every league that it is in. Where both have a detail, this one's stays. Records with different birth dates or member numbers need `samePerson: true`. It is refused where something would count twice, such as two series in one squad of a night. It can't be undone.",
      ...EDIT,
      guard: ownsBowler,
      query: DRY_RUN,
      body: BowlerMerger,
      answer: MergedBowler,
      problems: [RECORDS_CLASH, DETAILS_DIFFER],
    },
    // A dry run is how to find out what differs.
    (write, { caller, params, query, body }) =>
      mergeBowlers(write, caller, params.id, { ...body, samePerson: body.samePerson || query.dryRun }),
  );

  api.write(
    "DELETE /bowlers/:id",
    {
      id: "deleteBowler",
      summary: "Delete a bowler who has no series",
      ...DELETION,
      guard: ownsBowler,
      problems: ["in-use"],
    },
    (write, { caller, params, query }) => deleteBowler(write, caller, params.id).then(() => deletionAnswer(query)),
  );
}
