import { Problem, type ProblemCode } from "../platform/problem.ts";

const MOST_LISTED = 1000;
const MOST_IN_DETAIL = 3;

/** Refuses a write if anything is in its way. The detail names the first few such things, and `errors` lists them. */
export function refuseClashes(code: ProblemCode, refusal: string, clashes: string[], remedy: string): void {
  if (clashes.length === 0) return;
  const rest = clashes.length > MOST_IN_DETAIL ? `; and ${clashes.length - MOST_IN_DETAIL} more` : "";
  throw new Problem(
    code,
    `${refusal}: ${clashes.slice(0, MOST_IN_DETAIL).join("; ")}${rest}. ${remedy}`,
    clashes.slice(0, MOST_LISTED).map((message) => ({ message })),
  );
}
