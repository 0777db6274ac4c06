import Type, { type Static } from "typebox";
import { PAGING } from "../../platform/http/paging.ts";
import {
  CalendarDate,
  changesTo,
  Id,
  Instant,
  keysOf,
  Name,
  named,
  namedOneOf,
  nullable,
  object,
  oneOf,
  TimeOrder,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import { ENDING_NAMES, SIDES } from "../rules/battle.ts";
import { CLOCK_COMMANDS } from "../rules/clock.ts";
import { BODY_PARTS, EVENTS, SHUTTLECOCK_PARTS } from "../rules/events.ts";
import { HOLD_REASONS } from "../rules/hold-reasons.ts";

const MAX_BATCH = 500;

export const EventId = namedOneOf("EventId", keysOf(EVENTS));
export const BodyPart = namedOneOf("BodyPartId", BODY_PARTS);
export const ShuttlecockPart = namedOneOf("ShuttlecockPart", SHUTTLECOCK_PARTS);
export const Side = namedOneOf("Side", SIDES);
export const Status = namedOneOf("PlayStatus", ["live", "finished"]);
export const PlayTo = whole(1, 1_000_000, "A player who reaches this score wins.");

const Points = whole(0, 1000);
export const byBodyPart = <T>(schema: T) =>
  Object.fromEntries(BODY_PARTS.map((part) => [part, schema])) as Record<(typeof BODY_PARTS)[number], T>;

export const PointsChart = object(byBodyPart(Points));
export const OwnPoints = object(byBodyPart(Type.Optional(Points)), { description: "In place of the defaults." });
export const TimeLimit = whole(1, 86_400, "How long a battle's clock runs.");
export const Ending = namedOneOf("Ending", ENDING_NAMES, "How it finished.");

export const NewBattle = named(
  "NewBattle",
  {
    event: EventId,
    west: Name,
    east: Name,
    points: Type.Optional(OwnPoints),
    playTo: Type.Optional(PlayTo),
    timeLimitSeconds: Type.Optional(TimeLimit),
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

export const Forfeit = named(
  "Forfeit",
  { by: oneOf([...SIDES, "both"], "`both` where neither player came.") },
  { by: "east" },
);

export const Reopening = named(
  "Reopening",
  {
    ending: Type.Optional(namedOneOf("Ending", ENDING_NAMES, "It is refused if the battle has ended in another way.")),
  },
  { ending: "called" },
);

const Score = whole(0, 1_000_000);
export const PaperResult = named(
  "PaperResult",
  {
    west: Score,
    east: Score,
    playedOn: Type.Optional({
      ...CalendarDate,
      description: "For a result from an earlier day. It counts as finished at noon UTC.",
    }),
  },
  { west: 21, east: 17 },
);

const happenedAt = (description: string) => Type.Optional(Type.String({ ...Instant, maxLength: 40, description }));

export const ClockCommand = named(
  "ClockCommand",
  { command: oneOf(keysOf(CLOCK_COMMANDS)), occurredAt: happenedAt("When it was given, if it is sent later.") },
  { command: "start" },
);

export const HIT = {
  shuttlecockPart: ShuttlecockPart,
  bodyPart: BodyPart,
  occurredAt: happenedAt("When it happened. Contacts count in that order, and a timed battle goes by it."),
  source: Type.Optional(Type.String({ ...text(64), description: "What saw it, such as a sensor." })),
  hitId: Type.Optional(
    Type.String({
      ...text(64),
      description: "Reports with the same one, and the same scorer, parts and time, score once.",
    }),
  ),
};

export const NewContact = named(
  "NewContact",
  {
    scorer: Type.Optional(Side),
    player: Type.Optional({ ...Name, description: "The name or id of the player who scored, in place of `scorer`." }),
    ...HIT,
  },
  { scorer: "west", shuttlecockPart: "base", bodyPart: "head" },
);
export type NewContact = Static<typeof NewContact>;

export const NewContacts = named(
  "NewContacts",
  {
    contacts: Type.Array(NewContact, { minItems: 1, maxItems: MAX_BATCH }),
    upToFinish: Type.Optional(
      Type.Boolean({
        description:
          "True by default, which holds those that can't be counted and records the rest. False is all or none.",
      }),
    ),
  },
  { contacts: [{ scorer: "east", shuttlecockPart: "base", bodyPart: "torso" }] },
);
export type NewContacts = Static<typeof NewContacts>;

export const Contact = named("Contact", {
  id: Id,
  number: Type.Integer(),
  scorer: Side,
  ...HIT,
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
  kind: oneOf([
    "void",
    "finish",
    "forfeit",
    "reopen",
    "correction",
    "courtChange",
    "restore",
    "paperResult",
    "clock",
    "afterFinish",
  ]),
  contactNumber: nullable(
    Type.Integer({
      description:
        "The contact that was voided or restored, or that ended the battle. `afterFinish` voids one that a late contact has put after the finish.",
    }),
  ),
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

const BySide = object({ west: Type.Integer(), east: Type.Integer() });

const Clock = named("Clock", {
  limitSeconds: TimeLimit,
  elapsedMs: Type.Integer({ description: "Before it was last started." }),
  runningSince: nullable(Instant),
});

export const Battle = named("Battle", {
  id: Id,
  event: EventId,
  west: Contestant,
  east: Contestant,
  status: Status,
  winner: nullable(Side),
  summary: Type.String({ examples: ["Ann 19, Bo 9"] }),
  version: Type.Integer({ description: "Rises by one with each change." }),
  points: PointsChart,
  playTo: nullable(PlayTo),
  forfeitedBy: nullable(Side),
  lastContact: nullable(Contact),
  tournamentId: nullable(Id),
  createdAt: Instant,
  finishedAt: nullable(Instant),
  // Optional, because a stored answer to a repeated request may lack it.
  court: Type.Optional(nullable(Name)),
  // The remaining fields are present only where they apply.
  ending: Type.Optional(Ending),
  tally: Type.Optional(
    object(BySide.properties, { description: "What its contacts add up to, under a result from paper." }),
  ),
  needsWinner: Type.Optional(Type.Boolean({ description: "It can't finish level." })),
  clock: Type.Optional(Clock),
  set: Type.Optional(
    object(
      { number: Type.Integer(), bestOf: Type.Integer(), won: BySide },
      { description: "`won` counts the match's earlier sets." },
    ),
  ),
  waitsFor: Type.Optional(oneOf(["court", "result"], "A free court, or an earlier result that was taken back.")),
});
export type Battle = Static<typeof Battle>;

export const PostedContact = named("PostedContact", {
  ...Contact.properties,
  battle: Battle,
  duplicate: Type.Optional(Type.Boolean({ description: "Its hit was on record already, and this is that contact." })),
});
export type PostedContact = Static<typeof PostedContact>;

export const HoldReason = namedOneOf("HoldReason", keysOf(HOLD_REASONS));

const LeftOut = named("LeftOut", {
  index: Type.Integer({ description: "Its place in the batch, from 0." }),
  reason: oneOf(["duplicate", ...keysOf(HOLD_REASONS)], "All but a duplicate are held for a referee."),
});

export const PostedContacts = named("PostedContacts", {
  contacts: Type.Array(Contact),
  battle: Battle,
  leftOut: Type.Array(LeftOut),
});
export type PostedContacts = Static<typeof PostedContacts>;

export const ContactOrder = object({ ...PAGING, order: Type.Optional(TimeOrder) });
export type ContactOrder = Static<typeof ContactOrder>;

export const BattleFilter = object({
  ...PAGING,
  status: Type.Optional(
    namedOneOf("PlayStatus", ["live", "finished"], "`live` leaves out those that wait for a court or a result."),
  ),
  event: Type.Optional(EventId),
  tournamentId: Type.Optional(Id),
  playerId: Type.Optional(Id),
  order: Type.Optional(TimeOrder),
});
export type BattleFilter = Static<typeof BattleFilter>;
