// What `from` means in a request: a date, `next` or `start`.

import { today } from "../../platform/clock.ts";
import type { Source } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import { addDays, farAheadFault } from "../rules/season/calendar.ts";
import type { When } from "../rules/season/timeline.ts";
import { hasSchedule } from "./schedule.ts";
import { firstOpenDateIn } from "./season.ts";

/** The first date that is still to be bowled in all of these seasons. Null while nothing has been. */
async function nextDateIn(source: Source, leagueIds: string[]): Promise<string | null> {
  const [only, another] = leagueIds;
  if (only && !another && (await hasSchedule(source, only))) return firstOpenDateIn(source, only);
  const where = { leagueId: { in: leagueIds } };
  const [last] = await source.find("Series", { where, select: ["bowledOn"], orderBy: { bowledOn: "desc" }, take: 1 });
  return last ? addDays(last.bowledOn, 1) : null;
}

/** A change without a date applies to the whole season. `change` refuses it if that alters a bowled match. */
export async function whenIn(source: Source, leagueIds: string[], from = "start", field = "from"): Promise<When> {
  const date = from === "start" ? null : from === "next" ? await nextDateIn(source, leagueIds) : from;
  if (date && (Number.isNaN(Date.parse(date)) || addDays(date, 0) !== date))
    throw invalidField(field, "must be a real date, next or start");
  return { from: date, isWholeSeason: from === "start" };
}

/** For the date of something that was bowled. */
export function refuseFarAhead(field: string, date: string): void {
  const fault = farAheadFault(date, today());
  if (fault) throw invalidField(field, fault);
}
