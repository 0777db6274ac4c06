import Type, { type Static, type TObject } from "typebox";
import {
  CalendarDate,
  Id,
  Instant,
  Name,
  named,
  namedOneOf,
  nullable,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import { EVERY_PERIOD } from "../rules/periods.ts";

const MAX_METADATA_BYTES = 1000;
const MAX_FRIENDS = 100;

export const PlayerName = text(64);
export const PlayerId = text(128);
export const Points = whole(
  Number.MIN_SAFE_INTEGER,
  Number.MAX_SAFE_INTEGER,
  "A whole number. Send a time in milliseconds.",
);
const Rank = Type.Integer({ description: "One more than the number of better scores." });
const Display = Type.String({ description: "The score in the board's format." });
export const Metadata = Type.Unsafe<Record<string, unknown>>({
  type: "object",
  additionalProperties: true,
  "x-max-bytes": MAX_METADATA_BYTES,
  description: "Anything that the game wants to show with the score. It is public.",
});

const PeriodName = namedOneOf(
  "Period",
  EVERY_PERIOD,
  "By default the board's own, which is all time unless it says otherwise.",
);

/** Chooses one of a board's rankings. */
export const WHEN = {
  period: Type.Optional(PeriodName),
  date: Type.Optional({ ...CalendarDate, description: "Any day of that period. Today by default." }),
  season: Type.Optional({ ...Name, description: "A season's name, in place of `period` and `date`." }),
};
export type When = Static<TObject<typeof WHEN>>;

export const FRIENDS = {
  playerId: Type.Optional(
    Type.Array(PlayerId, { maxItems: MAX_FRIENDS, description: "Only these players, each with their best score." }),
  ),
};

export const REACH = { reach: Type.Optional(whole(1, 100, "How many on each side. 5 by default.")) };

export const NewScore = named(
  "NewScore",
  {
    name: Type.Optional({ ...PlayerName, description: "Required, except of a gamer, whose own name is used." }),
    score: Points,
    playerId: Type.Optional(PlayerId),
    metadata: Type.Optional(Metadata),
  },
  { name: "Zoë", score: 61_250, playerId: "player-17" },
);
export type NewScore = Static<typeof NewScore>;

export const ScoreName = named("ScoreName", { name: PlayerName }, { name: "Anonymous" });

export const HighScore = named("HighScore", { name: PlayerName, score: Points });

const Standing = named("PlayerStanding", { id: Id, score: Points, display: Display, rank: Rank });

export const Score = named("Score", {
  id: Id,
  board: Id,
  name: PlayerName,
  score: Points,
  display: Display,
  rank: Rank,
  listed: Type.Boolean({
    description: "False for a score from outside the period, or one in whose place the board lists another.",
  }),
  verified: Type.Boolean(),
  playerId: nullable(PlayerId),
  sessionId: nullable(Id),
  runId: nullable({ ...Id, description: "The run whose replay proves it. A total has that of its latest report." }),
  metadata: nullable(Metadata),
  createdAt: Instant,
  standing: Type.Optional({
    ...Standing,
    description:
      "In the answer to a report: the player's best listed score. A report that is not listed has this rank too.",
  }),
});
export type Score = Static<typeof Score>;

export const ScoreList = named("ScoreList", {
  items: Type.Array(Score),
  nextCursor: nullable(Type.String()),
  total: Type.Integer({ description: "How many scores the board lists for this period." }),
});
export type ScoreList = Static<typeof ScoreList>;

export const BoardPeriod = named("BoardPeriod", {
  name: Type.String({ description: "A season's own, or else its month or first day." }),
  from: CalendarDate,
  to: CalendarDate,
  startsAt: Instant,
  endsAt: Instant,
  over: Type.Boolean(),
  total: Type.Integer(),
  winners: Type.Array(Score, { description: "Those who share the first place, or the earliest ten of them." }),
});
export type BoardPeriod = Static<typeof BoardPeriod>;
