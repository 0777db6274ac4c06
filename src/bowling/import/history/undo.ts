import type { Caller } from "../../../identity/roles.ts";
import { now } from "../../../platform/clock.ts";
import { groupBy } from "../../../platform/collections.ts";
import type { Row } from "../../../platform/database/model.ts";
import type { Write } from "../../../platform/database/source.ts";
import { Problem } from "../../../platform/problem.ts";
import { refuseClashes } from "../../clashes.ts";
import { ALREADY_UNDONE, CHANGED_SINCE, IMPORT_EXPIRED } from "../../problems.ts";
import type { BowlerRow } from "../../store/bowlers.ts";
import { remove } from "../../store/references.ts";
import { correctSeries } from "../../store/series.ts";
import { MAX_LISTED } from "../import.schemas.ts";
import { compoundOf } from "./facts.ts";
import { MAX_UNDOABLE, type UndoneImport } from "./history.schemas.ts";
import { viewImport } from "./history.ts";
import { obstaclesTo } from "./obstacles.ts";
import { countKinds } from "./parts.ts";
import { closeImport } from "./record.ts";
import type { Step } from "./steps.ts";
import { removedBy, stepsOf, stepsToUndo } from "./steps.ts";

/** Undoes everything except the adding of teams and bowlers, which other rows may need. */
async function restoreFacts(write: Write, caller: Caller, leagueId: string, steps: Step[]): Promise<void> {
  // A changed fact that has since been deleted can't be restored, since only its changed columns were recorded.
  const possible = steps.filter(({ current, isTouched }) => current || !isTouched);
  for (const [kind, own] of groupBy(possible, (step) => step.kind)) {
    const saved = own.flatMap(({ restored }) => restored ?? []);
    const removed = own.flatMap(({ current, restored }) => (current && !restored ? current : []));
    const compound = compoundOf(kind);
    if (compound) await compound.save(write, leagueId, saved, removed);
    else if (kind === "Series")
      for (const { current, restored } of stepsOf(own, kind))
        current && correctSeries(write, caller, current, restored, true);
    else {
      for (const row of saved) write.put(kind, row as Row<typeof kind>);
      if (kind !== "Bowler" && kind !== "Team") for (const row of removed) write.delete(kind, row as Row<typeof kind>);
    }
  }
}

/** Returns the bowlers who stay on record, because they were handed an award. */
async function removeBowlers(write: Write, bowlers: BowlerRow[]): Promise<BowlerRow[]> {
  const bowlerId = { in: bowlers.map(({ id }) => id) };
  const awards = await write.uncached.find("Award", { where: { bowlerId, handedOutAt: { not: null } } });
  const holders = new Set(awards.map((award) => award.bowlerId));
  await remove(
    write,
    "Bowler",
    bowlers.filter(({ id }) => !holders.has(id)),
  );
  return bowlers.filter(({ id }) => holders.has(id));
}

export async function undoImport(
  write: Write,
  caller: Caller,
  row: Row<"Import">,
): Promise<Omit<UndoneImport, "dryRun" | "changes">> {
  if (row.status === "undone")
    throw new Problem(
      ALREADY_UNDONE,
      `${row.undoneBy} has undone this import already. To have it back, import the file again.`,
    );
  if (row.status === "expired")
    throw new Problem(
      IMPORT_EXPIRED,
      `Only a league's last ${MAX_UNDOABLE} imports can be undone. Correct what this one changed by hand.`,
    );
  const steps = await stepsToUndo(write, row);
  await restoreFacts(write, caller, row.leagueId, steps);
  refuseClashes(
    CHANGED_SINCE,
    "This import can't be undone",
    await obstaclesTo(write, row.leagueId, steps),
    "Take the later changes back first, or correct what the import did by hand.",
  );

  await remove(write, "Team", removedBy(steps, "Team"));
  const kept = await removeBowlers(write, removedBy(steps, "Bowler"));
  const undone = { ...row, status: "undone" as const, undoneAt: now(), undoneBy: caller.name };
  await closeImport(write, undone);

  const removed = countKinds(steps.filter(({ current, restored }) => current && !restored));
  return {
    ...viewImport(undone),
    removed: { ...removed, bowlers: removed.bowlers - kept.length },
    restored: countKinds(steps.filter(({ restored }) => restored)),
    keptBowlers: kept.slice(0, MAX_LISTED).map(({ id, name }) => ({ id, name })),
  };
}
