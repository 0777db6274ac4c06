import pino, { type Logger } from "pino";

/** JSON lines on standard output, written in blocks so that logging never waits on the terminal. */
export const createLog = (level: string): Logger =>
  pino(
    { level, serializers: { err: describeError } },
    pino.destination({ sync: false, minLength: 4096, periodicFlush: 100 }),
  );

/** Database errors quote the values of a query, which may be private, so their messages stay out of the log. */
function describeError(error: Error): object {
  const quotesData = /^(Prisma|DriverAdapter)/.test(error.name);
  const cause = error.cause as { originalCode?: string } | undefined;
  return {
    type: error.name,
    message: quotesData ? cause?.originalCode : error.message,
    stack: error.stack
      ?.split("\n")
      .filter((line) => line.startsWith("    at "))
      .join("\n"),
  };
}
