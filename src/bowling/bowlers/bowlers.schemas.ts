import Type, { type Static } from "typebox";
import { CalendarDate, changesTo, Id, Name, named, nullable, oneOf, text } from "../../platform/http/schemas.ts";
import { AwardChanges } from "../awards/awards.schemas.ts";
import { GENDERS } from "../rules/scoring/series.ts";

export const MAX_MEMBER_NUMBER_LENGTH = 40;

export const PRIVATE_FIELDS = {
  birthDate: Type.Optional(nullable(CalendarDate)),
  gender: Type.Optional(nullable(oneOf(GENDERS))),
  memberNumber: Type.Optional(nullable(text(MAX_MEMBER_NUMBER_LENGTH))),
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

export const ChangedBowler = named("ChangedBowler", { ...Bowler.properties, changes: AwardChanges });
export type ChangedBowler = Static<typeof ChangedBowler>;
