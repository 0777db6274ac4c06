import Type, { type Static } from "typebox";
import { changesTo, Id, Instant, keysOf, Name, named, nullable, oneOf } from "../platform/http/schemas.ts";
import { EventId, PlayTo, Side, Status } from "./battles.schemas.ts";
import { RECORD } from "./players.schemas.ts";
import { FORMATS, SECTIONS } from "./rules/bracket.ts";

const Format = oneOf(keysOf(FORMATS));

export const NewTournament = named(
  "NewTournament",
  {
    name: Name,
    event: EventId,
    format: Format,
    players: Type.Array(Name, { minItems: 2, maxItems: 128, description: "Best seed first." }),
    playTo: Type.Optional(PlayTo),
  },
  { name: "Spring Open", event: "jet", format: "singleElimination", players: ["Ann", "Bo", "Cy"], playTo: 21 },
);
export type NewTournament = Static<typeof NewTournament>;

export const TournamentChanges = changesTo("TournamentChanges", { name: Name }, { name: "Summer Open" });
export type TournamentChanges = Static<typeof TournamentChanges>;

export const Tournament = named("Tournament", {
  id: Id,
  name: Name,
  event: EventId,
  format: Format,
  players: Type.Array(Name),
  playTo: nullable(PlayTo),
  status: Status,
  winner: nullable(Name),
  version: Type.Integer({ description: "Rises with each change to the tournament or one of its battles." }),
  createdAt: Instant,
  createdBy: nullable(Type.String({ description: "The id of the organiser's key." })),
});
export type Tournament = Static<typeof Tournament>;

const Opponent = named("Opponent", { playerId: Id, name: Name, seed: Type.Integer(), score: nullable(Type.Integer()) });

export const Match = named("Match", {
  number: Type.Integer(),
  section: oneOf(SECTIONS),
  round: Type.Integer(),
  status: oneOf(["waiting", "bye", "live", "finished"]),
  west: nullable(Opponent),
  east: nullable(Opponent),
  winner: nullable(Side),
  forfeitedBy: nullable(Side),
  battleId: nullable(Id),
  court: nullable(Name),
});
export type Match = Static<typeof Match>;

export const TournamentStanding = named("TournamentStanding", {
  place: Type.Integer(),
  playerId: Id,
  name: Name,
  ...RECORD,
});
export type TournamentStanding = Static<typeof TournamentStanding>;
