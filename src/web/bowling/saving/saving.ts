// The one way that the desk makes a write which can move a bowled week. Call it in a Form's `onSubmit` or an Action's
// `run`, with the league's data and a function that sends the request:
//
//   const [, ifUnchanged] = await readToEdit("/v1/teams/{id}", { id });
//   const { changes } = await saveWithConfirmation(data, (query) =>
//     api.PATCH("/v1/teams/{id}", { ...withQuery(ifUnchanged, query), body }),
//   );
//   return savedWith(changes);
//
// If the person says no it throws `Cancelled`, so a form keeps what was typed and shows "Not saved."

import { isSame } from "../../ui/forms/edits.ts";
import { answerOf, problemIn, type Schemas } from "../../ui/server/api.ts";
import { counted } from "../../ui/words.ts";
import { describeChanges } from "../league.ts";
import { askToSave, type Names } from "./consequences.tsx";

type Changes = Schemas["AwardChanges"];
type Send<Answer> = (query: Attempt) => Promise<{ data?: Answer; error?: unknown; response: Response }>;

export interface Attempt {
  dryRun: boolean;
  from?: "start";
}

const listeners = new Set<(changes: Changes) => void>();

/** Returns a function that stops listening. */
export function onSaved(listener: (changes: Changes) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** For a write whose dry run the person has agreed to, so that it may change the past if the server said it would. */
export async function saveAsShown<Answer extends { changes: Changes } | undefined>(
  send: Send<Answer>,
  shown: Changes | undefined,
): Promise<Answer> {
  const answer = await answerOf(send({ dryRun: false, from: shown?.needsDate ? "start" : undefined }));
  if (answer) for (const listener of listeners) listener(answer.changes);
  return answer;
}

export const changesResults = ({ matchCount, lostCount }: Changes): boolean => matchCount + lostCount > 0;

/** For a change whose whole purpose is the awards, where those gained are worth a look too. */
export const movesAwards = (changes: Changes): boolean => changesResults(changes) || changes.gainedCount > 0;

/** An award that is only tried has a new id each time. */
const gistOf = ({ matches, matchCount, lost, lostCount, gainedCount }: Changes): unknown[] => [
  matches,
  matchCount,
  lost.map(({ id }) => id),
  lostCount,
  gainedCount,
];

/** A POST whose answer was lost clashes with itself. Sent for real, its Idempotency-Key brings that answer back. */
function unlessRepeated(error: unknown): undefined {
  if (problemIn(error)?.code !== "already-exists") throw error;
}

/** Tries the write, and asks first if it would move bowled matches or take awards away, or whatever `needsAsking` says. */
export async function saveWithConfirmation<Answer extends { changes: Changes }>(
  names: Names,
  send: Send<Answer | undefined>,
  needsAsking = changesResults,
): Promise<Answer> {
  let agreed: Changes | undefined;
  // Scores may come in while the question is open, so the write is tried again after a yes.
  for (;;) {
    const changes = (await answerOf(send({ dryRun: true })).catch(unlessRepeated))?.changes;
    if (!changes || !(needsAsking(changes) || changes.needsDate) || (agreed && isSame(gistOf(agreed), gistOf(changes))))
      return (await saveAsShown(send, changes)) as Answer;
    await askToSave(changes, names);
    agreed = changes;
  }
}

/** For a write that is always shown first, in words of its own. It asks again if the answer has changed meanwhile. */
export async function showAndSave<Answer extends { changes: Changes }>(
  send: Send<Answer>,
  askAbout: (tried: Answer) => Promise<void>,
): Promise<Answer> {
  const gist = (tried: Answer): object => ({ ...tried, undoneAt: null, changes: gistOf(tried.changes) });
  for (let agreed: Answer | undefined; ; ) {
    const tried = await answerOf(send({ dryRun: true }));
    if (agreed && isSame(gist(agreed), gist(tried))) return saveAsShown(send, tried.changes);
    await askAbout(tried);
    agreed = tried;
  }
}

/** Adds a query to the request options that `readToEdit` gives. */
export const withQuery = <Path, Query>(
  { params, headers }: { params: { path: Path }; headers: Record<string, string> },
  query: Query,
) => ({ params: { ...params, query }, headers });

export function savedWith(changes: Changes): string {
  const { matchCount, gainedCount, lostCount, chargeCount } = changes;
  return [
    "Saved.",
    matchCount > 0 && `${counted(matchCount, "bowled match", "bowled matches")} changed.`,
    gainedCount + lostCount > 0 && describeChanges(changes),
    chargeCount && `${counted(chargeCount, "charge")} changed.`,
  ]
    .filter(Boolean)
    .join(" ");
}
