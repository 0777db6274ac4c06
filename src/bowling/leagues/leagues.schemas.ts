import Type, { type Static } from "typebox";
import { CalendarDate, changesTo, Id, Name, named, nullable, object, whole } from "../../platform/http/schemas.ts";
import { AwardChanges } from "../awards/awards.schemas.ts";
import { PRIVATE_FIELDS } from "../bowlers/bowlers.schemas.ts";
import { MAX_GAMES, PERFECT_GAME } from "../rules/scoring/series.ts";
import { MAX_WEEKS } from "../rules/season/schedule.ts";

export const Average = whole(0, PERFECT_GAME);

const SETTINGS = {
  programId: Id,
  establishGames: whole(0, 200, "Games after which a bowler's own average counts. 12 by default."),
  handicap: nullable(named("Handicap", { base: Average, percent: whole(0, 100) })),
  teamSize: whole(1, 10, "4 by default."),
  gamesPerNight: whole(1, MAX_GAMES, "3 by default."),
  absenteePenalty: whole(0, PERFECT_GAME, "Pins taken from an absent bowler's average. 10 by default."),
  vacancyScore: whole(0, PERFECT_GAME, "120 by default."),
  pointsPerGame: whole(0, 100, "1 by default."),
  pointsForTotal: whole(0, 100, "1 by default."),
};

export const NewLeague = named(
  "NewLeague",
  { name: Name, ...Type.Partial(Type.Object(SETTINGS)).properties },
  { name: "Tuesday Mixed", handicap: { base: 220, percent: 80 } },
);
export type NewLeague = Static<typeof NewLeague>;

export const LeagueChanges = changesTo("LeagueChanges", NewLeague.properties, { establishGames: 9 });
export type LeagueChanges = Static<typeof LeagueChanges>;

export const NextSeason = named("NextSeason", { name: Name }, { name: "Tuesday Mixed 2027-28" });

export const League = named("League", {
  id: Id,
  name: Name,
  ...SETTINGS,
  earlierSeasons: Type.Array(Id, { description: "The leagues that this one continues, oldest first." }),
});
export type League = Static<typeof League>;

export const ChangedLeague = named("ChangedLeague", { ...League.properties, changes: AwardChanges });
export type ChangedLeague = Static<typeof ChangedLeague>;

export const Enrolment = named(
  "Enrolment",
  {
    enteringAverage: Type.Optional(nullable(Average)),
    teamId: Type.Optional(nullable(Id)),
    teamFrom: Type.Optional(CalendarDate),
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
  ...PRIVATE_FIELDS,
});
export type Member = Static<typeof Member>;

export const ChangedMember = named("ChangedMember", { ...Member.properties, changes: AwardChanges });
export type ChangedMember = Static<typeof ChangedMember>;

export const TeamName = named("TeamName", { name: Name }, { name: "Split Happens" });

export const Team = named("Team", { id: Id, leagueId: Id, name: Name });
export type Team = Static<typeof Team>;

export const SchedulePlan = named(
  "SchedulePlan",
  {
    startDate: CalendarDate,
    weeks: whole(1, MAX_WEEKS),
    firstLane: Type.Optional(whole(1, 199)),
    skipDates: Type.Optional(Type.Array(CalendarDate, { maxItems: 52 })),
  },
  { startDate: "2026-09-08", weeks: 30, skipDates: ["2026-12-22"] },
);
export type SchedulePlan = Static<typeof SchedulePlan>;

export const Week = named("Week", {
  number: Type.Integer(),
  date: CalendarDate,
  pairings: Type.Array(
    object({ lane: Type.Integer({ description: "The left lane of the pair." }), teamIds: Type.Array(Id) }),
  ),
  byeTeamId: nullable(Id),
});
