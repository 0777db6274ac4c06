import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import formats from "ajv-formats";
import type { TSchema } from "typebox";
import { type Fault, invalid } from "../problem.ts";
import { nullDropper } from "./nulls.ts";
import { PATTERN_MEANINGS } from "./schemas.ts";

const MAX_FAULTS = 50;

function fitsIn(bytes: number, value: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(value)) <= bytes;
  } catch {
    // It is nested too deeply to be written out.
    return false;
  }
}

function createAjv(options: Options): Ajv {
  const ajv = new Ajv({ allowUnionTypes: true, validateSchema: false, meta: false, verbose: true, ...options });
  formats.default(ajv, ["date", "date-time", "int64"]);
  ajv.addKeyword({ keyword: "x-max-bytes", validate: fitsIn });
  return ajv.addKeyword({
    keyword: "x-trim",
    type: "string",
    modifying: true,
    before: "maxLength",
    validate(
      _enabled: boolean,
      value: string,
      _schema: unknown,
      place?: { parentData: Record<string | number, unknown>; parentDataProperty: string | number },
    ) {
      if (place?.parentData) place.parentData[place.parentDataProperty] = value.trim();
      return true;
    },
  });
}

const CHECKERS = {
  json: createAjv({ allErrors: true }),
  /** Listing every fault of a large document could take far more memory than the document. */
  largeJson: createAjv({}),
  query: createAjv({ allErrors: true, coerceTypes: "array" }),
};

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  object: "an object",
  array: "a list",
  null: "null",
};

const NOT_A_DATE = "must be a real date, written YYYY-MM-DD";

const entries = (count: number): string => `${count} ${count === 1 ? "entry" : "entries"}`;

function faultOf({ instancePath, keyword, params, message, parentSchema, data }: ErrorObject): Fault {
  const at = (...more: string[]): string =>
    [...instancePath.split("/").slice(1), ...more].join(".").replace(/\.(\d+)(?=\.|$)/g, "[$1]") || "body";
  const field = at();
  switch (keyword) {
    case "required":
      return { field: at(params.missingProperty), message: "is required" };
    case "additionalProperties":
      return {
        field: at(params.additionalProperty.slice(0, 64)),
        message: `is not a known field (known: ${Object.keys(parentSchema?.properties).join(", ") || "none"})`,
      };
    case "type":
      return {
        field,
        message: `must be ${[params.type]
          .flat()
          .map((type: string) => TYPE_WORDS[type])
          .join(" or ")}`,
      };
    case "enum":
      return { field, message: `must be one of ${params.allowedValues.map(String).join(", ")}` };
    case "minimum":
    case "maximum":
      return { field, message: `must be from ${parentSchema?.minimum} to ${parentSchema?.maximum}` };
    case "multipleOf":
      return { field, message: `must be in steps of ${params.multipleOf}` };
    case "minLength":
      return { field, message: "must not be empty" };
    case "maxLength":
      return { field, message: `must be at most ${params.limit} characters long` };
    case "x-max-bytes":
      return { field, message: `must be at most ${parentSchema?.[keyword]} bytes as JSON` };
    case "minItems":
      return { field, message: `must have at least ${entries(params.limit)}` };
    case "maxItems":
      return { field, message: `must have at most ${entries(params.limit)}` };
    case "format":
      return { field, message: params.format === "date" ? NOT_A_DATE : "must be a time such as 2026-09-08T19:30:00Z" };
    case "pattern":
      // A date's pattern is about its year, which means nothing in a text that does not start with one.
      if (parentSchema?.format === "date" && !/^\d{4}-/.test(String(data))) return { field, message: NOT_A_DATE };
      return { field, message: PATTERN_MEANINGS[params.pattern] ?? `must look like ${parentSchema?.examples?.[0]}` };
    default:
      return { field, message: message?.replace("must NOT", "must not") ?? "is not valid" };
  }
}

const isNoRepeat = ({ field, message }: Fault, index: number, faults: Fault[]): boolean =>
  field !== faults[index - 1]?.field || message !== faults[index - 1]?.message;

/**
 * Returns a function that tidies a value in place, and lists what is wrong with it. It compiles on first use, which
 * keeps start-up short.
 */
export function faultFinder(schema: TSchema, kind: keyof typeof CHECKERS = "json"): (value: unknown) => Fault[] {
  let check: ValidateFunction | undefined;
  let dropNulls: (value: unknown) => void;
  return (value) => {
    dropNulls ??= nullDropper(schema);
    dropNulls(value);
    check ??= CHECKERS[kind].compile(schema);
    return check(value) ? [] : (check.errors ?? []).slice(0, MAX_FAULTS).map(faultOf).filter(isNoRepeat);
  };
}

export function refuseFaults(faults: Fault[]): void {
  if (faults.length > 0) throw invalid(faults);
}
