import Type, { type Static } from "typebox";
import { CalendarDate, changesTo, Id, Name, named, namedOneOf, nullable, object } from "../../platform/http/schemas.ts";
import { withChanges } from "../change/changes.schemas.ts";
import { PUBLIC_NAMES } from "../rules/season/public-view.ts";
import { Average, RULE_PATCHES, RULES, SOME_RULES } from "./by-laws.schemas.ts";

const PublicNames = namedOneOf(
  "PublicNames",
  PUBLIC_NAMES,
  'How names are shown to all but the league\'s secretaries and admins. `short` is "Ann L.", and `auto` is short while a member is under 18.',
);

const TimeZone = nullable(
  Type.String({
    maxLength: 64,
    description: "Such as America/Chicago. With null, a night's day lasts until it has ended everywhere.",
  }),
);

const ProgramLocked = Type.Boolean({
  description:
    "Its secretaries can't change `programId`. It is set when a manager or an admin gives the league a program.",
});

const Centre = nullable({ ...Name, description: "The bowling centre's name." });
const Notice = nullable(
  Type.String({
    minLength: 1,
    maxLength: 1000,
    pattern: "^[^\\u0000-\\u0009\\u000b-\\u001f]*$",
    description: "Public, and printed on the weekly sheet.",
  }),
);

export const NewLeague = named(
  "NewLeague",
  {
    name: Name,
    publicNames: Type.Optional(PublicNames),
    centre: Type.Optional(Centre),
    notice: Type.Optional(Notice),
    timeZone: Type.Optional(TimeZone),
    programLocked: Type.Optional(ProgramLocked),
    ...SOME_RULES,
  },
  { name: "Tuesday Mixed", handicap: { base: 220, percent: 80 } },
);
export type NewLeague = Static<typeof NewLeague>;

export const LeagueChanges = changesTo(
  "LeagueChanges",
  { ...NewLeague.properties, ...RULE_PATCHES },
  { establishGames: 9 },
);
export type LeagueChanges = Static<typeof LeagueChanges>;

export const NextSeason = named("NextSeason", { name: Name }, { name: "Tuesday Mixed 2027-28" });

export const League = named("League", {
  id: Id,
  name: Name,
  centre: Type.Optional(Centre),
  notice: Type.Optional(Notice),
  publicNames: PublicNames,
  timeZone: TimeZone,
  programLocked: ProgramLocked,
  ...RULES,
  amendments: Type.Array(named("Amendment", { from: nullable(CalendarDate), rules: object(SOME_RULES) }), {
    description:
      "The rules as they were set, in order of the date from which they hold. The fields above are the last.",
  }),
  earlierSeasons: Type.Array(Id, { description: "The leagues that this one continues, oldest first." }),
});
export type League = Static<typeof League>;

export const ChangedLeague = withChanges("ChangedLeague", League);

export const StartedSeason = named("StartedSeason", {
  ...League.properties,
  keptAverages: Type.Array(
    object({
      bowlerId: Id,
      name: Name,
      games: Type.Integer(),
      average: nullable(Average),
      enteringAverage: nullable(Average),
    }),
    { description: "The members with too few games for their final average to carry over." },
  ),
});
export type StartedSeason = Static<typeof StartedSeason>;

export const LeagueVersion = named("LeagueVersion", {
  version: Type.String({
    description: "It differs after any change to the league's scores, schedule, roster or rules.",
  }),
});
