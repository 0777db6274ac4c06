import Type, { type Static } from "typebox";
import { Id, Instant, named, namedOneOf } from "../platform/http/schemas.ts";
import { Grant, LastUse } from "./keys.schemas.ts";

export const Invitation = named("Invitation", {
  id: { ...Id, description: "The key that it gives has the same id." },
  ...Grant.properties,
  status: namedOneOf("InvitationStatus", ["open", "expired", "accepted", "revoked"]),
  invitedBy: Type.String({ description: "The id of the key that made it." }),
  createdAt: Instant,
  expiresAt: Instant,
  lastUsedAt: LastUse,
});
export type Invitation = Static<typeof Invitation>;

export const CreatedInvitation = named("CreatedInvitation", {
  ...Invitation.properties,
  code: Type.String({ description: "Shown only here." }),
  url: Type.String({ description: "A page that accepts the code, which it has after the #." }),
});

export const Acceptance = named(
  "Acceptance",
  { code: Type.String({ maxLength: 200 }) },
  { code: "0mjl8x2k40000f3k9q1z7d.secret" },
);
export type Acceptance = Static<typeof Acceptance>;
