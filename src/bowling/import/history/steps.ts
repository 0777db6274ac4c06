// Compares an import's record with the rows as they are now.

import { byId, groupBy } from "../../../platform/collections.ts";
import type { AnyRow, Row } from "../../../platform/database/model.ts";
import type { Source } from "../../../platform/database/source.ts";
import { leaguesWith } from "../../store/details.ts";
import { compoundOf } from "./facts.ts";
import { checksumOf, type Kind, type Part } from "./parts.ts";

/** What undoing does to one row. Null where there is no row. */
export interface Step<R = AnyRow> {
  kind: Kind;
  id: string;
  current: R | null;
  restored: R | null;
  /** The row is no longer as the import left it. */
  isTouched: boolean;
}

export const stepsOf = <K extends Exclude<Kind, "Week" | "Lineup">>(steps: Step[], kind: K): Step<Row<K>>[] =>
  steps.filter((step) => step.kind === kind) as Step<Row<K>>[];

export const removedBy = <K extends Exclude<Kind, "Week" | "Lineup">>(steps: Step[], kind: K): Row<K>[] =>
  stepsOf(steps, kind).flatMap(({ current, restored }) => (current && !restored ? [current] : []));

export async function stepsToUndo(source: Source, { id: importId, leagueId, at }: Row<"Import">): Promise<Step[]> {
  const stored = await source.find("ImportPart", { where: { importId }, orderBy: { id: "asc" } });
  const all = stored.map(({ changes }) => JSON.parse(changes) as Part);
  const later = await source.find("Import", { where: { leagueId, id: { gt: importId }, undoneAt: null }, take: 1 });
  const steps: Step[] = [];
  for (const [kind, parts] of groupBy(all, (part) => part.kind)) {
    const ids = parts.flatMap(({ entries }) => entries.map(([id]) => id));
    const rows = byId(
      await (compoundOf(kind)?.load(source, leagueId) ?? source.find(kind, { where: { id: { in: ids } } })),
    );
    // An added row that is gone needs no undoing. But a week that seems to be gone may only have a new date.
    const mayHaveMoved = kind === "Week" && rows.size > 0;
    for (const part of parts)
      for (const [id, checksum, earlier] of part.entries) {
        const current = rows.get(id) ?? null;
        const restored = earlier ? { ...current, ...earlier, id } : null;
        const isTouched = current
          ? checksumOf(part, current, earlier) !== checksum
          : checksum !== null && (mayHaveMoved || !!earlier);
        // The answers that the league remembered from this import stay if a later import has used them.
        const isInUse =
          kind === "SheetLayout" &&
          (isTouched || (later.length > 0 && String((current as AnyRow | null)?.usedAt) > at));
        if (!isInUse) steps.push({ kind, id, current, restored, isTouched });
      }
  }
  // A bowler whom the import added, and whom another league has since taken in, is that league's too, and stays.
  const added = removedBy(steps, "Bowler");
  const leagues = await leaguesWith(source, added);
  return steps.filter(({ kind, id }) => kind !== "Bowler" || (leagues.get(id)?.size ?? 0) < 2);
}
