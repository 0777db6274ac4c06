import { answerOf, type Paths, type Schemas, type TallyhouseClient, TallyhouseError } from "./calls.ts";

type FeedQuery = NonNullable<Paths["/v1/feed"]["get"]["parameters"]["query"]>;

export interface FollowOptions extends Pick<FeedQuery, "type" | "leagueId" | "tournamentId" | "board"> {
  /** The cursor that was last saved. Without one, it follows from now. */
  after?: string;
  /** Called once an item has been handled, and when the feed has moved on without one. Store the cursor to resume from it. */
  saveCursor?(cursor: string): unknown;
  /** Ends the loop. */
  signal?: AbortSignal;
}

const POLL_MS = 1000;
const TIMEOUT_MS = 30_000;

const isPassing = (error: unknown): boolean =>
  !(error instanceof TallyhouseError) || error.problem.status === 429 || error.problem.status >= 500;

/**
 * Every entry of the feed, once and in order, for as long as the loop goes on. It waits through outages. If the cursor
 * has expired, it throws a `TallyhouseError` with the code `cursor-expired`.
 */
export async function* followFeed(
  api: TallyhouseClient,
  { after, saveCursor, signal, ...filter }: FollowOptions = {},
): AsyncGenerator<Schemas["FeedItem"]> {
  let cursor = after || "now";
  async function moveTo(next: string): Promise<void> {
    if (next !== cursor) await saveCursor?.(next);
    cursor = next;
  }
  while (!signal?.aborted) {
    const query = { ...filter, after: cursor, limit: 200 };
    const page = await answerOf(
      api.GET("/v1/feed", { params: { query }, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    ).catch((error: unknown) => {
      // With no cursor yet, waiting would pass over whatever happens meanwhile.
      if (!isPassing(error) || cursor === "now") throw error;
    });
    for (const item of page?.items ?? []) {
      yield item;
      await moveTo(item.cursor);
      if (signal?.aborted) return;
    }
    if (page) await moveTo(page.cursor);
    if (!page?.nextCursor) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
