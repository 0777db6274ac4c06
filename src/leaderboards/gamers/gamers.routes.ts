import Type from "typebox";
import type { Source } from "../../platform/database/source.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Target } from "../../platform/http/operation.ts";
import { listOf, PAGING } from "../../platform/http/paging.ts";
import { ExternalId } from "../../platform/http/schemas.ts";
import { Problem } from "../../platform/problem.ts";
import { enforceDailyQuota, startsQuota } from "../../platform/quotas.ts";
import type { NameCheck } from "../names.ts";
import { BOARDS, GAMERS } from "../scopes.ts";
import { erasePlayer } from "../scores/erasure.ts";
import { isOwnGamer } from "./external-ids.ts";
import { Gamer, GamerChanges, NewGamer, SignedInGamer, Transfer, TransferCode } from "./gamers.schemas.ts";
import {
  changeOwnName,
  createGamer,
  gamerRow,
  issueCode,
  listGamers,
  moderateGamer,
  redeemCode,
  signIn,
} from "./gamers.ts";
import { gamerBehind } from "./tokens.ts";

const THAT_GAMER = {
  access: "admin",
  orGamer: true,
  async guard(source: Source, { caller, bearer, params }: Target<"GET /:id">): Promise<void> {
    if (!caller && (await gamerBehind(source, bearer)).id !== params.id)
      throw new Problem("forbidden", "That is another gamer's token. Send the one that came with this gamer.");
  },
} as const;

export function gamerRoutes(api: Api, checkName: NameCheck, gamerLimit: number): void {
  api.write(
    "POST /gamers",
    {
      id: "createGamer",
      summary: "Get an identity and its token",
      access: "public",
      scopes: [GAMERS],
      body: NewGamer,
      status: 201,
      answer: SignedInGamer,
      problems: ["too-many-open", "already-exists", "key-required", "forbidden"],
    },
    async (write, input) => {
      await checkName(input.body.name);
      await enforceDailyQuota(write, startsQuota(input, "gamers", gamerLimit));
      return createGamer(write, input.caller, input.body);
    },
  );

  api.read(
    "GET /gamers",
    {
      id: "listGamers",
      summary: "List gamers, or find one by your own id",
      description: "A game's key must give `externalId`, and finds only the gamers that a key for its boards has made.",
      access: "game",
      query: { externalId: Type.Optional(ExternalId), banned: Type.Optional(Type.Boolean()), ...PAGING },
      answer: listOf(Gamer),
    },
    (source, { caller, query }) => listGamers(source, caller, query),
  );

  api.read(
    "GET /gamers/me",
    { id: "getOwnGamer", summary: "Get the gamer whose token this is", access: "gamer", answer: Gamer },
    (source, { bearer }) => gamerBehind(source, bearer),
  );

  api.resource(
    "GET /gamers/:id",
    { id: "getGamer", summary: "Get a gamer", ...THAT_GAMER, answer: Gamer },
    (source, { params }) => gamerRow(source, params.id),
  );

  api.write(
    "PATCH /gamers/:id",
    {
      id: "changeGamer",
      summary: "Rename a gamer, ban them or lift the ban",
      description:
        "A ban hides their scores and refuses new ones. It does not stop the same person from becoming a new gamer.",
      ...THAT_GAMER,
      scopes: [BOARDS, GAMERS],
      heavy: true,
      body: GamerChanges,
      answer: Gamer,
      problems: ["already-exists"],
    },
    (write, { caller, params, body }) =>
      caller ? moderateGamer(write, caller, params.id, body) : changeOwnName(write, params.id, body, checkName),
  );

  api.write(
    "DELETE /gamers/:id",
    {
      id: "eraseGamer",
      summary: "Erase a gamer, with all their scores and games",
      ...THAT_GAMER,
      scopes: [BOARDS, GAMERS],
      heavy: true,
    },
    async (write, { params }) => erasePlayer(write, (await gamerRow(write, params.id)).id, null),
  );

  api.write(
    "POST /gamers/:id/transfer-code",
    {
      id: "createTransferCode",
      summary: "Get a code that lets in another device",
      description: "It works once, within 15 minutes.",
      ...THAT_GAMER,
      scopes: [GAMERS],
      status: 201,
      answer: TransferCode,
    },
    (write, { params }) => issueCode(write, params.id),
  );

  api.write(
    "POST /gamers/:id/tokens",
    {
      id: "createGamerToken",
      summary: "Give a gamer a token for a new device",
      description:
        "For a game's server, once the player has signed in there. `signOutOthers` is for a device that is lost.",
      access: "game",
      async guard(source, { caller, params }) {
        if (!isOwnGamer(caller, await gamerRow(source, params.id)))
          throw new Problem("forbidden", "This gamer has no externalId from a key for your boards.");
      },
      scopes: [GAMERS],
      query: {
        signOutOthers: Type.Optional(Type.Boolean({ description: "The gamer's earlier tokens stop working." })),
      },
      status: 201,
      answer: SignedInGamer,
    },
    async (write, { params, query }) =>
      signIn(write, { ...(await gamerRow(write, params.id)), ...(query.signOutOthers && { tokenHashes: "[]" }) }),
  );

  api.write(
    "POST /gamers/transfer",
    {
      id: "transferGamer",
      summary: "Swap a code for a token of this device's own",
      description: "The gamer's other devices stay signed in.",
      access: "public",
      credential: ({ body }) => (body as Transfer).code,
      scopes: [GAMERS],
      body: Transfer,
      status: 201,
      answer: SignedInGamer,
    },
    (write, { body }) => redeemCode(write, body.code),
  );
}
