// Edits from a page that may have been open for hours. Each reads the resource again, keeps what others have changed,
// refuses where they changed the same thing, and writes with If-Match.
import type { Paths } from "../../../client/index.ts";
import { answerOf, api } from "../server/api.ts";
import { Conflict } from "../server/errors.ts";

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Answer<Operation> = Operation extends { responses: { 200: infer Ok } } ? Json<Ok> : never;
type Editable = {
  [P in keyof Paths]: Paths[P] extends { patch: object } | { put: object } | { delete: object } ? P : never;
}[keyof Paths];
type Patchable = { [P in keyof Paths]: Paths[P] extends { patch: object } ? P : never }[keyof Paths];
type Ids<P extends keyof Paths> = Paths[P]["get"] extends { parameters: { path: infer Path } } ? Path : never;
type Changes<P extends Patchable> = Paths[P]["patch"] extends { requestBody: infer Body } ? Json<Body> : never;

/** The client's types can't follow a path that is itself a type parameter. */
const untyped = api as unknown as Record<
  "GET" | "PATCH",
  <T>(path: string, options: object) => Promise<{ data?: T; response: Response }>
>;

/** The resource as it is now, and the request options for a write that holds only if it still is. */
export async function readToEdit<P extends Editable>(
  path: P,
  ids: Ids<P>,
  query?: object,
): Promise<
  [current: Answer<Paths[P]["get"]>, ifUnchanged: { params: { path: Ids<P> }; headers: Record<string, string> }]
> {
  const params = { path: ids };
  const reading = untyped.GET<Answer<Paths[P]["get"]>>(path, { params: { ...params, query } });
  return [
    await answerOf(reading),
    { params, headers: { "if-match": (await reading).response.headers.get("etag") ?? "" } },
  ];
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** The fields that the person changed from what they saw. */
export function ownChanges<T extends object>(seen: T, wanted: T, current: T): Partial<T> {
  const fields = (Object.keys(wanted) as (keyof T & string)[]).filter((field) => !isSame(wanted[field], seen[field]));
  const clashes = fields.filter(
    (field) => !isSame(current[field], seen[field]) && !isSame(current[field], wanted[field]),
  );
  const inWords = (field: keyof T & string): string | undefined =>
    typeof current[field] === "object" || /Id$/.test(field) ? undefined : current[field]?.toString();
  if (clashes.length > 0)
    throw new Conflict(Object.fromEntries(clashes.map((field) => [field, Conflict.messageFor(inWords(field))])));
  return Object.fromEntries(fields.map((field) => [field, wanted[field]])) as Partial<T>;
}

/** `fieldsOf` is for a resource whose changes are not spelt as its answer is. */
export async function patch<P extends Patchable & Editable>(
  path: P,
  ids: Ids<P>,
  seen: Answer<Paths[P]["get"]> | Changes<P>,
  wanted: Changes<P>,
  fieldsOf = (resource: Answer<Paths[P]["get"]>): object => resource as object,
): Promise<Answer<Paths[P]["patch"]>> {
  const [current, ifUnchanged] = await readToEdit(path, ids);
  const body = ownChanges(seen as object, wanted as object, fieldsOf(current));
  return answerOf(untyped.PATCH<Answer<Paths[P]["patch"]>>(path, { ...ifUnchanged, body }));
}
