import Type from "typebox";
import type { Api } from "../platform/http/api.ts";
import { listOf, PAGING, pageOf } from "../platform/http/paging.ts";
import { keysOf, named } from "../platform/http/schemas.ts";
import { BodyPart, EventId, ShuttlecockPart } from "./battles/battles.schemas.ts";
import { DEFAULT_POINTS, isOnTarget, isScoringContact, isScoringShuttlecockPart, pointsFor } from "./rules/contact.ts";
import { BODY_PARTS, EVENTS, type EventId as Id } from "./rules/events.ts";

const Event = named("Event", {
  id: EventId,
  maxSpeedMph: Type.Integer(),
  shuttlecockParts: Type.Array(ShuttlecockPart),
  targets: Type.Array(BodyPart),
});
const BodyPartPoints = named("BodyPart", { id: BodyPart, points: Type.Integer() }, { id: "head", points: 10 });
const Ruling = named(
  "Ruling",
  {
    onTarget: Type.Boolean(),
    scoringShuttlecockPart: Type.Boolean(),
    scoringContact: Type.Boolean(),
    points: Type.Integer(),
  },
  { onTarget: true, scoringShuttlecockPart: false, scoringContact: false, points: 0 },
);

const viewEvent = (id: Id) => ({
  id,
  maxSpeedMph: EVENTS[id].maxSpeedMph,
  shuttlecockParts: [...EVENTS[id].shuttlecockParts],
  targets: [...EVENTS[id].targets],
});

export function eventRoutes(api: Api): void {
  api.read(
    "GET /battleminton/events",
    { id: "listEvents", summary: "List the events", access: "public", query: PAGING, answer: listOf(Event) },
    (_source, { query }) => pageOf(keysOf(EVENTS).map(viewEvent), query),
  );

  api.read(
    "GET /battleminton/events/:event",
    { id: "getEvent", summary: "Get an event", access: "public", params: { event: EventId }, answer: Event },
    (_source, { params }) => viewEvent(params.event),
  );

  api.read(
    "GET /battleminton/body-parts",
    {
      id: "listBodyParts",
      summary: "List the body parts with their default points",
      access: "public",
      query: PAGING,
      answer: listOf(BodyPartPoints),
    },
    (_source, { query }) =>
      pageOf(
        BODY_PARTS.map((id) => ({ id, points: DEFAULT_POINTS[id] })),
        query,
      ),
  );

  api.read(
    "GET /battleminton/events/:event/points",
    {
      id: "ruleOnContact",
      summary: "Whether a contact scores, and how much",
      access: "public",
      params: { event: EventId },
      query: { shuttlecockPart: ShuttlecockPart, bodyPart: BodyPart },
      answer: Ruling,
    },
    (_source, { params, query: contact }) => {
      const event = EVENTS[params.event];
      return {
        onTarget: isOnTarget(event, contact.bodyPart),
        scoringShuttlecockPart: isScoringShuttlecockPart(event, contact.shuttlecockPart),
        scoringContact: isScoringContact(event, contact),
        points: pointsFor(event, contact),
      };
    },
  );
}
