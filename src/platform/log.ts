import pino, { type Logger } from "pino";

const MAX_UNWRITTEN_BYTES = 8_000_000;

/** JSON lines on standard output, written in blocks. If its reader stalls, lines are dropped and the service goes on. */
export const createLog = (level: string): Logger =>
  pino(
    { level, serializers: { err: describeError } },
    pino.destination({ sync: false, minLength: 4096, periodicFlush: 100, maxLength: MAX_UNWRITTEN_BYTES }),
  );

/** Database errors quote the values of a query, which may be private, so their messages stay out of the log. */
export function describeError(error: Error): { type: string; message?: string; stack?: string } {
  const quotesData = /^(Prisma|DriverAdapter)/.test(error.name) || "severity" in error;
  const cause = error.cause as { originalCode?: string } | undefined;
  return {
    type: error.name,
    message: quotesData ? (cause?.originalCode ?? (error as { code?: string }).code) : error.message,
    stack: error.stack
      ?.split("\n")
      .filter((line) => line.startsWith("    at "))
      .join("\n"),
  };
}
