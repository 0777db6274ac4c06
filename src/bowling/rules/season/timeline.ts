// Dated changes: "from this date, this value applies". League rules, award programs, teams and fees all use them.

/** A value that applies from a date until the next stretch. The first stretch has a `from` of null. */
export interface Stretch<T> {
  from: string | null;
  value: T;
  /** The paths of the fields that were set on this date. They apply from then on, even if they changed nothing. */
  fields?: string[];
}

/** The dates that a change is for. */
export interface When {
  from: string | null;
  /** A change for the whole season replaces later changes to the same fields. A dated change leaves those in place. */
  isWholeSeason: boolean;
}

export const WHOLE_SEASON: When = { from: null, isWholeSeason: true };

type Fields = Record<string, unknown>;

export const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const keysOfAll = (...all: object[]): string[] => [...new Set(all.flatMap(Object.keys))];

const withEachField = (keys: string[], valueAt: (key: string) => unknown): Fields =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)]).filter(([, value]) => value !== undefined));

/** Whatever the order of their fields. */
export const isSame = (a: unknown, b: unknown): boolean =>
  a === b ||
  (typeof a === "object" &&
    typeof b === "object" &&
    a !== null &&
    b !== null &&
    keysOfAll(a, b).every((key) => isSame((a as Fields)[key], (b as Fields)[key])));

/** JSON Merge Patch, of RFC 7396: a field that is left out stays, and null removes one. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!hasFields(patch)) return patch === undefined ? target : patch;
  const old = hasFields(target) ? target : {};
  return withEachField(keysOfAll(old, patch), (key) => mergePatch(old[key], patch[key]) ?? undefined);
}

/** Makes the changes that lead from `before` to `after` in `onto`, field by field. */
export function rebase<T>(before: T, after: T, onto: T): T {
  if (isSame(before, after)) return onto;
  if (!hasFields(before) || !hasFields(after) || !hasFields(onto)) return after;
  return withEachField(keysOfAll(onto, after), (key) => rebase(before[key], after[key], onto[key])) as T;
}

/** From a list in which each item applies until the next, the item that applies on a date. */
export const inForce = <T extends { from: string | null }>(dated: T[], date: string): T | undefined =>
  dated.findLast(({ from }) => from === null || from <= date);

/** The paths of the fields that a merge patch sets, such as "handicap.base". */
export const fieldsIn = (patch: object): string[] =>
  Object.entries(patch).flatMap(([key, value]) =>
    hasFields(value) ? fieldsIn(value).map((path) => `${key}.${path}`) : key,
  );

/** The empty path is the whole value. */
function withFieldOf<T>(old: T, [key, ...rest]: string[], edited: T): T {
  if (!key || !hasFields(old) || !hasFields(edited)) return old;
  return withEachField(keysOfAll(edited, old), (each) =>
    each === key ? withFieldOf(old[key], rest, edited[key]) : edited[each],
  ) as T;
}

/**
 * Sets these `fields` from a date. Each later stretch keeps the fields that it set itself, so changes can be entered in
 * any order. Setting the old values again on a change's own date undoes that change.
 */
export function amend<T>(
  timeline: Stretch<T>[],
  { from, isWholeSeason }: When,
  edit: (value: T) => T,
  { fields = [], redo = rebase }: { fields?: string[]; redo?(before: T, after: T, onto: T): T } = {},
): Stretch<T>[] {
  const amended = timeline.filter((stretch) => (stretch.from ?? "") < (from ?? ""));
  const later = timeline.slice(amended.length);
  let old = amended.at(-1)?.value;
  if (later[0]?.from !== from) later.unshift({ from, value: old as T });
  for (const [index, { from: start, value: own, fields: set = [] }] of later.entries()) {
    const previous = amended.at(-1)?.value;
    if (isWholeSeason) {
      const others = set.filter((path) => !fields.some((field) => `${path}.`.startsWith(`${field}.`)));
      amended.push({ from: start, value: edit(own), fields: others });
    } else if (index === 0) {
      const value = edit(own);
      const isTakenBack = isSame(value, previous) && !isSame(value, own);
      // If any field changed, the fields that were sent unchanged are ignored.
      const changed = fields.filter((path) => !isSame(withFieldOf(own, path.split("."), value), value));
      const meant = changed.length + set.length > 0 ? [...new Set([...set, ...changed])] : fields;
      amended.push({ from, value, fields: isTakenBack || !from ? [] : meant });
    } else {
      const value = set.reduce(
        (kept, path) => withFieldOf(own, path.split("."), kept),
        redo(old as T, own, previous as T),
      );
      amended.push({ from: start, value, fields: set });
    }
    old = own;
  }
  return amended
    .map(({ fields: set, ...stretch }): Stretch<T> => (set?.length ? { ...stretch, fields: set } : stretch))
    .filter(({ value, fields: set }, index) => index === 0 || set || !isSame(value, amended[index - 1]?.value));
}
