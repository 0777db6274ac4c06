// Work that is stored until it is done, so that it survives a crash.
import { fromNow, now } from "./clock.ts";
import type { Database } from "./database/database.ts";
import type { Row } from "./database/model.ts";
import type { Scope } from "./database/scopes.ts";
import type { Write } from "./database/source.ts";

/** A task that has not moved for this long has lost its request. */
export const ABANDONED_MS = 5000;

export const taskId = (kind: string, subjectId: string): string => `${kind} ${subjectId}`;

/**
 * If the task exists already, it gets the new time. `kind` names one of a domain's `tasks`, which runs with the scope
 * locked.
 */
export async function scheduleTask(
  write: Write,
  kind: string,
  subjectId: string,
  scope: Scope,
  dueAt: string,
): Promise<void> {
  const id = taskId(kind, subjectId);
  write.put("Task", { ...((await write.get("Task", id)) ?? { id, kind, subjectId, scope }), dueAt });
}

/**
 * SQLite has one lock for all writers, so work that would hold it for long is stored in parts. A write stores the first
 * part and this task for the rest, and its request is answered once the task is done.
 */
export const startTask = (write: Write, kind: string, subjectId: string, scope: Scope): Promise<void> =>
  scheduleTask(write, kind, subjectId, scope, fromNow(ABANDONED_MS));

/** Any number of instances may work on one task, since each part starts from what is stored. */
export async function finishTask(
  database: Database,
  { id, scope }: Row<"Task">,
  stopped = (): boolean => false,
): Promise<void> {
  const doNextPart = async (write: Write): Promise<boolean> => {
    const task = await write.get("Task", id);
    // A kind that is unknown here is left for an instance of a later release.
    const doPart = task && database.rules.tasks[task.kind];
    if (!task || !doPart) return true;
    const outcome = await doPart(write, task.subjectId);
    if (outcome === true) write.delete("Task", task);
    else write.put("Task", { ...task, dueAt: outcome ? outcome.dueAt : fromNow(ABANDONED_MS) });
    return outcome !== false;
  };
  while (!stopped() && !(await database.writeInBulk([scope], doNextPart)));
}

export async function finishDueTasks(database: Database, stopped?: () => boolean): Promise<void> {
  const due = await database.latest.find("Task", { where: { dueAt: { lte: now() } } });
  const failures: unknown[] = [];
  // A task that fails must not keep the others waiting.
  for (const task of due) await finishTask(database, task, stopped).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
