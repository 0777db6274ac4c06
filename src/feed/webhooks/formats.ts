// What each kind of receiver is sent, and how it may be treated.
import type { Row } from "../../platform/database/model.ts";
import type { FeedItem } from "../feed.schemas.ts";

export type FormatName = Row<"Webhook">["format"];

interface Format {
  body(item: FeedItem): object;
  /** An address of this service has this format, unless it is given another. */
  address?: RegExp;
  query?: Record<string, string>;
  /** These answers mean that the address will never work again. */
  goneStatuses: number[];
  /** The pause between two messages. */
  restMs?: number;
}

const DISCORD_MAX_LENGTH = 2000;
const DISCORD_NO_LINK_PREVIEWS = 4;

export const FORMATS: Record<FormatName, Format> = {
  standard: { body: (item) => item, goneStatuses: [410] },
  discord: {
    body: ({ text }) => ({
      content: [...text]
        .slice(0, DISCORD_MAX_LENGTH / 2)
        .join("")
        .replace(/[\\*_~`|<>[\]#@:]|^-/g, "\\$&"),
      allowed_mentions: { parse: [] },
      flags: DISCORD_NO_LINK_PREVIEWS,
    }),
    address: /^https:\/\/(\w+\.)?discord(app)?\.com\/api\//,
    // Otherwise Discord answers before it knows whether the message can be posted.
    query: { wait: "true" },
    // Discord restricts a sender that keeps trying a deleted webhook.
    goneStatuses: [401, 404, 410],
  },
  slack: {
    // A mention or a link in Slack is between angle brackets.
    body: ({ text }) => ({
      text: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
    }),
    address: /^https:\/\/hooks\.slack\.com\//,
    goneStatuses: [403, 404, 410],
    restMs: 1000,
  },
};

export const formatFor = (url: string): FormatName =>
  (Object.keys(FORMATS) as FormatName[]).find((name) => FORMATS[name].address?.test(url)) ?? "standard";
