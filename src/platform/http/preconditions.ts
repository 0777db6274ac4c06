// ETag and If-Match, so that an edit made from an old copy of a resource can't undo a newer one.
import { Problem } from "../problem.ts";
import { fingerprint } from "../secrets.ts";

export const etagOf = (state: unknown): string => `"${fingerprint(JSON.stringify(state)).slice(0, 22)}"`;

/** A proxy that compresses an answer marks its tag as weak, though it still stands for the same state. */
const matches = (ifMatch: string, etag: string): boolean =>
  ifMatch.split(",").some((each) => ["*", etag, `W/${etag}`].includes(each.trim()));

/** A PUT could create its resource, so for that a missing one is a change too. */
export async function refuseIfChanged(method: string, ifMatch: string, current: Promise<string>): Promise<void> {
  const etag = await current.catch((error: unknown) => {
    if (method !== "PUT" || !(error instanceof Problem && error.code === "not-found")) throw error;
  });
  if (!etag || !matches(ifMatch, etag))
    throw new Problem(
      "changed-meanwhile",
      "This has changed since you read it, so nothing was saved. Read it again, and send its new ETag as If-Match.",
    );
}
