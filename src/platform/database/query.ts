// A query of one table, spelt as Prisma's are. It runs both in Prisma and in memory, over rows that are not stored yet.
import { chunks } from "../collections.ts";
import { type AnyRow, MAX_PARAMETERS, type Row, type Table } from "./model.ts";

type Condition<V> = V | { in?: readonly V[]; not?: V; gt?: V; gte?: V; lt?: V; lte?: V };

export type Where<T extends Table> = { [C in keyof Row<T>]?: Condition<Row<T>[C]> } & { OR?: Where<T>[] };

export interface Query<T extends Table, C extends keyof Row<T> = keyof Row<T>> {
  where: Where<T>;
  /** By columns that are never null. */
  orderBy?: { [Column in keyof Row<T>]?: "asc" | "desc" };
  take?: number;
  /** Only these columns and the id, for rows that are many and will not be changed. */
  select?: C[];
}

export interface AnyQuery {
  where: object;
  orderBy?: Record<string, "asc" | "desc" | undefined>;
  take?: number;
  select?: string[];
}

type Value = string | number;

const OPERATORS = {
  is: (value, to) => value === to,
  not: (value, to) => value !== null && value !== to,
  gt: (value, to) => value !== null && value > to,
  gte: (value, to) => value !== null && value >= to,
  lt: (value, to) => value !== null && value < to,
  lte: (value, to) => value !== null && value <= to,
} satisfies Record<string, (value: Value | null, to: Value) => boolean>;

type Term =
  | { operator: keyof typeof OPERATORS; column: string; operand: Value }
  | { operator: "in"; column: string; operand: Value[] }
  | { operator: "OR"; operand: object[] };

function termsOf(where: object): Term[] {
  const terms: Term[] = [];
  const add = (column: string, operator: string, operand: unknown): void => {
    // Prisma would ignore an undefined value, and so match every row.
    if (operand === undefined) throw new Error(`A query's condition on ${column} is undefined`);
    terms.push({ operator, column, operand } as Term);
  };
  for (const column in where) {
    const condition = (where as Record<string, Record<string, unknown> | null>)[column];
    if (column === "OR") add(column, "OR", condition);
    else if (!condition || typeof condition !== "object") add(column, "is", condition);
    else for (const operator in condition) add(column, operator, condition[operator]);
  }
  return terms;
}

/** The values of each of its conditions. */
const valuesIn = (where: object): Value[][] =>
  termsOf(where).flatMap(({ operator, operand }) =>
    operator === "OR" ? operand.flatMap(valuesIn) : [operator === "in" ? operand : [operand]],
  );

function withList(where: object, list: Value[], replacement: Value[]): object {
  const replaced = (value: unknown): unknown => {
    if (value === list) return replacement;
    if (Array.isArray(value)) return value.map(replaced);
    return value && typeof value === "object" ? withList(value, list, replacement) : value;
  };
  return Object.fromEntries(Object.entries(where).map(([key, value]) => [key, replaced(value)]));
}

/**
 * Conditions that each fit in one statement, and that match the same rows between them. Prisma can split a long list
 * too, but not beside an order or a `not`, and beside an OR it gives some rows twice.
 */
export function splitToFit(where: object): object[] {
  if (termsOf(where).some(({ operator, operand }) => operator === "in" && operand.length === 0)) return [];
  const lists = valuesIn(where).sort((a, b) => b.length - a.length);
  const [longest = []] = lists;
  if (longest.length < 2 || lists.reduce((sum, { length }) => sum + length, 0) <= MAX_PARAMETERS) return [where];
  return [...chunks(longest, Math.ceil(longest.length / 2))].flatMap((half) =>
    splitToFit(withList(where, longest, half)),
  );
}

export function matcher(where: object): (row: AnyRow) => boolean {
  const tests = termsOf(where).map((term): ((row: AnyRow) => boolean) => {
    if (term.operator === "OR") {
      const options = term.operand.map(matcher);
      return (row) => options.some((matches) => matches(row));
    }
    if (term.operator !== "in") return (row) => OPERATORS[term.operator](row[term.column] as Value, term.operand);
    const list = new Set<unknown>(term.operand);
    return (row) => list.has(row[term.column]);
  });
  return (row) => tests.every((test) => test(row));
}

export function inOrder(rows: AnyRow[], orderBy: NonNullable<AnyQuery["orderBy"]>): AnyRow[] {
  const order = Object.entries(orderBy);
  return rows.toSorted((a, b) => {
    const [column, direction] = order.find(([each]) => a[each] !== b[each]) ?? [];
    if (!column) return 0;
    return (a[column] as Value) < (b[column] as Value) === (direction === "asc") ? -1 : 1;
  });
}

/** A whole table in the order of its ids, a thousand rows at a time. */
export async function* inPages<R extends { id: string }>(
  rowsAfter: (id: string, take: number) => Promise<R[]>,
): AsyncGenerator<R[]> {
  for (let after = ""; ; ) {
    const rows = await rowsAfter(after, 1000);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.id;
  }
}
