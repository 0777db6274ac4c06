import Type, { type TSchema } from "typebox";
import { PRINTABLE } from "../names.ts";
import { invalidField } from "../problem.ts";
import { named, nullable } from "./schemas.ts";

export const DEFAULT_LIMIT = 50;

export interface Paging {
  limit?: number;
  cursor?: string;
}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export const PAGING = {
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, default: DEFAULT_LIMIT })),
  cursor: Type.Optional(Type.String({ maxLength: 1000, description: "The `nextCursor` of the page before." })),
};

export const listOf = <T extends TSchema>(item: T) =>
  named(`${(item as { title?: string }).title}List`, { items: Type.Array(item), nextCursor: nullable(Type.String()) });

const PARTS = {
  text: (value: unknown): value is string => typeof value === "string" && PRINTABLE.test(value),
  count: (value: unknown): value is number => typeof value === "number" && value >= 0 && (value | 0) === value,
  integer: (value: unknown): value is number => Number.isSafeInteger(value),
};

type Position<Shape extends (keyof typeof PARTS)[]> = { [I in keyof Shape]: Shape[I] extends "text" ? string : number };

/** The position of the last item of the page before, or undefined on the first page. */
export function readCursor<Shape extends (keyof typeof PARTS)[]>(
  { cursor }: Paging,
  ...shape: Shape
): Position<Shape> | undefined {
  if (cursor === undefined) return undefined;
  try {
    const parts = JSON.parse(Buffer.from(cursor, "base64url").toString()) as unknown[];
    if (
      Array.isArray(parts) &&
      parts.length === shape.length &&
      shape.every((kind, index) => PARTS[kind](parts[index]))
    )
      return parts as Position<Shape>;
  } catch {}
  throw invalidField("cursor", "is not one that this list gave out; pass nextCursor unchanged");
}

/** One more than fits, which shows whether another page follows. */
export const rowsToFetch = ({ limit = DEFAULT_LIMIT }: Paging): number => limit + 1;

export function toPage<R, T>(
  rows: R[],
  paging: Paging,
  positionOf: (row: R) => (string | number)[],
  view: (row: R) => T,
): Page<T> {
  const shown = rows.slice(0, rowsToFetch(paging) - 1);
  const last = rows.length > shown.length ? shown.at(-1) : undefined;
  return {
    items: shown.map(view),
    nextCursor: last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString("base64url"),
  };
}

interface ById {
  where: { id?: { gt: string } };
  orderBy: { id: "asc" };
  take: number;
}

/** A page in the order of creation. `find` gets the arguments for a Prisma `findMany`. */
export async function pageById<R extends { id: string }, T>(
  paging: Paging,
  find: (page: ById) => Promise<R[]>,
  view: (row: R) => T,
): Promise<Page<T>> {
  const after = readCursor(paging, "text");
  const rows = await find({
    where: after ? { id: { gt: after[0] } } : {},
    orderBy: { id: "asc" },
    take: rowsToFetch(paging),
  });
  return toPage(rows, paging, (row) => [row.id], view);
}

/** A page of a list that is already in memory. */
export function pageOf<T>(items: readonly T[], paging: Paging): Page<T> {
  const [start] = readCursor(paging, "count") ?? [0];
  return toPage(
    items.slice(start, start + rowsToFetch(paging)),
    paging,
    () => [start + rowsToFetch(paging) - 1],
    (item) => item,
  );
}
