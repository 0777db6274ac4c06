import Type from "typebox";
import type { Api } from "../../platform/http/api.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { correctsBattle, ownsBattle, refereesBattle, startsBattles } from "../guards.ts";
import { BATTLE_FINISHED, BATTLE_LEVEL, BATTLE_UNTIMED, BRACKET_MOVED_ON } from "../problems.ts";
import { battleScope, battleScopes, PLAYERS } from "../scopes.ts";
import {
  Battle,
  BattleChanges,
  BattleFilter,
  BattleOwner,
  ClockCommand,
  Decision,
  Forfeit,
  NewBattle,
  PaperResult,
  Reopening,
} from "./battles.schemas.ts";
import { correctBattle, deleteBattle, getBattle, getBattleOwner, listBattles, startBattle } from "./battles.ts";
import { listDecisions } from "./decisions.ts";
import { decide, enterResult, instantOf } from "./refereeing.ts";

export const REFEREEING = { access: "referee", guard: refereesBattle, scopes: battleScopes } as const;

export function battleRoutes(api: Api): void {
  api.write(
    "POST /battles",
    {
      id: "startBattle",
      summary: "Start a battle",
      access: "referee",
      guard: startsBattles,
      scopes: [PLAYERS],
      body: NewBattle,
      status: 201,
      answer: Battle,
    },
    (write, { caller, body }) => startBattle(write, caller, body),
  );

  api.read(
    "GET /battles",
    {
      id: "listBattles",
      summary: "List battles",
      description:
        "In the order that they were started. With `status=finished` and `order=newestFirst`, the latest result comes first. `status=live` leaves out those that wait for a court or an earlier result.",
      access: "public",
      query: BattleFilter.properties,
      answer: listOf(Battle),
    },
    (source, { query }) => listBattles(source, query),
  );

  api.resource(
    "GET /battles/:id",
    {
      id: "getBattle",
      summary: "Get a battle",
      access: "public",
      dependsOn: ({ params }) => [battleScope(params.id)],
      answer: Battle,
    },
    (source, { params }) => getBattle(source, params.id),
  );

  api.stream(
    "GET /battles/:id/stream",
    { id: "watchBattle", summary: "Watch a battle", event: Battle },
    ({ params }) => ({
      scope: battleScope(params.id),
      state: (source) => getBattle(source, params.id),
    }),
  );

  api.write(
    "PATCH /battles/:id",
    {
      id: "correctBattle",
      summary: "Correct who played, or put a battle on a court",
      description: "In a tournament with courts, a `court` of null puts it back in the queue.",
      ...REFEREEING,
      guard: correctsBattle,
      scopes: async (target, source) => [PLAYERS, ...(await battleScopes(target, source))],
      body: BattleChanges,
      answer: Battle,
      problems: ["in-use"],
    },
    (write, input) => correctBattle(write, input, input.params.id, input.body),
  );

  api.write(
    "DELETE /battles/:id",
    {
      id: "deleteBattle",
      summary: "Delete a battle and its contacts",
      ...REFEREEING,
      guard: ownsBattle,
      heavy: true,
      problems: ["in-use"],
    },
    (write, { params }) => deleteBattle(write, params.id),
  );

  api.write(
    "POST /battles/:id/finish",
    {
      id: "finishBattle",
      summary: "Finish a battle",
      ...REFEREEING,
      answer: Battle,
      problems: [BATTLE_LEVEL, BRACKET_MOVED_ON],
    },
    (write, input) => decide(write, input, input.params.id, { kind: "finish" }),
  );

  api.write(
    "POST /battles/:id/forfeit",
    {
      id: "forfeitBattle",
      summary: "Record that a player gave up, or that neither came",
      description: "A forfeit in one set gives up the match. If neither player came to a knockout match, both are out.",
      ...REFEREEING,
      body: Forfeit,
      answer: Battle,
      problems: [BATTLE_FINISHED, BRACKET_MOVED_ON],
    },
    (write, input) => decide(write, input, input.params.id, { kind: "forfeit", by: input.body.by }),
  );

  api.write(
    "POST /battles/:id/result",
    {
      id: "enterResult",
      summary: "Enter a result from paper",
      description:
        "It stands in place of the contacts' score, and of any earlier result, until the battle is reopened. It must be a score that play could reach.",
      ...REFEREEING,
      body: PaperResult,
      answer: Battle,
      problems: [BATTLE_LEVEL, BRACKET_MOVED_ON],
    },
    (write, { params, body: { playedOn, ...scores }, ...referee }) =>
      enterResult(write, referee, params.id, scores, playedOn),
  );

  api.write(
    "POST /battles/:id/clock",
    {
      id: "runClock",
      summary: "Start, pause or reset a timed battle's clock",
      ...REFEREEING,
      body: ClockCommand,
      answer: Battle,
      problems: [BATTLE_FINISHED, BATTLE_UNTIMED],
    },
    (write, { params, body: { command, occurredAt }, ...referee }) =>
      decide(write, referee, params.id, { kind: "clock", command }, instantOf(occurredAt)),
  );

  api.write(
    "POST /battles/:id/reopen",
    {
      id: "reopenBattle",
      summary: "Take back a finish, a forfeit or a result from paper",
      description: "The battle gets its court back, unless the next one there has begun.",
      ...REFEREEING,
      query: { dryRun: Type.Optional(Type.Boolean({ description: "Only says whether it can be done." })) },
      body: Reopening,
      bodyOptional: true,
      answer: Battle,
      problems: [BATTLE_FINISHED, BRACKET_MOVED_ON],
    },
    (write, input) => {
      if (input.query.dryRun) write.discard();
      return decide(write, input, input.params.id, { kind: "reopen", ...input.body });
    },
  );

  api.read(
    "GET /battles/:id/decisions",
    {
      id: "listDecisions",
      summary: "List who voided, ended, reopened, moved or corrected what, oldest first",
      access: "referee",
      guard: refereesBattle,
      query: PAGING,
      answer: listOf(Decision),
    },
    (source, { params, query }) => listDecisions(source, params.id, query),
  );

  api.read(
    "GET /battles/:id/owner",
    {
      id: "getBattleOwner",
      summary: "Whose battle this is, and so who may delete it",
      access: "referee",
      guard: refereesBattle,
      answer: BattleOwner,
    },
    (source, { params }) => getBattleOwner(source, params.id),
  );
}
