import type { Api } from "../../platform/http/api.ts";
import type { Guard } from "../../platform/http/operation.ts";
import { listOf, PAGING, pageById, pageOf } from "../../platform/http/paging.ts";
import { drawsTournaments } from "../guards.ts";
import { ownTournament } from "../scopes.ts";
import {
  NewPlannedTournament,
  NewSignUp,
  PlannedTournament,
  PlannedTournamentChanges,
  SignUp,
  SignUpChanges,
} from "./planning.schemas.ts";
import {
  plannedRow,
  planTournament,
  refuseUnlessOrganiser,
  signUp,
  signUpRow,
  signUpsFor,
  viewPlanned,
} from "./planning.ts";

const isOrganiser: Guard = (source, { caller, params }) => refuseUnlessOrganiser(source, caller, params.id);

const ORGANISING = { access: "referee", guard: isOrganiser, scopes: ownTournament } as const;

export function planningRoutes(api: Api): void {
  api.write(
    "POST /planned-tournaments",
    {
      id: "planTournament",
      summary: "Announce a tournament, so that players can sign up",
      description: "To draw it, give its id as `plannedId` to `POST /tournaments`.",
      access: "referee",
      guard: drawsTournaments,
      scopes: [],
      body: NewPlannedTournament,
      status: 201,
      answer: PlannedTournament,
    },
    async (write, { caller, body }) => planTournament(write, caller, body),
  );

  api.read(
    "GET /planned-tournaments",
    {
      id: "listPlannedTournaments",
      summary: "List the tournaments that are not drawn yet",
      access: "public",
      query: PAGING,
      answer: listOf(PlannedTournament),
    },
    (source, { caller, query }) =>
      pageById(
        query,
        (page) => source.prisma.plannedTournament.findMany(page),
        (row) => viewPlanned(caller, row),
      ),
  );

  api.resource(
    "GET /planned-tournaments/:id",
    { id: "getPlannedTournament", summary: "Get a planned tournament", access: "public", answer: PlannedTournament },
    async (source, { caller, params }) => viewPlanned(caller, await plannedRow(source, params.id)),
  );

  api.write(
    "PATCH /planned-tournaments/:id",
    {
      id: "changePlannedTournament",
      summary: "Change a planned tournament, or close its sign-up",
      ...ORGANISING,
      body: PlannedTournamentChanges,
      answer: PlannedTournament,
    },
    async (write, { caller, params, body }) => {
      const row = { ...(await plannedRow(write, params.id)), ...body };
      write.put("PlannedTournament", row);
      return viewPlanned(caller, row);
    },
  );

  api.write(
    "DELETE /planned-tournaments/:id",
    { id: "deletePlannedTournament", summary: "Call off a planned tournament", ...ORGANISING },
    async (write, { params }) => write.delete("PlannedTournament", await plannedRow(write, params.id)),
  );

  api.write(
    "POST /planned-tournaments/:id/sign-ups",
    {
      id: "signUp",
      summary: "Sign a player up",
      description: "Anyone can, with the `code`. The organiser needs none.",
      access: "public",
      scopes: ownTournament,
      body: NewSignUp,
      status: 201,
      answer: SignUp,
      problems: ["forbidden", "already-exists"],
    },
    (write, { caller, params, body }) => signUp(write, caller, params.id, body),
  );

  api.read(
    "GET /planned-tournaments/:id/sign-ups",
    { id: "listSignUps", summary: "List who has signed up", access: "public", query: PAGING, answer: listOf(SignUp) },
    async (source, { params, query }) => pageOf(await signUpsFor(source, params.id), query),
  );

  api.resource(
    "GET /planned-tournaments/:id/sign-ups/:signUpId",
    { id: "getSignUp", summary: "Get a sign-up", access: "public", answer: SignUp },
    (source, { params }) => signUpRow(source, params),
  );

  api.write(
    "PATCH /planned-tournaments/:id/sign-ups/:signUpId",
    { id: "changeSignUp", summary: "Tick that a player came", ...ORGANISING, body: SignUpChanges, answer: SignUp },
    async (write, { params, body }) => {
      const row = { ...(await signUpRow(write, params)), ...body };
      write.put("SignUp", row);
      return row;
    },
  );

  api.write(
    "DELETE /planned-tournaments/:id/sign-ups/:signUpId",
    { id: "deleteSignUp", summary: "Take a player off the list", ...ORGANISING },
    async (write, { params }) => write.delete("SignUp", await signUpRow(write, params)),
  );
}
