import Type, { type Static } from "typebox";
import { Id, Instant, Name, named, nullable, STORABLE } from "../platform/http/schemas.ts";

export const MAX_SOURCE_LENGTH = 200_000;

export const Source = Type.String({
  minLength: 1,
  maxLength: MAX_SOURCE_LENGTH,
  pattern: STORABLE,
  description: "One ES module with no imports, which exports `start`, `step`, `isOver` and `score`. It is public.",
});

export const TicksPerSecond = nullable(Type.Number({ description: "As the rules state it." }));

export const NewGame = named(
  "NewGame",
  { id: Id, name: Name, source: Source },
  {
    id: "three-taps",
    name: "Three Taps",
    source:
      "export const start = () => 0;\nexport const step = (taps) => taps + 1;\nexport const isOver = (taps) => taps === 3;\nexport const score = (taps) => taps;",
  },
);
export type NewGame = Static<typeof NewGame>;

export const Game = named("Game", { id: Id, name: Name, version: Type.Integer({ description: "The latest." }) });
export type Game = Static<typeof Game>;

export const UploadedGame = named("UploadedGame", {
  ...Game.properties,
  ticksPerSecond: TicksPerSecond,
  warnings: Type.Array(named("RulesWarning", { line: nullable(Type.Integer()), message: Type.String() })),
});
export type UploadedGame = Static<typeof UploadedGame>;

export const GameVersion = named("GameVersion", {
  gameId: Id,
  version: Type.Integer(),
  source: Source,
  ticksPerSecond: TicksPerSecond,
  createdAt: Instant,
});
