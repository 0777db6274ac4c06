import Type from "typebox";
import type { Api } from "../platform/http/api.ts";
import { DEFAULT_LIMIT, PAGING } from "../platform/http/paging.ts";
import { Id, TimeOrder } from "../platform/http/schemas.ts";
import { invalidField } from "../platform/problem.ts";
import { type FeedTypes, KEPT_DAYS } from "./entries.ts";
import { Cursor, FeedItem, FeedPage, typeListOf } from "./feed.schemas.ts";
import { FROM_NOW, readFeed, readLatest } from "./feed.ts";
import { CURSOR_EXPIRED } from "./problems.ts";
import { FEED } from "./scopes.ts";

export function feedRoutes(api: Api, types: FeedTypes): void {
  const following = {
    after: Type.Optional({ ...Cursor, description: "A `cursor` from the feed, or `now` for only what happens next." }),
    type: Type.Optional(typeListOf(types)),
    leagueId: Type.Optional(Id),
    tournamentId: Type.Optional(Id),
    board: Type.Optional(Id),
  };

  api.read(
    "GET /feed",
    {
      id: "readFeed",
      summary: "Read what has happened, oldest first",
      description: `Without \`after\` it starts at the oldest entry. They are kept for ${KEPT_DAYS} days. With \`order=newestFirst\` it gives only the latest. \`night.finished\` comes once, and only within 14 days of the night.`,
      access: "public",
      query: { ...following, ...PAGING, order: Type.Optional(TimeOrder) },
      answer: FeedPage,
      problems: [CURSOR_EXPIRED],
    },
    (source, { query: { cursor, after, order, limit = DEFAULT_LIMIT, ...filter } }) => {
      // Code that pages through any list keeps its first `after`, and adds a `cursor`.
      const from = cursor ?? after;
      if (order !== "newestFirst") return readFeed(source, types, from, filter, limit);
      if (from !== undefined) throw invalidField("order", "must be oldestFirst to go on from a cursor");
      return readLatest(source, types, filter, limit);
    },
  );

  api.stream(
    "GET /feed/stream",
    {
      id: "watchFeed",
      summary: "Follow the feed",
      description:
        "Server-sent events, whose `id` is the cursor and whose `data` is the item. It goes on from `Last-Event-ID`, or else from `after`, or else from now.",
      query: following,
      event: FeedItem,
      problems: ["too-many-open", CURSOR_EXPIRED],
    },
    ({ headers, query: { after, ...filter } }) => ({
      scope: FEED,
      view: JSON.stringify(filter),
      from: String(headers["last-event-id"] || after || FROM_NOW),
      async after(source, id) {
        const { items, cursor, nextCursor } = await readFeed(source, types, id, filter, DEFAULT_LIMIT);
        return {
          events: items.map((data) => ({ id: data.cursor, data })),
          lastId: cursor,
          hasMore: nextCursor !== null,
        };
      },
    }),
  );
}
