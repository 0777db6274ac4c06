import Type, { type Static } from "typebox";
import { PAGING } from "../platform/http/paging.ts";
import {
  changesTo,
  Id,
  Instant,
  keysOf,
  Name,
  named,
  nullable,
  object,
  oneOf,
  whole,
} from "../platform/http/schemas.ts";
import { SIDES } from "./rules/battle.ts";
import { BODY_PARTS, EVENTS, SHUTTLECOCK_PARTS } from "./rules/events.ts";

const MAX_BATCH = 500;

export const EventId = oneOf(keysOf(EVENTS));
export const BodyPart = oneOf(BODY_PARTS);
export const ShuttlecockPart = oneOf(SHUTTLECOCK_PARTS);
export const Side = oneOf(SIDES);
export const Status = oneOf(["live", "finished"]);
export const PlayTo = whole(1, 1_000_000, "A player who reaches this score wins.");

const Points = whole(0, 1000);
export const byBodyPart = <T>(schema: T) =>
  Object.fromEntries(BODY_PARTS.map((part) => [part, schema])) as Record<(typeof BODY_PARTS)[number], T>;

export const NewBattle = named(
  "NewBattle",
  {
    event: EventId,
    west: Name,
    east: Name,
    points: Type.Optional(object(byBodyPart(Type.Optional(Points)))),
    playTo: Type.Optional(PlayTo),
    court: Type.Optional(Name),
  },
  { event: "glider", west: "Ann", east: "Bo", playTo: 21 },
);
export type NewBattle = Static<typeof NewBattle>;

export const BattleChanges = changesTo(
  "BattleChanges",
  { west: Name, east: Name, court: nullable(Name) },
  { east: "Bob" },
);
export type BattleChanges = Static<typeof BattleChanges>;

export const Forfeit = named("Forfeit", { by: Side }, { by: "east" });

export const NewContact = named(
  "NewContact",
  { scorer: Side, shuttlecockPart: ShuttlecockPart, bodyPart: BodyPart },
  { scorer: "west", shuttlecockPart: "base", bodyPart: "head" },
);
export type NewContact = Static<typeof NewContact>;

export const NewContacts = named(
  "NewContacts",
  { contacts: Type.Array(NewContact, { minItems: 1, maxItems: MAX_BATCH }) },
  { contacts: [{ scorer: "east", shuttlecockPart: "base", bodyPart: "torso" }] },
);

export const Contact = named("Contact", {
  id: Id,
  number: Type.Integer(),
  ...NewContact.properties,
  points: Type.Integer(),
  voided: Type.Boolean(),
  createdAt: Instant,
  keyId: Type.Optional(
    Type.String({ description: "The key that posted it. Given when a referee of the battle reads it." }),
  ),
  keyName: Type.Optional(Type.String()),
});
export type Contact = Static<typeof Contact>;

export const Decision = named("Decision", {
  id: Id,
  kind: oneOf(["void", "finish", "forfeit", "reopen", "correction", "courtChange"]),
  contactNumber: nullable(Type.Integer({ description: "The contact that was voided, or that ended the battle." })),
  keyId: Type.String(),
  keyName: Type.String(),
  createdAt: Instant,
});
export type Decision = Static<typeof Decision>;

export const BattleOwner = named("BattleOwner", {
  createdBy: nullable(Type.String({ description: "The key that started it, if that is on record." })),
});
export type BattleOwner = Static<typeof BattleOwner>;

const Contestant = named("Contestant", { name: Name, score: Type.Integer(), playerId: Id });

export const Battle = named("Battle", {
  id: Id,
  event: EventId,
  west: Contestant,
  east: Contestant,
  status: Status,
  winner: nullable(Side),
  summary: Type.String({ examples: ["Ann 19, Bo 9"] }),
  version: Type.Integer({ description: "Rises by one with each change." }),
  points: object(byBodyPart(Points)),
  playTo: nullable(PlayTo),
  forfeitedBy: nullable(Side),
  lastContact: nullable(Contact),
  tournamentId: nullable(Id),
  createdAt: Instant,
  finishedAt: nullable(Instant),
  // A repeat may be given an answer that was stored before there were courts.
  court: Type.Optional(nullable(Name)),
});
export type Battle = Static<typeof Battle>;

export const PostedContact = named("PostedContact", { ...Contact.properties, battle: Battle });

export const PostedContacts = named("PostedContacts", { contacts: Type.Array(Contact), battle: Battle });

export const BattleFilter = object({
  ...PAGING,
  status: Type.Optional(Status),
  event: Type.Optional(EventId),
  tournamentId: Type.Optional(Id),
  playerId: Type.Optional(Id),
});
export type BattleFilter = Static<typeof BattleFilter>;
