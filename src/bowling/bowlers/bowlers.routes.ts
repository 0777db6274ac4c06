import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { ownsBowler } from "../guards.ts";
import { BOWLING } from "../scopes.ts";
import { DRY_RUN, LEAGUE_DELETION, withAnyMovedMatches, withMovedMatches } from "../season/edits.ts";
import { Bowler, BowlerChanges, ChangedBowler, NewBowler } from "./bowlers.schemas.ts";
import { changeBowler, createBowler, deleteBowler, getBowler, leaguesOfBowler, listBowlers } from "./bowlers.ts";

const description = "The birth date, gender and member number are there only for an admin or the bowler's secretary.";

export function bowlerRoutes(api: Api): void {
  api.write(
    "POST /bowlers",
    {
      id: "createBowler",
      summary: "Create a bowler",
      access: "secretary",
      scopes: [BOWLING],
      body: NewBowler,
      status: 201,
      answer: Bowler,
    },
    (write, { caller, body }) => createBowler(write, caller, body),
  );

  api.read(
    "GET /bowlers",
    {
      id: "listBowlers",
      summary: "List bowlers",
      description,
      access: "public",
      query: PAGING,
      answer: listOf(Bowler),
    },
    (source, { caller, query }) => listBowlers(source, caller, query),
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
      access: "secretary",
      guard: ownsBowler,
      scopes: [BOWLING],
      query: DRY_RUN,
      body: BowlerChanges,
      answer: ChangedBowler,
    },
    (write, { params, query, body }) => withMovedMatches(write, [], query, () => changeBowler(write, params.id, body)),
  );

  api.write(
    "DELETE /bowlers/:id",
    {
      id: "deleteBowler",
      summary: "Delete a bowler who has no series",
      ...LEAGUE_DELETION,
      guard: ownsBowler,
      problems: ["in-use"],
    },
    async (write, { caller, params: { id }, query }) =>
      withAnyMovedMatches(write, await leaguesOfBowler(write, id), query, () => deleteBowler(write, caller, id)),
  );
}
