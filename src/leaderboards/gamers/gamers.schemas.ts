import Type, { type Static } from "typebox";
import { changesTo, ExternalId, Id, Instant, named, nullable, text } from "../../platform/http/schemas.ts";
import { PlayerName } from "../scores/scores.schemas.ts";

const MODERATION = {
  nameFixed: Type.Boolean({ description: "The gamer can't change their name. An admin's renaming sets this." }),
  banned: Type.Boolean({ description: "Their scores are hidden, and no board takes more." }),
};

export const NewGamer = named(
  "NewGamer",
  {
    name: PlayerName,
    externalId: Type.Optional({
      ...ExternalId,
      description: "Their id on your game's own server. It needs a game's key.",
    }),
  },
  { name: "Zoë" },
);

export type NewGamer = Static<typeof NewGamer>;

export const GamerChanges = changesTo(
  "GamerChanges",
  { name: PlayerName, ...MODERATION, externalId: nullable(ExternalId) },
  { name: "Zoë II" },
);
export type GamerChanges = Static<typeof GamerChanges>;

export const Gamer = named("Gamer", {
  id: Id,
  name: PlayerName,
  ...MODERATION,
  externalId: Type.Optional(nullable(ExternalId)),
  createdAt: Instant,
});
export type Gamer = Static<typeof Gamer>;

export const SignedInGamer = named("SignedInGamer", {
  ...Gamer.properties,
  token: Type.String({ description: "This device's Bearer token. Shown only here." }),
});
export type SignedInGamer = Static<typeof SignedInGamer>;

export const TransferCode = named("TransferCode", { code: Type.String(), expiresAt: Instant });
export type TransferCode = Static<typeof TransferCode>;

export const Transfer = named("Transfer", { code: text(40) }, { code: "7KQ2M-X94TD" });
export type Transfer = Static<typeof Transfer>;
