import Type, { type Static } from "typebox";
import { FaultSchema } from "../../platform/http/problems.ts";
import { CalendarDate, Id, Name, named, nullable, object, oneOf } from "../../platform/http/schemas.ts";
import { DATE_ORDERS } from "../../platform/sheets/dates.ts";
import { AwardChanges } from "../awards/awards.schemas.ts";

export const MAX_LISTED = 1000;

export const ImportOptions = object({
  dryRun: Type.Optional(Type.Boolean({ description: "Show what would change, and change nothing." })),
  dateOrder: Type.Optional(
    oneOf(DATE_ORDERS, "Needed where no date in the file shows whether the month or the day is first."),
  ),
  contestDate: Type.Optional(CalendarDate),
});
export type ImportOptions = Static<typeof ImportOptions>;

const Scores = Type.Array(nullable(Type.Integer()));
const Bowlers = Type.Array(object({ id: Id, name: Name }), { maxItems: MAX_LISTED });

const Tally = named("ImportTally", { created: Type.Integer(), updated: Type.Integer(), unchanged: Type.Integer() });
export type Tally = Static<typeof Tally>;

export const newTally = (): Tally => ({ created: 0, updated: 0, unchanged: 0 });

export const ImportResult = named("ImportResult", {
  id: nullable({ ...Id, description: "A dry run has none." }),
  dryRun: Type.Boolean(),
  created: Type.Integer({ description: "Counted in series, like `updated` and `unchanged`." }),
  updated: Type.Integer(),
  unchanged: Type.Integer(),
  weeks: Tally,
  lineups: Tally,
  adjustments: Tally,
  warnings: Type.Array(FaultSchema, { maxItems: MAX_LISTED }),
  corrections: Type.Array(
    object({ row: Type.Integer(), name: Name, contestDate: CalendarDate, before: Scores, after: Scores }),
    { maxItems: MAX_LISTED },
  ),
  newBowlers: Bowlers,
  updatedBowlers: Bowlers,
  newTeams: Type.Array(Name),
  updatedTeams: Type.Array(Name),
  ignoredColumns: Type.Array(Type.String()),
  dateOrder: nullable(oneOf(DATE_ORDERS)),
  changes: AwardChanges,
});
export type ImportResult = Static<typeof ImportResult>;
