import Type, { type Static } from "typebox";
import { HighScore, PlayerName } from "../leaderboards/scores/scores.schemas.ts";
import {
  CalendarDate,
  Id,
  keysOf,
  named,
  namedOneOf,
  nullable,
  object,
  oneOf,
  whole,
} from "../platform/http/schemas.ts";
import { MAX_TICKS, MOVES } from "./rules/ruleset.ts";
import { RULESETS } from "./rules/rulesets.ts";

export const MAX_TICKS_PER_REQUEST = 3600;
export const MODES = ["stepped", "live"] as const;

const Whole = Type.Integer();
const RulesetId = namedOneOf("RulesetId", keysOf(RULESETS));
const Mode = namedOneOf("SessionMode", MODES);
const Seed = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const Status = namedOneOf("GameStatus", ["playing", "over"]);

const Options = named("GameOptions", {
  randomSpeeds: Type.Optional(Type.Boolean()),
  lasers: Type.Optional(Type.Boolean()),
  levels: Type.Optional(whole(1, 1000)),
});

export const CONTROLS = { move: Type.Optional(oneOf(MOVES)), fire: Type.Optional(Type.Boolean()) };

const Input = named("Input", { ticks: whole(1, MAX_TICKS), ...CONTROLS });

export const NewSession = named(
  "NewSession",
  {
    ruleset: Type.Optional(RulesetId),
    mode: Type.Optional(Mode),
    seed: Type.Optional(Seed),
    options: Type.Optional(Options),
    daily: Type.Optional(Type.Boolean({ description: "Today's challenge: `arcade`, with one seed for everyone." })),
  },
  { ruleset: "classic" },
);
export type NewSession = Static<typeof NewSession>;

export const Steps = named(
  "Steps",
  {
    fromTick: whole(0, Number.MAX_SAFE_INTEGER),
    inputs: Type.Array(Input, { minItems: 1, maxItems: MAX_TICKS_PER_REQUEST }),
  },
  { fromTick: 0, inputs: [{ ticks: 30, move: "left", fire: true }] },
);
export type Steps = Static<typeof Steps>;

const Box = named("Box", { x: Whole, y: Whole, width: Whole, height: Whole });

const State = named("GameState", {
  tick: Whole,
  status: Status,
  score: Whole,
  level: Whole,
  lives: Whole,
  field: object({ width: Whole, height: Whole }),
  player: Box,
  aliens: Type.Array(named("Alien", { id: Whole, ...Box.properties, points: Whole })),
  lasers: Type.Array(Box),
  bombs: Type.Array(Box),
  barriers: Type.Array(Box, { description: "The pieces that still stand." }),
  saucer: nullable(Box),
});

export const Session = named("Session", {
  id: Id,
  ruleset: RulesetId,
  rulesetVersion: Whole,
  mode: Mode,
  seed: Seed,
  options: Options,
  ranked: Type.Boolean(),
  board: nullable(Id),
  challenge: nullable({ ...CalendarDate, description: "The day whose challenge it is." }),
  state: State,
  highScore: nullable(HighScore),
  newHighScore: Type.Boolean(),
  pausesLeft: nullable(
    Type.Integer({ description: "How often a ranked live game may still be resumed and stay ranked." }),
  ),
  scoreId: nullable(Id),
});
export type Session = Static<typeof Session>;

export const StartedSession = named("StartedSession", {
  ...Session.properties,
  token: Type.String({ description: "The Bearer token for writing to this session. Shown only here." }),
});

export const ScoreReport = named(
  "ScoreReport",
  {
    name: Type.Optional({ ...PlayerName, description: "Required, except of a gamer, whose own name is used." }),
    gamerToken: Type.Optional(
      Type.String({ maxLength: 200, description: "Gives a game that was started by nobody to this gamer." }),
    ),
  },
  { name: "Zoë" },
);
export type ScoreReport = Static<typeof ScoreReport>;

export const Replay = named(
  "Replay",
  {
    ruleset: RulesetId,
    rulesetVersion: whole(1, 1000),
    seed: Seed,
    options: Options,
    inputs: Type.Array(Input, { maxItems: MAX_TICKS }),
  },
  { ruleset: "classic", rulesetVersion: 1, seed: 7, options: {}, inputs: [{ ticks: 3600, fire: true }] },
);

export const Verdict = named("ReplayResult", { score: Whole, level: Whole, tick: Whole, status: Status });
export type Verdict = Static<typeof Verdict>;
