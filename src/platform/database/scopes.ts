// A scope is a part of the data that is locked and versioned as one, such as a battle. Its name is a path, and
// `boards` covers `boards/canyon-run`.
import { groupBy } from "../collections.ts";
import type { Row, Table } from "./model.ts";

export type Scope = string;

export const EVERYTHING: Scope = "";

/**
 * This scope's version is used for every scope that has none stored. It changes whenever a stored version is deleted.
 */
export const UNVERSIONED: Scope = "unversioned";

/** A write holds a row's first scope to change it, unless that is null. The change gives each scope a new version. */
export type RowScopes = { [T in Table]: (row: Row<T>, isNew?: boolean) => (Scope | null)[] };

const parentOf = (scope: Scope): Scope => scope.slice(0, Math.max(0, scope.lastIndexOf("/")));

/** Whether the scope, or one that covers it, is among these. */
export const isCovered = (scope: Scope, among: ReadonlySet<Scope>): boolean =>
  among.has(scope) || (scope !== EVERYTHING && isCovered(parentOf(scope), among));

/** PostgreSQL has room for only so many locks. */
const MAX_SIBLINGS = 200;

/** The same scopes, except that a parent replaces its children where there are very many. */
export const widened = (scopes: readonly Scope[]): readonly Scope[] =>
  scopes.length <= MAX_SIBLINGS
    ? scopes
    : [...groupBy(scopes, parentOf)].flatMap(([parent, own]) => (own.length > MAX_SIBLINGS ? parent : own));

/** Whether the lock on each scope is exclusive. */
export type Locks = Map<Scope, boolean>;

/** Exclusive on the scopes themselves, and shared on those that cover them. */
export function locksFor(scopes: readonly Scope[]): Locks {
  const locks = new Map([[EVERYTHING, false]]);
  for (const scope of scopes)
    for (let end = scope.indexOf("/"); end > 0; end = scope.indexOf("/", end + 1))
      locks.set(scope.slice(0, end), false);
  for (const scope of scopes) locks.set(scope, true);
  return locks;
}

/** Adds `more` to `locks`, and says whether the two could have been held side by side. */
export function addLocks(locks: Locks, more: Locks): boolean {
  let isFree = true;
  for (const [scope, isExclusive] of more) {
    const held = locks.get(scope);
    if (held || (isExclusive && held !== undefined)) isFree = false;
    locks.set(scope, held || isExclusive);
  }
  return isFree;
}
