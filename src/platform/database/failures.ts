import { Problem } from "../problem.ts";

/** SQLite's result codes, PostgreSQL's error classes and Node's socket errors that say nothing against the request. */
const OUTAGE_CODE =
  /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)|(08|25|28|3D|40|53|55|57|58)[0-9A-Z]{3}$|E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_)|P10\d\d$)/;
const OUTAGE_KIND = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** The pg driver gives these no code. */
const OUTAGE_MESSAGE = /Connection terminated|not queryable|timeout exceeded|Query read timeout/;

interface Failure {
  code?: string;
  originalCode?: string;
  kind?: string;
  message?: string;
  cause?: Failure;
  meta?: { driverAdapterError?: Failure };
}

/** Prisma's client wraps the adapter's error, which wraps the driver's. */
function anyLayer(error: unknown, test: (layer: Failure) => boolean): boolean {
  const layer = error as Failure | undefined;
  return !!layer && (test(layer) || anyLayer(layer.meta?.driverAdapterError ?? layer.cause, test));
}

const codeOf = (layer: Failure): string => String(layer.originalCode ?? layer.code);

export const hasCode = (error: unknown, codes: RegExp): boolean =>
  anyLayer(error, (layer) => codes.test(codeOf(layer)));

export const isOutage = (error: unknown): boolean =>
  !(error instanceof Problem) &&
  anyLayer(
    error,
    (layer) =>
      OUTAGE_CODE.test(codeOf(layer)) || OUTAGE_KIND.test(layer.kind ?? "") || OUTAGE_MESSAGE.test(layer.message ?? ""),
  );

/** SQLite is locked, or PostgreSQL broke a deadlock. Nothing was committed, and trying again may work. */
export const isContention = (error: unknown): boolean => hasCode(error, /^(SQLITE_BUSY|40P01|40001)/);

export const outageProblem = (cause: unknown): Problem =>
  new Problem(
    "database-unavailable",
    "The database is locked, full or out of reach. Try again shortly, with the same Idempotency-Key.",
    [],
    { cause },
  );

export function rethrowOutageAsProblem(error: unknown): never {
  throw isOutage(error) ? outageProblem(error) : error;
}

/** Another write came first. Run again, this one will see it. */
export class Collision extends Error {}

export const isCollision = (error: unknown): boolean =>
  error instanceof Collision || hasCode(error, /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)|23505)$/);

/** The database refused a statement. That fails the others of its transaction too. */
export const isFailedStatement = (error: unknown): boolean =>
  !isOutage(error) && anyLayer(error, (layer) => layer.originalCode !== undefined);
