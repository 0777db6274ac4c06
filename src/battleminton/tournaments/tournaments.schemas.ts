import Type, { type Static } from "typebox";
import { PAGING } from "../../platform/http/paging.ts";
import {
  CalendarDate,
  changesTo,
  Id,
  Instant,
  keysOf,
  Name,
  named,
  namedOneOf,
  nullable,
  object,
  oneOf,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import {
  Ending,
  EventId,
  OwnPoints,
  PlayTo,
  PointsChart,
  Side,
  Status,
  TimeLimit,
} from "../battles/battles.schemas.ts";
import { RECORD } from "../players/players.schemas.ts";
import { SECTIONS } from "../rules/tournament/draw.ts";
import { FORMATS, type FormatOptions } from "../rules/tournament/formats.ts";
import { DEPARTURES } from "../rules/tournament/progress.ts";
import { TIE_BREAKS } from "../rules/tournament/table.ts";
import { SEEDINGS } from "./seeding.ts";

const Format = namedOneOf("TournamentFormat", keysOf(FORMATS));
const TieBreak = namedOneOf("TieBreak", keysOf(TIE_BREAKS));
const Players = Type.Array(Name, { minItems: 2, maxItems: 128, description: "Best seed first." });
const Groups = whole(1, 64, "By default, one for every four players.");
const Qualifiers = whole(1, 128, "How many go through from each group. 2 by default.");

const SHARED = {
  thirdPlace: Type.Boolean({ description: "The beaten semi-finalists play for third place." }),
  bestOf: whole(1, 9, "An odd number of sets, each of which is a battle."),
  tieBreaks: Type.Array(TieBreak, {
    maxItems: 5,
    description:
      "In order, for players with as many wins. By default head to head, set difference where there are sets, points difference and points scored.",
  }),
  courts: Type.Array(text(40), { maxItems: 64, description: "With courts, ready battles wait in a queue for one." }),
  autoAssign: Type.Boolean({ description: "A free court gets the next battle by itself. True by default." }),
};

const Settings = object({
  groups: nullable(Groups),
  qualifiers: nullable(Qualifiers),
  timeLimitSeconds: nullable(TimeLimit),
  points: PointsChart,
  ...SHARED,
  renamedCourts: Type.Optional(
    Type.Array(object({ from: Name, to: Name }), { description: "A court answers to the names that it has had." }),
  ),
});
export type Settings = Static<typeof Settings> & Pick<FormatOptions, "drawVersion">;

export const NewTournament = named(
  "NewTournament",
  {
    name: Name,
    event: EventId,
    format: Format,
    players: Players,
    ...Type.Partial(
      object({
        date: CalendarDate,
        seeding: namedOneOf(
          "Seeding",
          keysOf(SEEDINGS),
          "`listed` by default. By `ratings`, those who have none come last.",
        ),
        plannedId: { ...Id, description: "The planned tournament that this draws. It keeps that id and date." },
        playTo: PlayTo,
        groups: Groups,
        qualifiers: Qualifiers,
        timeLimitSeconds: TimeLimit,
        points: OwnPoints,
        ...SHARED,
      }),
    ).properties,
  },
  { name: "Spring Open", event: "jet", format: "singleElimination", players: ["Ann", "Bo", "Cy"], playTo: 21 },
);
export type NewTournament = Static<typeof NewTournament>;

export const TournamentChanges = changesTo(
  "TournamentChanges",
  {
    name: Name,
    date: nullable(CalendarDate),
    players: Players,
    event: EventId,
    format: Format,
    playTo: nullable(PlayTo),
    groups: Groups,
    qualifiers: Qualifiers,
    timeLimitSeconds: nullable(TimeLimit),
    points: OwnPoints,
    ...SHARED,
  },
  { name: "Summer Open" },
);
export type TournamentChanges = Static<typeof TournamentChanges>;

export const Tournament = named("Tournament", {
  id: Id,
  name: Name,
  date: Type.Optional(nullable(CalendarDate)),
  event: EventId,
  format: Format,
  players: Type.Array(Name),
  playTo: nullable(PlayTo),
  status: Status,
  winner: nullable(Name),
  version: Type.Integer({ description: "Rises with each change to the tournament or one of its battles." }),
  createdAt: Instant,
  finishedAt: Type.Optional(nullable(Instant)),
  createdBy: nullable(Type.String({ description: "The id of the organiser's key." })),
  invitedOnly: Type.Boolean({
    description: "A referee drew it, so other referees need a key that names this tournament, or a court.",
  }),
  ...Settings.properties,
});
export type Tournament = Static<typeof Tournament>;

export const ChangedTournament = named("ChangedTournament", {
  ...Tournament.properties,
  placeChanges: Type.Optional(
    Type.Array(object({ playerId: Id, name: Name, before: Type.Integer(), after: Type.Integer() }), {
      description: "Whose place new tie-breaks change.",
    }),
  ),
});
export type ChangedTournament = Static<typeof ChangedTournament>;

const Opponent = named("Opponent", {
  playerId: Id,
  name: Name,
  seed: Type.Integer(),
  score: nullable(Type.Integer({ description: "Points or, in a match of several sets, the sets won." })),
});

const PlayedSet = named("PlayedSet", {
  battleId: Id,
  west: Type.Integer(),
  east: Type.Integer(),
  winner: nullable(Side),
});

const Label = nullable(Type.String({ examples: ["Bye", "Loser of match 2", "1st in Group 1"] }));

const Origin = nullable(
  named("MatchOrigin", { match: Type.Integer({ description: "Its `number`." }), as: oneOf(["winner", "loser"]) }),
);

export const Match = named("Match", {
  number: Type.Integer(),
  shownNumber: Type.Optional(
    nullable(Type.Integer({ description: "As the pages number it, without the draw's byes. Null for one of those." })),
  ),
  origins: Type.Optional(
    object({ west: Origin, east: Origin }, { description: "The match that each player comes from, past any bye." }),
  ),
  section: oneOf(SECTIONS),
  round: Type.Integer(),
  group: nullable(Type.Integer()),
  status: oneOf(["waiting", "bye", "live", "finished", "queued"]),
  west: nullable(Opponent),
  east: nullable(Opponent),
  labels: object({ west: Label, east: Label }, { description: "What stands in a place that has no player." }),
  winner: nullable(Side),
  forfeitedBy: nullable(Side),
  ending: nullable(Ending),
  battleId: nullable(Type.String({ ...Id, description: "The set that is being played, or else the last." })),
  sets: Type.Array(PlayedSet),
  court: nullable(Name),
  queuePlace: nullable(Type.Integer({ description: "1 for the next to get a court." })),
});
export type Match = Static<typeof Match>;

export const MatchFilter = object({ ...PAGING, playerId: Type.Optional(Id) });
export type MatchFilter = Static<typeof MatchFilter>;

export const TournamentStanding = named("TournamentStanding", {
  place: Type.Integer({ description: "Shared by those who went out at the same stage." }),
  playerId: Id,
  name: Name,
  ...RECORD,
  seed: Type.Integer(),
  stillIn: Type.Boolean({ description: "They have a match to come, or may qualify for one." }),
  departure: nullable(oneOf(DEPARTURES)),
  group: nullable(Type.Integer()),
  groupPlace: nullable(Type.Integer()),
  groupRecord: nullable(named("GroupRecord", RECORD)),
  decidedBy: nullable(
    namedOneOf("TieBreak", keysOf(TIE_BREAKS), "The tie-break that settled their place in the group or round robin."),
  ),
});
export type TournamentStanding = Static<typeof TournamentStanding>;
