import Type, { type Static } from "typebox";
import { CalendarDate, Id, Name, named, nullable, object, oneOf, whole } from "../../platform/http/schemas.ts";
import { PLACE_KINDS } from "../rules/season/lineups.ts";

const Count = Type.Integer();
const Figure = nullable(Type.Integer());

export const AsOf = object({
  week: Type.Optional(
    whole(1, 100_000, "As of this week of the schedule or, without one, this league night. The latest by default."),
  ),
});
export type AsOf = Static<typeof AsOf>;

export const LeagueNight = named("LeagueNight", { week: Count, date: CalendarDate, series: Count });
export type LeagueNight = Static<typeof LeagueNight>;

export const TeamStanding = named("TeamStanding", {
  place: Count,
  teamId: Id,
  name: Name,
  matches: Count,
  pointsWon: Type.Number(),
  pointsLost: Type.Number(),
  pins: Type.Integer({ description: "With handicap." }),
  scratchPins: Count,
});
export type TeamStanding = Static<typeof TeamStanding>;

export const BowlerAverage = named("BowlerAverage", {
  bowlerId: Id,
  name: Name,
  teamId: nullable(Id),
  teamName: nullable(Name),
  enteringAverage: Figure,
  games: Count,
  pins: Count,
  average: Figure,
  handicap: Figure,
  highGame: Figure,
  highSeries: Figure,
  highHandicapGame: Figure,
  highHandicapSeries: Figure,
  improvement: Figure,
});
export type BowlerAverage = Static<typeof BowlerAverage>;

const Leaders = Type.Array(named("Leader", { bowlerId: Id, name: Name, value: Count }));

export const Highs = named("Highs", {
  scratchGame: Leaders,
  scratchSeries: Leaders,
  handicapGame: Leaders,
  handicapSeries: Leaders,
  mostImproved: Leaders,
});
export type Highs = Static<typeof Highs>;

const Place = named("Place", { kind: oneOf(PLACE_KINDS), bowlerId: nullable(Id), score: Count, handicap: Count });

export const TeamMatch = named("TeamMatch", {
  week: Count,
  date: CalendarDate,
  lane: Count,
  teams: Type.Array(
    object({
      teamId: Id,
      lineups: Type.Array(Type.Array(Place), { description: "The places in each game." }),
      games: Type.Array(Count),
      total: Count,
      scratchTotal: Count,
      points: Type.Number(),
    }),
  ),
});
