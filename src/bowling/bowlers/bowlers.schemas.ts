import Type, { type Static } from "typebox";
import { today } from "../../platform/clock.ts";
import { PAGING } from "../../platform/http/paging.ts";
import {
  CalendarDate,
  changesTo,
  Id,
  Name,
  named,
  namedOneOf,
  nullable,
  object,
  oneOf,
  text,
} from "../../platform/http/schemas.ts";
import { invalidField } from "../../platform/problem.ts";
import { Award } from "../awards/awards.schemas.ts";
import { AwardChanges, withChanges } from "../change/changes.schemas.ts";
import { GENDERS } from "../rules/scoring/series.ts";

export const MAX_MEMBER_NUMBER_LENGTH = 40;

export const PRIVATE_FIELDS = {
  birthDate: Type.Optional(nullable({ ...CalendarDate, description: "Not in the future." })),
  gender: Type.Optional(nullable(namedOneOf("Gender", GENDERS))),
  memberNumber: Type.Optional(nullable(text(MAX_MEMBER_NUMBER_LENGTH))),
};

export const SEPARATE_BOWLER = {
  separateBowler: Type.Optional(
    Type.Boolean({
      description: "Takes a member number that is on record under another name. The manager is shown both records.",
    }),
  ),
};

export const NewBowler = named(
  "NewBowler",
  { name: Name, ...PRIVATE_FIELDS },
  { name: "Pat Quill", birthDate: "1966-03-14", gender: "female" },
);
export type NewBowler = Static<typeof NewBowler>;

export const BowlerChanges = changesTo("BowlerChanges", NewBowler.properties, { birthDate: "1966-03-15" });
export type BowlerChanges = Static<typeof BowlerChanges>;

export const Bowler = named("Bowler", { id: Id, ...NewBowler.properties });
export type Bowler = Static<typeof Bowler>;

export const ChangedBowler = withChanges("ChangedBowler", Bowler);

export const BowlerFilter = object({
  ...PAGING,
  memberNumber: Type.Optional({
    ...text(MAX_MEMBER_NUMBER_LENGTH),
    description: "Needs a secretary, manager or admin key, and finds only the bowlers whose private fields it may see.",
  }),
});
export type BowlerFilter = Static<typeof BowlerFilter>;

export const LeagueBowler = named("LeagueBowler", { ...Bowler.properties, onRoster: Type.Boolean() });
export type LeagueBowler = Static<typeof LeagueBowler>;

export const LeagueBowlerFilter = object({
  ...PAGING,
  name: Type.Optional(Name),
  memberNumber: Type.Optional(text(MAX_MEMBER_NUMBER_LENGTH)),
  onRoster: Type.Optional(Type.Boolean()),
});
export type LeagueBowlerFilter = Static<typeof LeagueBowlerFilter>;

export const BowlerMerger = named(
  "BowlerMerger",
  {
    bowlerId: Id,
    samePerson: Type.Optional(Type.Boolean({ description: "Needed where the birth dates or member numbers differ." })),
  },
  { bowlerId: "0mjl8x2k40000f3k9q1z7d" },
);
export type BowlerMerger = Static<typeof BowlerMerger>;

export const MergedBowler = named("MergedBowler", {
  ...Bowler.properties,
  series: Type.Integer({ description: "How many came from the other record." }),
  dropped: Type.Array(
    object({
      field: oneOf(["birthDate", "gender", "memberNumber", "enteringAverage", "division", "team", "phone", "email"]),
      kept: Type.String(),
      dropped: Type.String(),
    }),
    { description: "Where both records had a value, and the other's is lost." },
  ),
  changes: AwardChanges,
});
export type MergedBowler = Static<typeof MergedBowler>;

export const DuplicateBowlers = named("DuplicateBowlers", {
  bowlers: Type.Array(
    named("DuplicateBowler", { ...Bowler.properties, leagues: Type.Array(object({ id: Id, name: Name })) }),
    { description: "Oldest first." },
  ),
  doubts: Type.Array(Type.String(), { description: "Why they are not merged along with all the others." }),
  awardsLost: Type.Array(Award, { description: "Those that a merge would take back." }),
});
export type DuplicateBowlers = Static<typeof DuplicateBowlers>;

export const Disagreement = named("Disagreement", {
  bowlerId: Id,
  bowlerName: Name,
  field: oneOf(["birthDate", "gender", "memberNumber"]),
  onRecord: nullable(Type.String({ description: "What awards go by." })),
  supplied: Type.Array(object({ leagueName: Type.String(), value: Type.String() })),
});
export type Disagreement = Static<typeof Disagreement>;

export const MergedDuplicates = named("MergedDuplicates", {
  merged: Type.Integer({ description: "How many bowlers have one record now." }),
  remaining: Type.Integer({ description: "How many more the same request would merge." }),
  changes: AwardChanges,
});

export function checkBirthDate(birthDate: string | null | undefined, field = "birthDate"): void {
  if (birthDate && birthDate > today()) throw invalidField(field, "can't be in the future");
}
