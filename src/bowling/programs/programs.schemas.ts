import Type, { type Static } from "typebox";
import {
  changesTo,
  Id,
  keysOf,
  Name,
  named,
  namedOneOf,
  nullable,
  oneOf,
  text,
  whole,
} from "../../platform/http/schemas.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { Code } from "../awards/awards.schemas.ts";
import { AwardChanges } from "../change/changes.schemas.ts";
import { AWARD_TYPES } from "../rules/awards/award-types.ts";
import { FREQUENCIES } from "../rules/awards/criterion.ts";
import { criteriaFaults } from "../rules/awards/program.ts";
import { GENDERS, PERFECT_GAME } from "../rules/scoring/series.ts";

export const MAX_CRITERIA = 200;

const AwardTypeId = namedOneOf("AwardTypeId", keysOf(AWARD_TYPES));
const optionalWhole = (minimum: number, maximum: number) => Type.Optional(whole(minimum, maximum));

export const AwardType = named("AwardType", {
  id: AwardTypeId,
  name: Type.String(),
  thresholds: Type.Array(Type.String(), { description: "The fields that this type reads." }),
});

export const Criterion = named(
  "Criterion",
  {
    code: Code,
    name: Name,
    type: AwardTypeId,
    minScore: optionalWhole(0, 900),
    maxScore: optionalWhole(0, 900),
    pinsOver: optionalWhole(0, 900),
    strikes: optionalWhole(1, 12),
    minAverage: optionalWhole(0, PERFECT_GAME),
    maxAverage: optionalWhole(0, PERFECT_GAME),
    minAge: optionalWhole(0, 150),
    maxAge: optionalWhole(0, 150),
    gender: Type.Optional(namedOneOf("Gender", GENDERS)),
    opposedOnly: Type.Optional(Type.Boolean()),
    frequency: Type.Optional(oneOf(FREQUENCIES)),
    group: Type.Optional(text(64)),
    progressive: Type.Optional(
      Type.Boolean({
        description: "On any tier of a group: a bowler who has won a tier can win only higher ones that season.",
      }),
    ),
  },
  { code: "game-200", name: "200 game", type: "game", minScore: 200, maxAverage: 160, frequency: "oncePerSeason" },
);

export const Criteria = Type.Array(Criterion, { maxItems: MAX_CRITERIA });

const SeasonStart = Type.String({
  pattern: "^((0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$",
  examples: ["08-01"],
});

export const NewProgram = named(
  "NewAwardProgram",
  { name: Name, seasonStart: Type.Optional(SeasonStart), criteria: Criteria },
  { name: "House awards", criteria: [{ code: "triple", name: "Triplicate", type: "triplicate" }] },
);
export type NewProgram = Static<typeof NewProgram>;

export const ProgramChanges = changesTo("AwardProgramChanges", NewProgram.properties, { seasonStart: "09-01" });
export type ProgramChanges = Static<typeof ProgramChanges>;

export const ProgramCopy = named("AwardProgramCopy", { name: Name }, { name: "Our awards" });

/** It may be the day after the last date that is accepted. */
const Day = Type.String({ format: "date" });

export const Program = named("AwardProgram", {
  id: Id,
  name: Name,
  seasonStart: SeasonStart,
  criteria: Criteria,
  ownerId: nullable({
    ...Id,
    description: "The league whose secretaries may change it, by its first season. Null for a shared one.",
  }),
  amendments: Type.Array(
    named("ProgramAmendment", {
      from: Day,
      seasonStart: SeasonStart,
      codes: Type.Array(Code, { description: "Of every criterion from then on, in order." }),
      changed: Criteria,
    }),
    { description: "What has changed, and from when." },
  ),
});
export type Program = Static<typeof Program>;

const Reach = Type.Array(
  named("ReachedSeason", {
    leagueId: Id,
    leagueName: Name,
    from: nullable({ ...Day, description: "Null for the season's start." }),
  }),
  { description: "The seasons that the change applies to." },
);
export type Reach = Static<typeof Reach>;

export const ChangedProgram = named("ChangedAwardProgram", {
  ...Program.properties,
  reach: Reach,
  changes: AwardChanges,
});

/** If the criteria are not the ones that were sent, `from` is the date from which they apply. */
export const checkCriteria = (criteria: Static<typeof Criteria>, from?: string | null): void =>
  refuseFaults(
    criteriaFaults(criteria).map(({ index, field, message }) => ({
      field: `criteria[${index}].${field}`,
      message: from ? `${message}, together with the change of ${from}` : message,
    })),
  );
