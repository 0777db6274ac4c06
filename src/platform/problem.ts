/** Every kind of refusal, by its stable code, with its HTTP status. */
export const PROBLEM_STATUSES = {
  "invalid-input": 400,
  "invalid-file": 400,
  "date-order-needed": 400,
  "key-required": 401,
  "unknown-key": 401,
  forbidden: 403,
  "not-found": 404,
  "already-exists": 409,
  "in-use": 409,
  "built-in": 409,
  "battle-finished": 409,
  "battle-level": 409,
  "battle-full": 409,
  "bracket-moved-on": 409,
  "too-few-teams": 409,
  "award-derived": 409,
  "award-revoked": 409,
  "wrong-mode": 409,
  "taken-over": 409,
  "wrong-tick": 409,
  "game-over": 409,
  "game-not-over": 409,
  "game-unranked": 409,
  "already-reported": 409,
  "too-large": 413,
  "unsupported-media-type": 415,
  "idempotency-key-reused": 422,
  "upgrade-required": 426,
  "rate-limited": 429,
  "too-many-open": 429,
  "internal-error": 500,
  "database-unavailable": 503,
  overloaded: 503,
} as const;

export type ProblemCode = keyof typeof PROBLEM_STATUSES;

/** One thing wrong with the input: a `field` of JSON, or a `row` and `column` of a file. */
export interface Fault {
  field?: string;
  sheet?: string;
  row?: number;
  column?: string;
  message: string;
}

/** A refusal that the caller can act on. Its message names the cause and the remedy. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly faults: Fault[] = [],
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }

  get status(): number {
    return PROBLEM_STATUSES[this.code];
  }
}

export function invalid(faults: Fault[]): Problem {
  const first = faults
    .slice(0, 3)
    .map(({ field, message }) => `${field} ${message}`)
    .join("; ");
  return new Problem("invalid-input", `${first}${faults.length > 3 ? "; see errors for the rest" : ""}.`, faults);
}

export const invalidField = (field: string, message: string): Problem => invalid([{ field, message }]);

export function found<T>(thing: T | null | undefined, noun: string, id: string): T {
  if (thing == null) throw new Problem("not-found", `There is no ${noun} with the id "${id}". Check the id.`);
  return thing;
}

/** Like `found`, for an id in the request's body, where a miss is bad input rather than a bad address. */
export function referenced<T>(thing: T | null | undefined, noun: string, field: string): T {
  if (thing == null) throw invalidField(field, `names no ${noun}`);
  return thing;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
