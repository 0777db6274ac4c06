// A scope is a part of the data that is locked and versioned as one, such as a battle. Its name is a path, and
// `boards` covers `boards/canyon-run`.
import type { Row, Table } from "./model.ts";

export type Scope = string;

export const EVERYTHING: Scope = "";

/** A write must hold a row's first scope to change it. The change gives each of its scopes a new version. */
export type RowScopes = { [T in Table]: (row: Row<T>) => Scope[] };

export const covers = (outer: Scope, inner: Scope): boolean =>
  outer === EVERYTHING || (inner.startsWith(outer) && (inner === outer || inner[outer.length] === "/"));

export const overlap = (some: readonly Scope[], others: readonly Scope[]): boolean =>
  some.some((one) => others.some((other) => covers(one, other) || covers(other, one)));

/** Whether each lock is exclusive: it is on the scopes themselves, and shared on those that cover them. */
export function locksFor(scopes: readonly Scope[]): Map<Scope, boolean> {
  const locks = new Map([[EVERYTHING, false]]);
  for (const scope of scopes)
    for (let end = scope.indexOf("/"); end > 0; end = scope.indexOf("/", end + 1))
      locks.set(scope.slice(0, end), false);
  for (const scope of scopes) locks.set(scope, true);
  return locks;
}
