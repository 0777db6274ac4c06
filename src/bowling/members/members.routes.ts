import { listOf, PAGING } from "../../platform/http/paging.ts";
import type { BowlingApi } from "../change/api.ts";
import { DELETION, deletionAnswer, EDIT } from "../change/api.ts";
import { ChangesOnly } from "../change/changes.schemas.ts";
import { ownsLeague } from "../guards.ts";
import { ChangedMember, Enrolment, Member, RosterOrder } from "./members.schemas.ts";
import { getMember, listMembers, putMember, removeMember, reorderMembers } from "./members.ts";

export function memberRoutes(api: BowlingApi): void {
  api.read(
    "GET /leagues/:id/members",
    { id: "listMembers", summary: "List a league's members", access: "public", query: PAGING, answer: listOf(Member) },
    (source, { caller, params, query }) => listMembers(source, caller, params.id, query),
  );

  api.resource(
    "GET /leagues/:id/members/:bowlerId",
    { id: "getMember", summary: "Get a member", access: "public", answer: Member },
    (source, { caller, params }) => getMember(source, caller, params.id, params.bowlerId),
  );

  api.write(
    "PUT /leagues/:id/members/:bowlerId",
    {
      id: "putMember",
      summary: "Enrol a bowler, or change their entering average or team",
      description:
        "A field that is left out stays as it is, and null clears it. With `teamFrom`, earlier weeks keep the earlier team. Without, a newcomer joins from the first week not yet bowled, or their first series.",
      ...EDIT,
      guard: ownsLeague,
      dateAdvice: 'To change a team from some week on, send "teamFrom": "next", or a date.',
      body: Enrolment,
      bodyOptional: true,
      answer: ChangedMember,
    },
    (write, { caller, params: { id, bowlerId }, body }) => putMember(write, caller, id, bowlerId, body),
  );

  api.write(
    "POST /leagues/:id/roster-order",
    {
      id: "reorderMembers",
      summary: "Put a team's bowlers in their usual lineup order",
      description: "It decides the positions that no lineup states, in earlier weeks too.",
      ...EDIT,
      guard: ownsLeague,
      body: RosterOrder,
      answer: ChangesOnly,
    },
    (write, { params, body }) => reorderMembers(write, params.id, body.bowlerIds).then(() => ({})),
  );

  api.write(
    "DELETE /leagues/:id/members/:bowlerId",
    {
      id: "removeMember",
      summary: "Remove a member who has no series",
      ...DELETION,
      guard: ownsLeague,
      problems: ["in-use"],
    },
    (write, { params: { id, bowlerId }, query }) => removeMember(write, id, bowlerId).then(() => deletionAnswer(query)),
  );
}
