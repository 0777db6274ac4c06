// A query of one table, spelt as Prisma's are. It runs both as SQL and in memory, over rows that are not stored yet.
import type { AnyRow, Row, Table } from "./model.ts";

type Condition<V> = V | { in?: readonly V[]; not?: V; gt?: V; gte?: V; lt?: V; lte?: V };

export type Where<T extends Table> = { [C in keyof Row<T>]?: Condition<Row<T>[C]> } & { OR?: Where<T>[] };

export interface Query<T extends Table, C extends keyof Row<T> = keyof Row<T>> {
  where: Where<T>;
  /** By columns that are never null. */
  orderBy?: { [Column in keyof Row<T>]?: "asc" | "desc" };
  take?: number;
  /** Only these columns and the id, for rows that are many and will not be changed. */
  select?: C[];
  /** These of the selected columns are added up, over the rows that agree in the others. Their id means nothing. */
  sum?: C[];
}

export interface AnyQuery {
  where: object;
  orderBy?: Record<string, "asc" | "desc" | undefined>;
  take?: number;
  select?: string[];
  sum?: string[];
}

type Value = string | number;

const OPERATORS = {
  is: { sql: "=", test: (value, to) => value === to },
  not: { sql: "<>", test: (value, to) => value !== null && value !== to },
  gt: { sql: ">", test: (value, to) => value !== null && value > to },
  gte: { sql: ">=", test: (value, to) => value !== null && value >= to },
  lt: { sql: "<", test: (value, to) => value !== null && value < to },
  lte: { sql: "<=", test: (value, to) => value !== null && value <= to },
} satisfies Record<string, { sql: string; test(value: Value | null, to: Value): boolean }>;

type Term =
  | { operator: keyof typeof OPERATORS; column: string; operand: Value }
  | { operator: "in"; column: string; operand: Value[] }
  | { operator: "OR"; operand: object[] };

function termsOf(where: object): Term[] {
  const terms: Term[] = [];
  const add = (column: string, operator: string, operand: unknown): void => {
    // Prisma would pass over it, and so match every row.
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

/** How a database takes parameters. A list is one, so that a statement is the same however long that is. */
export interface Dialect {
  parameter(number: number): string;
  isAmong(list: readonly Value[], bind: (value: unknown) => string): string;
}

const groupColumns = ({ select = [], sum }: AnyQuery): string[] => select.filter((column) => !sum?.includes(column));

export function toSql(dialect: Dialect, table: Table, query: AnyQuery): { text: string; values: unknown[] } {
  const values: unknown[] = [];
  const bind = (value: unknown): string => dialect.parameter(values.push(value));
  const clause = (term: Term): string => {
    if (term.operator === "OR") return `(${term.operand.map(condition).join(" OR ")})`;
    if (term.operator === "in")
      return `"${term.column}" ${term.operand.length === 1 ? `= ${bind(term.operand[0])}` : dialect.isAmong(term.operand, bind)}`;
    if (term.operand === null) return `"${term.column}" IS ${term.operator === "not" ? "NOT " : ""}NULL`;
    return `"${term.column}" ${OPERATORS[term.operator].sql} ${bind(term.operand)}`;
  };
  const condition = (where: object): string => termsOf(where).map(clause).join(" AND ") || "TRUE";

  const { where, orderBy = {}, take, select, sum } = query;
  const named = select && [...new Set(["id", ...select, ...Object.keys(orderBy)])];
  const term = (column: string): string =>
    sum?.includes(column) ? `CAST(SUM("${column}") AS FLOAT)` : sum && column === "id" ? "''" : `"${column}"`;
  const columns = named?.map((column) => `${term(column)} AS "${column}"`).join() ?? "*";
  const order = Object.entries(orderBy).map(([column, direction]) => `"${column}" ${direction}`);
  let text = `SELECT ${columns} FROM "${table}" WHERE ${condition(where)}`;
  if (sum) text += ` GROUP BY "${groupColumns(query).join('","')}"`;
  if (order.length > 0) text += ` ORDER BY ${order.join()}`;
  if (take !== undefined) text += ` LIMIT ${bind(take)}`;
  return { text, values };
}

export function matcher(where: object): (row: AnyRow) => boolean {
  const tests = termsOf(where).map((term): ((row: AnyRow) => boolean) => {
    if (term.operator === "OR") {
      const options = term.operand.map(matcher);
      return (row) => options.some((matches) => matches(row));
    }
    if (term.operator !== "in") return (row) => OPERATORS[term.operator].test(row[term.column] as Value, term.operand);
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

/** The sums of a query over the rows `added`, less those `removed`. */
export function sumsOf(query: AnyQuery, added: AnyRow[], removed: AnyRow[]): AnyRow[] {
  const columns = groupColumns(query);
  const groups = new Map<string, Record<string, unknown>>();
  for (const [index, row] of [...added, ...removed].entries()) {
    const key = JSON.stringify(columns.map((column) => row[column]));
    const group = groups.get(key) ?? { id: "" };
    groups.set(key, group);
    for (const column of columns) group[column] = row[column];
    for (const column of query.sum ?? [])
      group[column] = Number(group[column] ?? 0) + (index < added.length ? 1 : -1) * Number(row[column]);
  }
  return [...groups.values()] as AnyRow[];
}

/** A whole table in the order of its ids, a thousand rows at a time. */
export async function* inPages(find: (query: AnyQuery) => Promise<AnyRow[]>): AsyncGenerator<AnyRow[]> {
  for (let after = ""; ; ) {
    const rows = await find({ where: { id: { gt: after } }, orderBy: { id: "asc" }, take: 1000 });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.id;
  }
}
