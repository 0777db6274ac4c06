import Type, { type Static } from "typebox";
import { CalendarDate, Id, Name, named, nullable, object, text } from "../../platform/http/schemas.ts";
import { PRIVATE_FIELDS } from "../bowlers/bowlers.schemas.ts";
import { FROM, withChanges } from "../change/changes.schemas.ts";
import { Average } from "../leagues/by-laws.schemas.ts";
import { MAX_CONTACT_LENGTH } from "../rules/season/roster.ts";

const CONTACT = {
  phone: Type.Optional(nullable(text(MAX_CONTACT_LENGTH))),
  email: Type.Optional(nullable(text(MAX_CONTACT_LENGTH))),
  isCaptain: Type.Optional(Type.Boolean({ description: "Private, like `phone` and `email`." })),
};

export const Enrolment = named(
  "Enrolment",
  {
    enteringAverage: Type.Optional(nullable(Average)),
    teamId: Type.Optional(nullable(Id)),
    teamFrom: FROM,
    division: Type.Optional(nullable(Name)),
    ...CONTACT,
  },
  { enteringAverage: 130 },
);
export type Enrolment = Static<typeof Enrolment>;

export const Member = named("Member", {
  leagueId: Id,
  bowlerId: Id,
  name: Name,
  enteringAverage: nullable(Average),
  teamId: nullable(Id),
  teams: Type.Array(object({ teamId: nullable(Id), from: nullable(CalendarDate) }), {
    description: "Each holds until the next. A newcomer's first series counts for their team even if it is earlier.",
  }),
  division: nullable(Name),
  rosterOrder: Type.Optional(
    Type.String({ description: "Sorted by this, a team's members are in their usual lineup order." }),
  ),
  ...CONTACT,
  ...PRIVATE_FIELDS,
});
export type Member = Static<typeof Member>;

export const ChangedMember = withChanges("ChangedMember", Member);

export const RosterOrder = named(
  "RosterOrder",
  {
    bowlerIds: Type.Array(Id, {
      minItems: 1,
      maxItems: 100,
      uniqueItems: true,
      description: "Members, in their new order.",
    }),
  },
  { bowlerIds: ["0mjl8x2k40000f3k9q1z7d"] },
);
