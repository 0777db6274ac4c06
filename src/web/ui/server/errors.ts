// What went wrong, in words for the person at the page.
import { problemIn, type Schemas } from "./api.ts";

/** A refusal by the page itself. With a `field`, it shows beside the form's field of that name. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** Someone else has changed what the person changed too. It has a message for each such field. */
export class Conflict extends Refusal {
  constructor(readonly messages: Record<string, string>) {
    super(Object.values(messages)[0] ?? "");
  }

  static messageFor(theirs: string | undefined): string {
    return `Someone else has changed this${theirs ? ` to ${theirs}` : ""} meanwhile. Save again to replace that.`;
  }
}

/** The person answered no, which is nothing to report. */
export class Cancelled extends Error {}

export function ask(question: string): void {
  if (!confirm(question)) throw new Cancelled();
}

/** For problems whose own detail is written for programs. */
const WORDS: Partial<Record<Schemas["Problem"]["code"], string>> = {
  "key-required": "You are signed out. Sign in, and try again.",
  "unknown-key": "You are signed out, because this device's key was revoked.",
  "not-found": "This is not here. It may have been deleted, or the address may be wrong.",
  "changed-meanwhile": "Someone else changed this just now, so nothing was saved. Try again.",
  "rate-limited": "The server is getting too many requests from this network. Wait a minute, and try again.",
  "too-many-open": "Too much is open from this network. Try again later.",
  overloaded: "The server is busy. Try again in a moment.",
  "database-unavailable": "The server can't get at its data just now. Try again in a moment.",
};

/** Remedies that the server gives as parameters, and the page as controls. */
const REMEDIES: [RegExp, string][] = [
  [/^The request can't be read: '.*' is (exceeding|not a valid url).*/, "This is not here. Check the address."],
  [/ \([a-z]\w+=(?:[^()]|\([^()]*\))*\)/g, ""],
  [/Correct it with PUT .*squad\./, "Change that one, or give another squad."],
  [/The body is over this route's limit of (\S+) bytes\. Send less at a time/, "This is over the limit of $1 bytes"],
];

const reworded = (message: string): string =>
  REMEDIES.reduce((text, [theirs, ours]) => text.replace(theirs, ours), message);

/** The only cursor that a page has not just been given is the one in its address. */
export const isUnknownPage = (error: unknown): boolean => problemIn(error)?.errors[0]?.field === "cursor";

export function describeError(error: unknown): string {
  if (isUnknownPage(error)) return "This list has no such page.";
  if (error instanceof Refusal) return error.message;
  const problem = problemIn(error);
  if (!problem)
    return error instanceof DOMException && error.name === "TimeoutError"
      ? "The server is not answering. Check the connection and try again."
      : "The server can't be reached. Check the connection and try again.";
  const [fault] = problem.errors;
  return WORDS[problem.code] ?? (fault?.field ? sentenceFor(fault, {}) : reworded(problem.detail));
}

/** Whether the same request might go through another time. */
export const isPassing = (error: unknown): boolean =>
  !(error instanceof Refusal) && ![400, 401, 403, 404, 409, 413].includes(problemIn(error)?.status ?? 0);

/** Puts `subject` for the field that a fault is about, and its label for any other field that it names. */
function sentenceFor({ message }: Schemas["Fault"], labels: Record<string, string>, subject = "This"): string {
  const text = message
    .replace(/^of ".*?" /, "")
    .replace(/the type \w+/, "this type")
    .replace(/^names no (.*)/, "$1 is no longer there")
    .replace(/\b[a-z]+[A-Z]\w+/g, (name) => (labels[name] ? `“${labels[name]}”` : name));
  return `${subject} ${text}.`;
}

/**
 * The error's messages by the field that each is about. `labels` has the form's fields, which the API names alike, and
 * `entries` has what each holds if it is read as a list.
 */
export function fieldErrors(
  error: unknown,
  labels: Record<string, string>,
  entries: Record<string, { subject: string }[]>,
): Record<string, string> {
  if (error instanceof Conflict)
    return Object.fromEntries(Object.entries(error.messages).filter(([name]) => name in labels));
  if (error instanceof Refusal) return error.field && error.field in labels ? { [error.field]: error.message } : {};
  const problem = problemIn(error);
  if (problem?.code === "already-exists" && "name" in labels) return { name: describeError(error) };
  return Object.fromEntries(
    (problem?.errors ?? []).toReversed().flatMap((fault) => {
      const name = fault.field?.split(/\W+/).findLast((part) => part in labels);
      if (!name) return [];
      const index = Number(/\[(\d+)\]$/.exec(fault.field ?? "")?.[1]);
      return [[name, sentenceFor(fault, labels, entries[name]?.[index]?.subject)]];
    }),
  );
}
