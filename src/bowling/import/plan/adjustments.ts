// Saves a file's adjustments, each once however often the file comes.

import { groupBy } from "../../../platform/collections.ts";
import { cleanCell } from "../../../platform/sheets/sheet.ts";
import type { Adjustment } from "../../adjustments/adjustments.schemas.ts";
import { byLawsOf, rulesOn } from "../../rules/season/by-laws.ts";
import { HIGHS } from "../../rules/season/carried.ts";
import { isSame } from "../../rules/season/timeline.ts";
import {
  adjustmentFaults,
  adjustmentsOf,
  carriedGuesser,
  MAX_ADJUSTMENTS,
  newAdjustmentRow,
  SAY_IF_CARRIED,
} from "../../store/adjustments.ts";
import { newTally, type Tally } from "../import.schemas.ts";
import type { BowlerLine, TeamLine } from "../parse/lines.ts";
import { FIGURES, type Figure } from "../parse/values/adjustment.ts";
import { mayReplace } from "./corrections.ts";
import type { Job } from "./job.ts";
import { refuseUndated } from "./nights.ts";

export interface Adjusted {
  line: BowlerLine | TeamLine;
  bowlerId?: string;
  teamId?: string;
}

type Given = { line: Adjusted["line"]; row: Adjustment };

const subjectOf = ({ date, bowlerId, teamId, reason }: Adjustment): string =>
  `${date} ${bowlerId ?? teamId} ${cleanCell(reason)}`;

const ALL_FIGURES = [...FIGURES, ...HIGHS];

const wholeOf = (row: Adjustment): string => `${ALL_FIGURES.map((figure) => row[figure])} ${subjectOf(row)}`;

function rowsFor(job: Job, { line, ...whose }: Adjusted): Given[] {
  if (!line.adjustment) return [];
  const date = line.adjustment.date ?? job.contestDate;
  if (!date) return refuseUndated(job, line) ?? [];
  if (Object.keys(whose).length === 0)
    return job.refuse(line, "team", "the row names neither a bowler nor a team.") ?? [];
  return [{ line, row: newAdjustmentRow(job.league.id, { ...line.adjustment, ...whose, date, carried: false }) }];
}

/** Pairs each row with a stored adjustment that has its key, and takes that one out of `unclaimed`. */
function claim(given: Given[], unclaimed: Set<Adjustment>, keyOf: (row: Adjustment) => string) {
  const byKey = groupBy([...unclaimed].reverse(), keyOf);
  return given.map((each) => {
    const stored = byKey.get(keyOf(each.row))?.pop();
    if (stored) unclaimed.delete(stored);
    return { ...each, stored };
  });
}

/** A row with the date, bowler or team, and reason of a stored adjustment is that one, and may correct its figures. */
export async function importAdjustments(job: Job, adjusted: Adjusted[]): Promise<Tally> {
  const tally = newTally();
  const given = adjusted.flatMap((each) => rowsFor(job, each));
  if (given.length === 0) return tally;
  const all = await adjustmentsOf(job.write, job.league.id);
  const unclaimed = new Set(all);
  const exact = claim(given, unclaimed, wholeOf);
  const corrected = claim(
    exact.filter(({ stored }) => !stored),
    unclaimed,
    subjectOf,
  );
  // The same carried totals under another date correct that date.
  const totals = new Set([...unclaimed].filter(({ carried }) => carried));
  const moved = claim(
    corrected.filter(({ stored }) => !stored),
    totals,
    (row) => wholeOf({ ...row, date: "" }),
  );
  const paired = [...[...exact, ...corrected].filter(({ stored }) => stored), ...moved];
  const unsaid = paired.filter(({ line, stored }) => !stored && line.adjustment?.carried === undefined);
  const isCarried = await carriedGuesser(
    job.write,
    job.league.id,
    unsaid.map(({ row }) => row),
    all,
  );
  const byLaws = byLawsOf(job.league.amendments);

  for (const { line, row: figures, stored } of paired) {
    const carried = line.adjustment?.carried ?? stored?.carried ?? isCarried(figures);
    if (carried === undefined)
      job.refuse(line, undefined, `this ${SAY_IF_CARRIED}, with yes or no in a "Carried" column.`);
    const row = { ...figures, carried: carried ?? false, id: stored?.id ?? figures.id };
    if (isSame({ ...stored, reason: row.reason }, row)) {
      tally.unchanged++;
      continue;
    }
    const changed = ALL_FIGURES.filter((each) => stored && stored[each] !== row[each]);
    const what = `the adjustment of ${row.date} to ${line.about === "bowler" ? line.person.name : line.team} with this reason`;
    const values = [stored, row].map((each) => changed.map((figure) => each?.[figure] ?? 0).join(" and "));
    if (changed[0] && !mayReplace(job, line, changed[0], what, values)) {
      tally.unchanged++;
      continue;
    }
    const [fault] = adjustmentFaults(row, rulesOn(byLaws, row.date));
    if (fault) job.refuse(line, fault.field as Figure, `this ${fault.message}.`);
    tally[stored ? "updated" : "created"]++;
    if (!stored && all.length + tally.created === MAX_ADJUSTMENTS + 1)
      job.refuse(line, undefined, `a league has at most ${MAX_ADJUSTMENTS} adjustments.`);
    job.write.put("Adjustment", row);
  }
  return tally;
}
