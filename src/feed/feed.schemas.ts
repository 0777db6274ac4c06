import Type, { type Static } from "typebox";
import { Id, Instant, named, namedOneOf, nullable } from "../platform/http/schemas.ts";
import type { FeedTypes } from "./entries.ts";

export const Cursor = Type.String({ maxLength: 100 });

export const FeedItem = named("FeedItem", {
  id: Id,
  type: Type.String({ description: "A `FeedType`. A later version may add some.", examples: ["battle.finished"] }),
  at: Instant,
  text: Type.String({ description: "A sentence for people.", examples: ["Ann beat Bo 21–17."] }),
  data: Type.Unsafe<Record<string, unknown>>({
    type: "object",
    additionalProperties: true,
    description: "The resource as the public sees it, with its `id`.",
  }),
  cursor: Type.String({ description: "The `after` that goes on from this item." }),
});
export type FeedItem = Static<typeof FeedItem>;

export const FeedPage = named("FeedPage", {
  items: Type.Array(FeedItem),
  nextCursor: nullable(Type.String({ description: "The same as `cursor` if more entries are waiting." })),
  cursor: Type.String({ description: "The next request's `after`. Keep it, also when there were no items." }),
});
export type FeedPage = Static<typeof FeedPage>;

export const typeListOf = (types: FeedTypes) =>
  Type.Array(
    namedOneOf(
      "FeedType",
      Object.keys(types),
      Object.entries(types)
        .map(([name, { description }]) => `- \`${name}\`: ${description}`)
        .join("\n"),
    ),
    { minItems: 1, maxItems: 50 },
  );
