// The one way that the desk makes a write which can move a settled week. Call it in a Form's `onSubmit` or an Action's
// `run`, with the league's data and a function that sends the request:
//
//   const [, ifUnchanged] = await readToEdit("/v1/teams/{id}", { id });
//   const { changes } = await settled(data, (dryRun) =>
//     api.PATCH("/v1/teams/{id}", { ...withQuery(ifUnchanged, { dryRun }), body }),
//   );
//   return savedWith(changes);
//
// If the person says no it throws `Cancelled`, so a form keeps what was typed and shows "Not saved."
import { answerOf, problemIn, type Schemas } from "../ui/api.ts";
import { isSame } from "../ui/edits.ts";
import { counted } from "../ui/words.ts";
import { askToSave, type Names } from "./consequences.tsx";
import { describeChanges } from "./league.ts";

type Changes = Schemas["AwardChanges"];
type Send<Answer> = (dryRun: boolean) => Promise<{ data?: Answer; error?: unknown; response: Response }>;

export const unsettles = ({ matchCount, lostCount }: Changes): boolean => matchCount + lostCount > 0;

/** For a change whose whole purpose is the awards, where those gained are worth a look too. */
export const movesAwards = (changes: Changes): boolean => unsettles(changes) || changes.gainedCount > 0;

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
export async function settled<Answer extends { changes: Changes }>(
  names: Names,
  send: Send<Answer | undefined>,
  needsAsking = unsettles,
): Promise<Answer> {
  let agreed: Changes | undefined;
  // Scores may come in while the question is open, so the write is tried again after a yes.
  for (;;) {
    const changes = (await answerOf(send(true)).catch(unlessRepeated))?.changes;
    if (!changes || !needsAsking(changes) || (agreed && isSame(gistOf(agreed), gistOf(changes))))
      return (await answerOf(send(false))) as Answer;
    await askToSave(changes, names);
    agreed = changes;
  }
}

/** For a write that is always shown first, in words of its own. It asks again if the answer has changed meanwhile. */
export async function confirmed<Answer extends { changes: Changes }>(
  send: Send<Answer>,
  askAbout: (tried: Answer) => Promise<void>,
): Promise<Answer> {
  const gist = (tried: Answer): object => ({ ...tried, undoneAt: null, changes: gistOf(tried.changes) });
  for (let agreed: Answer | undefined; ; ) {
    const tried = await answerOf(send(true));
    if (agreed && isSame(gist(agreed), gist(tried))) return answerOf(send(false));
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
  const { matchCount, gainedCount, lostCount } = changes;
  return [
    "Saved.",
    matchCount > 0 && `${counted(matchCount, "bowled match", "bowled matches")} changed.`,
    gainedCount + lostCount > 0 && describeChanges(changes),
  ]
    .filter(Boolean)
    .join(" ");
}
