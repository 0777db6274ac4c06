// SQLite has one lock for all writers, so work that would hold it for long is stored in parts. A write stores the first
// part and a task for the rest, and its request is answered once the task is done.
import { ago, now } from "./clock.ts";
import type { Database } from "./database/database.ts";
import type { Scope } from "./database/scopes.ts";
import type { Write } from "./database/source.ts";

/** A task that has not moved for this long has lost its request, as in a crash. */
export const ABANDONED_MS = 5000;

export const taskId = (kind: string, subjectId: string): string => `${kind} ${subjectId}`;

/** `kind` names one of a domain's `tasks`. Each part holds the scope. */
export async function startTask(write: Write, kind: string, subjectId: string, scope: Scope): Promise<void> {
  const id = taskId(kind, subjectId);
  await write.get("Task", id);
  write.put("Task", { id, kind, subjectId, scope, advancedAt: now() });
}

/** Any number of instances may work on one task, since each part starts from what is stored. */
export async function finishTask(
  database: Database,
  { id, scope }: { id: string; scope: Scope },
  stopped = (): boolean => false,
): Promise<void> {
  const doNextPart = async (write: Write): Promise<boolean> => {
    const task = await write.get("Task", id);
    if (!task) return true;
    const isDone = await database.rules.tasks[task.kind]?.(write, task.subjectId);
    if (isDone === false) write.put("Task", { ...task, advancedAt: now() });
    else write.delete("Task", task);
    return isDone !== false;
  };
  while (!stopped() && !(await database.writeInBulk([scope], doNextPart)));
}

export async function finishAbandonedTasks(database: Database, stopped?: () => boolean): Promise<void> {
  for (const task of await database.latest.find("Task", { where: { advancedAt: { lt: ago(ABANDONED_MS) } } }))
    await finishTask(database, task, stopped);
}
