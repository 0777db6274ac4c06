import Type, { type Static } from "typebox";
import { PAGING } from "../../platform/http/paging.ts";
import {
  CalendarDate,
  Id,
  Instant,
  Name,
  named,
  namedOneOf,
  nullable,
  object,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import { MAX_GAMES } from "../rules/scoring/series.ts";

export const Code = text(64);

export const EarnedAward = named("EarnedAward", {
  code: Code,
  name: Name,
  type: Type.String({ description: "An award type, or `recorded` for an award that is in no program." }),
  contestDate: CalendarDate,
  bowledOn: CalendarDate,
  season: Type.String({ examples: ["2026-27"] }),
  game: nullable(Type.Integer({ description: "From 1. Null for a series award." })),
  score: nullable(Type.Integer()),
  average: nullable(Type.Integer()),
});
export type EarnedAward = Static<typeof EarnedAward>;

export const Award = named("Award", {
  id: Id,
  ...EarnedAward.properties,
  bowlerId: Id,
  bowlerName: Type.Optional({ ...Name, description: "In a league's list of awards." }),
  leagueId: Id,
  seriesId: nullable(Id),
  source: namedOneOf(
    "AwardSource",
    ["scores", "recorded", "prior"],
    "Derived from scores, recorded by a secretary, or won before the league came here.",
  ),
  handedOutAt: nullable(Instant),
  revokedAt: nullable(Instant),
  revokedReason: Type.Optional(
    Type.String({ description: "Only for the league's secretary, since it may tell an age." }),
  ),
});
export type Award = Static<typeof Award>;

export const NewAward = named(
  "NewAward",
  {
    bowlerId: Id,
    code: Code,
    name: Type.Optional(Name),
    bowledOn: CalendarDate,
    game: Type.Optional(whole(1, MAX_GAMES)),
    score: Type.Optional(whole(0, 900)),
    prior: Type.Optional(Type.Boolean({ description: "Won before the league came here." })),
  },
  { bowlerId: "0mjl8x2k40000f3k9q1z7d", code: "split-7-10", name: "7-10 split", bowledOn: "2026-09-08" },
);
export type NewAward = Static<typeof NewAward>;

export const HandingOut = named("HandingOut", { handedOut: Type.Boolean() }, { handedOut: true });

const MAX_HAND_OUTS = 5000;

export const HandOuts = named(
  "HandOuts",
  { ids: Type.Array(Id, { maxItems: MAX_HAND_OUTS }) },
  { ids: ["0mjl8x2k40000f3k9q1z7d"] },
);

export const HandedOut = named("HandedOut", {
  handedOut: Type.Integer({ description: "How many had still been due." }),
});

export const Check = named(
  "Check",
  {
    code: Code,
    name: Name,
    earned: Type.Boolean(),
    reason: Type.String(),
    pinsShort: Type.Optional(
      Type.Integer({ description: "By how many pins it was missed, where the bowler qualifies for it." }),
    ),
  },
  { code: "game-200", name: "200 game", earned: false, reason: "average 163 is above the limit of 160" },
);

export const AwardFilter = object({
  ...PAGING,
  bowlerId: Type.Optional(Id),
  from: Type.Optional(CalendarDate),
  to: Type.Optional(CalendarDate),
  week: Type.Optional(whole(1, 10_000, "Of the schedule or, without one, the league's night with that number.")),
  status: Type.Optional(namedOneOf("AwardStatus", ["standing", "revoked", "all"], "`standing` by default.")),
  handedOut: Type.Optional(Type.Boolean()),
});
export type AwardFilter = Static<typeof AwardFilter>;
