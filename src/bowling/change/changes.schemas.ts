import Type, { type Static, type TObject, type TProperties } from "typebox";
import {
  CalendarDate,
  DATE_NEXT_OR_START,
  Id,
  Name,
  named,
  namedOneOf,
  nullable,
  object,
} from "../../platform/http/schemas.ts";
import { Award } from "../awards/awards.schemas.ts";

export const MAX_AWARDS_LISTED = 200;

export const MAX_MATCHES_LISTED = 2000;

export const DRY_RUN = {
  dryRun: Type.Optional(Type.Boolean({ description: "Show what would change, and change nothing." })),
};

export const FROM = Type.Optional(
  Type.String({
    pattern: DATE_NEXT_OR_START,
    description: "A date, `next` for the first week that is not yet bowled, or `start` for the whole season.",
    examples: ["next"],
  }),
);

export const FROM_START = {
  from: Type.Optional(
    namedOneOf("FromStart", ["start"], "Lets a change that has no date move matches that have been bowled."),
  ),
};

const Outcome = named("MatchOutcome", {
  teams: Type.Array(
    object({
      teamId: Id,
      name: Name,
      games: Type.Array(Type.Integer()),
      total: Type.Integer(),
      scratchTotal: Type.Integer(),
      points: Type.Number(),
    }),
  ),
});

const MovedMatch = named("MovedMatch", {
  leagueId: Id,
  leagueName: Name,
  week: Type.Integer(),
  date: CalendarDate,
  lane: Type.Integer(),
  before: Outcome,
  after: nullable(Outcome),
});

const EnteringAverage = named("EnteringAverageChange", {
  leagueId: Id,
  leagueName: Name,
  bowlerId: Id,
  name: Name,
  before: nullable(Type.Integer()),
  after: nullable(Type.Integer()),
});
export type EnteringAverage = Static<typeof EnteringAverage>;

const MovedCharge = named("MovedCharge", {
  leagueId: Id,
  currency: Type.String(),
  date: CalendarDate,
  bowlerId: nullable(Id),
  teamId: nullable(Id),
  name: Type.String(),
  before: Type.Integer(),
  after: Type.Integer(),
});
export type MovedCharge = Static<typeof MovedCharge>;

export const AwardChanges = named("AwardChanges", {
  gained: Type.Array(Award, { maxItems: MAX_AWARDS_LISTED }),
  lost: Type.Array(Award, { maxItems: MAX_AWARDS_LISTED }),
  gainedCount: Type.Integer(),
  lostCount: Type.Integer(),
  matches: Type.Array(MovedMatch, {
    maxItems: MAX_MATCHES_LISTED,
    description: "Matches that had been bowled and now have other figures. `after` is null where one is gone.",
  }),
  matchCount: Type.Integer(),
  enteringAverages: Type.Array(EnteringAverage, {
    maxItems: MAX_MATCHES_LISTED,
    description:
      "Final averages that have changed since next season took them over. To carry one over, PUT it as the member's `enteringAverage`.",
  }),
  charges: Type.Optional(
    Type.Array(MovedCharge, {
      maxItems: MAX_MATCHES_LISTED,
      description: "Given where charges for bowled weeks have changed, to those who run the league.",
    }),
  ),
  chargeCount: Type.Optional(Type.Integer()),
  needsDate: Type.Boolean({ description: "In a dry run: without `from`, the request gets 409 `date-needed`." }),
});
export type AwardChanges = Static<typeof AwardChanges>;

export const ChangesOnly = named("Consequences", { changes: AwardChanges });

/** The answer to a write: a resource, and what else has changed with it. */
export const withChanges = <P extends TProperties>(title: string, { properties }: TObject<P>) =>
  named(title, { ...properties, changes: AwardChanges });
