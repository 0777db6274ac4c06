import Type, { type Static } from "typebox";
import { changesTo, Id, Instant, Name, named, nullable, oneOf } from "../platform/http/schemas.ts";
import { ROLES } from "./roles.ts";

const Role = oneOf(ROLES);

export const NewKey = named(
  "NewKey",
  { name: Name, role: Role, leagueId: Type.Optional(Id) },
  { name: "Court 1", role: "referee" },
);
export type NewKey = Static<typeof NewKey>;

export const KeyChanges = changesTo("KeyChanges", { name: Name }, { name: "Court 2" });
export type KeyChanges = Static<typeof KeyChanges>;

export const Caller = named("Caller", { id: Type.String(), name: Name, role: Role, leagueId: nullable(Id) });

export const Key = named("Key", { ...Caller.properties, createdAt: Instant, revokedAt: nullable(Instant) });
export type Key = Static<typeof Key>;

export const CreatedKey = named("CreatedKey", {
  ...Key.properties,
  key: Type.String({ description: "Shown only here." }),
});
