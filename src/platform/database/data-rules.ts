import type { Numbered } from "./commit-numbers.ts";
import type { RowScopes } from "./scopes.ts";
import type { Write } from "./source.ts";

/** What the domains tell the database of their data. */
export interface DataRules {
  scopes: RowScopes;
  numbered: Numbered;
  /** By the kind of task: does its next part, and says whether that was the last, or else when it is next due. */
  tasks: Record<string, (write: Write, subjectId: string) => Promise<boolean | { dueAt: string }>>;
  /** Runs at the end of every write that has changes, and may add to them. */
  afterChanges(write: Write): Promise<void>;
}
