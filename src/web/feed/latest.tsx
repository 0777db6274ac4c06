import type { VNode } from "preact";
import { Card } from "../ui/page.tsx";
import { answerOf, api, type Schemas } from "../ui/server/api.ts";
import { useLoad } from "../ui/server/loading.tsx";
import { dateAndTime } from "../ui/words.ts";

const SHOWN = 10;
const AGAIN_MS = 15_000;

/** The types that are news to a visitor, each with the page that tells more. */
const PAGES = {
  "battle.finished": ({ id }) => `/battles/${id}`,
  "battle.corrected": ({ id }) => `/battles/${id}`,
  "tournament.finished": ({ id }) => `/tournaments/${id}`,
  "award.earned": ({ leagueId, bowlerId }) => `/leagues/${leagueId}/bowlers/${bowlerId}`,
  "award.revoked": ({ leagueId, bowlerId }) => `/leagues/${leagueId}/bowlers/${bowlerId}`,
  "night.finished": ({ leagueId }) => `/leagues/${leagueId}`,
  "board.record": ({ board }) => `/boards/${board}`,
  "board.periodEnded": ({ board }) => `/boards/${board}`,
} satisfies Partial<Record<Schemas["FeedType"], (data: Record<string, unknown>) => string>>;

type News = keyof typeof PAGES;

export function Latest(): VNode | null {
  const query = { order: "newestFirst", limit: SHOWN, type: Object.keys(PAGES) as News[] } as const;
  const { data } = useLoad(() => answerOf(api.GET("/v1/feed", { params: { query } })), [], { everyMs: AGAIN_MS });
  if (!data?.items.length) return null;
  return (
    <Card title="Latest">
      <ul class="latest">
        {data.items.map(({ id, type, at, text, data: subject }) => (
          <li key={id}>
            <a href={PAGES[type as News](subject)}>{text}</a>
            <time class="hint" dateTime={at}>
              {dateAndTime(at)}
            </time>
          </li>
        ))}
      </ul>
    </Card>
  );
}
