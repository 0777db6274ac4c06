import Type, { type Static } from "typebox";
import { Id, Instant, keysOf, named, nullable, oneOf, text, whole } from "../platform/http/schemas.ts";
import { PERIODS } from "./rules/periods.ts";

export const PlayerName = text(64);
const Points = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, "A whole number. Send a time in milliseconds.");
const PlayerId = text(128);

export const PERIOD = {
  period: Type.Optional(oneOf(keysOf(PERIODS), "All time (the default), this week or today, in UTC.")),
};

export const NewScore = named(
  "NewScore",
  { name: PlayerName, score: Points, playerId: Type.Optional(PlayerId) },
  { name: "Zoë", score: 61_250, playerId: "player-17" },
);
export type NewScore = Static<typeof NewScore>;

export const ScoreName = named("ScoreName", { name: PlayerName }, { name: "Anonymous" });

export const HighScore = named("HighScore", { name: PlayerName, score: Points });

export const Score = named("Score", {
  id: Id,
  board: Id,
  name: PlayerName,
  score: Points,
  rank: Type.Integer({ description: "One more than the number of better scores." }),
  listed: Type.Boolean({
    description:
      "False for a score from outside the period, or one that its player has bettered on a board that keeps the best.",
  }),
  verified: Type.Boolean(),
  playerId: nullable(PlayerId),
  sessionId: nullable(Id),
  createdAt: Instant,
});
export type Score = Static<typeof Score>;
