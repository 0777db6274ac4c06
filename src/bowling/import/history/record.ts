// Notes what an import's write has changed, so that it can be listed and undone.

import type { Caller } from "../../../identity/roles.ts";
import { now } from "../../../platform/clock.ts";
import { chunks } from "../../../platform/collections.ts";
import type { AnyRow, Row } from "../../../platform/database/model.ts";
import type { Change, Write } from "../../../platform/database/source.ts";
import { keysOf } from "../../../platform/http/schemas.ts";
import { newId } from "../../../platform/ids.ts";
import { changesOf, factColumns } from "./facts.ts";
import { type Import, MAX_UNDOABLE } from "./history.schemas.ts";
import { checksumOf, countKinds, type Entry, KINDS, type Kind, type Part } from "./parts.ts";

/** An export holds a thousand parts in memory at a time. */
const ENTRIES_IN_A_PART = 1000;

export type Summary = Pick<Import, "added" | "changed" | "firstDate" | "lastDate">;

/** Undefined where no fact has changed. */
function entryFor(part: Omit<Part, "entries">, { before, after }: Change<AnyRow>): Entry | undefined {
  if (!before) return after ? [after.id, checksumOf(part, after, undefined)] : undefined;
  if (!after) return [before.id, null, before];
  const changed = part.columns.filter((column) => before[column] !== after[column]);
  const earlier = Object.fromEntries(changed.map((column) => [column, before[column]]));
  return changed.length > 0 ? [after.id, checksumOf(part, after, earlier), earlier] : undefined;
}

/** Marks an import as one that can no longer be undone. */
export async function closeImport(write: Write, row: Row<"Import">): Promise<void> {
  write.put("Import", row);
  for (const part of await write.find("ImportPart", { where: { importId: row.id } })) write.delete("ImportPart", part);
}

/** Call it once the write has made all of the import's changes. Returns the import's id. */
export async function recordImport(write: Write, caller: Caller, leagueId: string, fileName?: string): Promise<string> {
  const id = newId();
  const save = (part: Part, bowlerId: string | null = null): void =>
    write.put("ImportPart", { id: newId(), importId: id, bowlerId, changes: JSON.stringify(part) });
  const noted: { kind: Kind; isAdded: boolean }[] = [];
  const dates = new Set<string>();

  for (const kind of keysOf(KINDS)) {
    const heading = { kind, columns: factColumns(kind) };
    const shared: Entry[] = [];
    for (const change of await changesOf(write, leagueId, kind)) {
      const entry = entryFor(heading, change);
      if (!entry) continue;
      noted.push({ kind, isAdded: !change.before });
      if (kind === "Series" && change.after) dates.add(change.after.contestDate as string);
      if (kind === "Bowler" && change.before) save({ ...heading, entries: [entry] }, entry[0]);
      else if (kind === "BowlerDetails" && change.before)
        save({ ...heading, entries: [entry] }, change.before.bowlerId as string);
      else shared.push(entry);
    }
    for (const entries of chunks(shared, ENTRIES_IN_A_PART)) save({ ...heading, entries });
  }

  const inOrder = [...dates].sort();
  const summary: Summary = {
    added: countKinds(noted.filter(({ isAdded }) => isAdded)),
    changed: countKinds(noted.filter(({ isAdded }) => !isAdded)),
    firstDate: inOrder[0] ?? null,
    lastDate: inOrder.at(-1) ?? null,
  };
  write.put("Import", {
    id,
    leagueId,
    keyId: caller.id,
    keyName: caller.name,
    at: now(),
    fileName: fileName ?? null,
    summary: JSON.stringify(summary),
    status: noted.length > 0 ? "applied" : "unchanged",
    undoneAt: null,
    undoneBy: null,
  });
  const applied = await write.find("Import", { where: { leagueId, status: "applied" }, orderBy: { id: "desc" } });
  for (const old of applied.slice(MAX_UNDOABLE)) await closeImport(write, { ...old, status: "expired" });
  return id;
}
