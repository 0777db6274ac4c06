// The building blocks of every route's schemas. A schema with a `title` is named in openapi.yaml.
import Type, {
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TSchemaOptions,
  type TUnsafe,
} from "typebox";
import { MAX_NAME_LENGTH, PRINTABLE } from "../names.ts";

const ID_PATTERN = "^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$";
/** Lines of text that both databases can hold. */
export const STORABLE = "^[^\\u0000\\p{Cs}]*$";

export const DATE_NEXT_OR_START = "^((19|20|21)\\d\\d-\\d\\d-\\d\\d|next|start)$";

export const object = <P extends TProperties>(properties: P, options: TSchemaOptions = {}): TObject<P> =>
  Type.Object(properties, { additionalProperties: false, ...options });

export const named = <P extends TProperties>(title: string, properties: P, example?: object): TObject<P> =>
  object(properties, { title, ...(example && { examples: [example] }) });

/** The same fields, all optional, for a PATCH. */
export const changesTo = <P extends TProperties>(title: string, properties: P, example: object) =>
  Type.Partial(Type.Object(properties), { title, additionalProperties: false, examples: [example] });

/** For an object inside a PATCH, as JSON Merge Patch has it: a field may be left out, and null removes an optional one. */
export function patchOf(schema: TSchema): TUnsafe<object> {
  const {
    title,
    properties,
    required = [],
  } = schema as { title: string; properties: TProperties; required?: string[] };
  const fields = Object.entries(properties).map(([name, whole]) => {
    const field = "properties" in whole ? patchOf(whole) : whole;
    return [name, Type.Optional(required.includes(name) ? field : nullable(field))];
  });
  return Type.Unsafe(named(`${title}Changes`, Object.fromEntries(fields)));
}

export const oneOf = <const T extends string>(values: readonly T[], description?: string): TUnsafe<T> =>
  Type.Unsafe<T>({ type: "string", enum: [...values], ...(description && { description }) });

export const keysOf = <T extends object>(table: T): (keyof T & string)[] => Object.keys(table) as (keyof T & string)[];

/** One that several fields share, so that a generated client has one type for it. */
export const namedOneOf = <const T extends string>(
  title: string,
  values: readonly T[],
  description?: string,
): TUnsafe<T> => Object.assign(oneOf(values, description), { title });

/** A list of types gives one plain error, where `anyOf` gives three. */
export function nullable<T extends TSchema>(schema: T): TUnsafe<Static<T> | null> {
  const { type, enum: values } = schema as { type?: string; enum?: unknown[] };
  return Type.Unsafe({ ...schema, type: [type, "null"], ...(values && { enum: [...values, null] }) });
}

export const whole = (minimum: number, maximum: number, description?: string) =>
  Type.Integer({ minimum, maximum, ...(description && { description }) });

/** Trimmed, not empty, and without control characters. */
export const text = (maxLength: number) =>
  Type.String({ "x-trim": true, minLength: 1, maxLength, pattern: PRINTABLE.source });

export const Name = text(MAX_NAME_LENGTH);
export const Id = Type.String({ pattern: ID_PATTERN, examples: ["0mjl8x2k40000f3k9q1z7d"] });
export const CalendarDate = Type.String({ format: "date", pattern: "^(19|20|21)", examples: ["2026-09-08"] });
export const Instant = Type.String({ format: "date-time" });

export const TimeOrder = namedOneOf("TimeOrder", ["oldestFirst", "newestFirst"]);
export const ExternalId = Type.String({
  ...text(128),
  description: "Their id in your own system.",
  examples: ["member-17"],
});

/** What a failed pattern means, in words. */
export const PATTERN_MEANINGS: Record<string, string> = {
  [ID_PATTERN]: "must be 1 to 64 letters, digits, dots, dashes or underscores",
  [PRINTABLE.source]: "must not contain control characters or broken Unicode",
  [STORABLE]: "must not contain a null character or broken Unicode",
  [DATE_NEXT_OR_START]: "must be a date written YYYY-MM-DD, next or start",
  "^(19|20|21)": "must be in the years 1900 to 2199",
};
