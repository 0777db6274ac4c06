import Type, { type Static } from "typebox";
import {
  CalendarDate,
  changesTo,
  ExternalId,
  Id,
  Name,
  named,
  nullable,
  object,
  text,
} from "../../platform/http/schemas.ts";
import { byBodyPart, EventId } from "../battles/battles.schemas.ts";

const Count = Type.Integer();

export const RECORD = {
  played: Count,
  wins: Count,
  draws: Count,
  losses: Count,
  pointsFor: Count,
  pointsAgainst: Count,
};

export const Player = named("Player", {
  id: Id,
  name: Name,
  externalId: Type.Optional(
    nullable({ ...ExternalId, description: "Their id in the club's own system. Given to a referee or an admin." }),
  ),
});
export type Player = Static<typeof Player>;

export const MergedPlayer = named("MergedPlayer", {
  ...Player.properties,
  battlesMoved: Count,
  tournamentsMoved: Count,
});
export type MergedPlayer = Static<typeof MergedPlayer>;

export const NewPlayer = named(
  "NewPlayer",
  { name: Name, externalId: Type.Optional(ExternalId) },
  { name: "Ann Lee", externalId: "member-17" },
);
export type NewPlayer = Static<typeof NewPlayer>;

export const PlayerChanges = changesTo(
  "PlayerName",
  { name: Name, externalId: nullable(ExternalId) },
  { name: "Ann Lee" },
);
export type PlayerChanges = Static<typeof PlayerChanges>;

export const RankingPeriod = object({
  from: Type.Optional({
    ...CalendarDate,
    description: "Only results from this day on count, and everyone starts it unrated.",
  }),
  to: Type.Optional({ ...CalendarDate, description: "The last day whose results count." }),
  timeZone: Type.Optional({ ...text(64), description: "Of those days. UTC by default.", examples: ["Europe/London"] }),
});
export type RankingPeriod = Static<typeof RankingPeriod>;

export const Merger = named("Merger", { playerId: Id }, { playerId: "0mjl8x2k40000f3k9q1z7d" });

export const Ranking = named("Ranking", {
  event: EventId,
  playerId: Id,
  name: Name,
  rank: Count,
  rating: Type.Number({ description: "`mu` less three times `sigma`." }),
  mu: Type.Number(),
  sigma: Type.Number(),
  battles: Count,
});
export type Ranking = Static<typeof Ranking>;

export const HeadToHead = named("HeadToHead", { playerId: Id, name: Name, ...RECORD });
export type HeadToHead = Static<typeof HeadToHead>;

export const PlayerProfile = named("PlayerProfile", {
  ...Player.properties,
  record: object(RECORD),
  contacts: Count,
  accuracy: nullable(Type.Number({ description: "The share of the player's contacts that were scoring contacts." })),
  hits: object(byBodyPart(Count), { description: "Where the player's contacts landed." }),
  ratings: Type.Array(Ranking),
});
export type PlayerProfile = Static<typeof PlayerProfile>;
