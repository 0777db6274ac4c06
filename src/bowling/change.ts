// Every bowling write goes through here. A use case only edits facts. This file then works out the awards, compares the
// matches, refuses an undated change to the past, and builds the answer.

import type { Caller } from "../identity/roles.ts";
import type { Write } from "../platform/database/source.ts";
import { Problem } from "../platform/problem.ts";
import type { AwardChanges } from "./change/changes.schemas.ts";
import { MAX_AWARDS_LISTED, MAX_MATCHES_LISTED } from "./change/changes.schemas.ts";
import { checkTotals } from "./change/check-totals.ts";
import type { SeasonChanges } from "./change/compare-seasons.ts";
import { compareSeasons } from "./change/compare-seasons.ts";
import { awardsMovedBy, updateAwards } from "./change/update-awards.ts";
import { DATE_NEEDED } from "./problems.ts";
import type { AwardRow } from "./store/awards.ts";
import { viewAward } from "./store/awards.ts";

export { awardsLostByMerging } from "./change/derive-awards.ts";

/** What a request says about its change. */
export interface ChangeOptions {
  dryRun?: boolean;
  /** A date, `next` or `start`, for a change to the rules or a program. With `start`, anything in the past may move. */
  from?: string;
  /** The same, for a change of team. */
  teamFrom?: string;
  /** True if the edit can have no date, as when a team is deleted. */
  isUndated?: boolean;
  /** Advice on how to date the change, which is added to a refusal. */
  dateAdvice?: string;
  caller?: Caller | null;
  /** Called before long work. It starts the request again on a worker thread, unless it is on one. */
  restartAsHeavy?(): void;
}

export interface Consequences extends SeasonChanges {
  gained: AwardRow[];
  lost: AwardRow[];
}

/** An answer without its `changes`, or a function that makes the whole answer once those are known. */
export type Edited<A> = ((consequences: Consequences) => A | Promise<A>) | (A extends object ? Omit<A, "changes"> : A);

export const listChanges = ({
  gained,
  lost,
  matches,
  enteringAverages,
  charges,
  needsDate,
}: Consequences): AwardChanges => ({
  gained: gained.slice(0, MAX_AWARDS_LISTED).map((award) => viewAward(award)),
  lost: lost.slice(0, MAX_AWARDS_LISTED).map((award) => viewAward(award)),
  gainedCount: gained.length,
  lostCount: lost.length,
  matches: matches.slice(0, MAX_MATCHES_LISTED),
  matchCount: matches.length,
  enteringAverages: enteringAverages.slice(0, MAX_MATCHES_LISTED),
  ...(charges.length > 0 && { charges: charges.slice(0, MAX_MATCHES_LISTED), chargeCount: charges.length }),
  needsDate,
});

function dateNeeded(consequences: Consequences, advice = ""): Problem {
  const changes = listChanges(consequences);
  const remedy = `To change the past, add ?from=start. ${advice}`.trim();
  const moved = `bowled matches: ${changes.matchCount}, awards gained: ${changes.gainedCount}, awards lost: ${changes.lostCount}${changes.chargeCount ? `, charges: ${changes.chargeCount}` : ""}`;
  return new Problem(DATE_NEEDED, `This would change the past (${moved}), so nothing was saved. ${remedy}`).with({
    changes,
  });
}

/** Runs `edit` and all that follows from it. Pass the same `options` object each time that one request is run. */
export async function change<A>(write: Write, options: ChangeOptions, edit: () => Promise<Edited<A>>): Promise<A> {
  const edited = await edit();
  const [seasons, changesAwardRules] = await Promise.all([
    compareSeasons(write, options),
    updateAwards(write, options),
  ]);
  await checkTotals(write);
  const awards = awardsMovedBy(write);
  // Only a change of rules needs a date to alter past awards. Correcting a fact, such as a birth date, also corrects
  // its awards.
  const movesAwards = changesAwardRules && !options.from && awards.gained.length + awards.lost.length > 0;
  const consequences = { ...awards, ...seasons, needsDate: seasons.needsDate || movesAwards };

  if (options.dryRun) write.discard();
  else if (consequences.needsDate) throw dateNeeded(consequences, options.dateAdvice);
  if (typeof edited === "function") return (edited as (known: Consequences) => A)(consequences);
  return (edited && { ...edited, changes: listChanges(consequences) }) as A;
}
