import { expect, it } from "vitest";
import { faultInUrl, isForbiddenAddress } from "../../../src/feed/webhooks/addresses.ts";
import { FORMATS, formatFor } from "../../../src/feed/webhooks/formats.ts";
import { afterAttempt, NO_FAILURES } from "../../../src/feed/webhooks/retries.ts";

it("refuses link-local addresses in any spelling, and allows the operator's own network", () => {
  const forbidden = [
    "169.254.169.254",
    "169.254.0.1",
    "fe80::1",
    "fe80::1%eth0",
    "febf::1",
    "::ffff:169.254.169.254",
    "::ffff:a9fe:a9fe",
    "fd00:ec2::254",
  ];
  const allowed = ["127.0.0.1", "192.168.1.20", "10.0.0.5", "169.255.0.1", "::1", "fd12::1", "203.0.113.9"];
  expect([...forbidden, ...allowed].filter(isForbiddenAddress)).toEqual(forbidden);
  for (const host of [
    "169.254.169.254",
    "2852039166",
    "0xa9.0xfe.0xa9.0xfe",
    "[fe80::1]",
    "[::ffff:169.254.1.1]",
    "user@169.254.1.1:80",
  ])
    expect(faultInUrl(`http://${host}/`), host).toContain("link-local");
  expect(["ftp://bot.example", "bot.example", "http://192.168.1.20:8080/x"].map(faultInUrl)).toEqual([
    expect.stringContaining("https://"),
    expect.stringContaining("https://"),
    undefined,
  ]);
});

it("knows Discord and Slack by their addresses", () => {
  const urls = [
    "https://discord.com/api/webhooks/1/a",
    "https://hooks.slack.com/services/a",
    "https://discord.com.example/api/",
  ];
  expect(urls.map(formatFor)).toEqual(["discord", "slack", "standard"]);
});

it("keeps a name as text in Discord and Slack", () => {
  const text = "@everyone <!channel> <@1> **b** [x](https://a.example) & co";
  expect(FORMATS.discord.body({ text })).toMatchObject({
    content: "\\@everyone \\<!channel\\> \\<\\@1\\> \\*\\*b\\*\\* \\[x\\](https\\://a.example) & co",
    allowed_mentions: { parse: [] },
  });
  expect(FORMATS.slack.body({ text })).toMatchObject({
    text: "@everyone &lt;!channel&gt; &lt;@1&gt; **b** [x](https://a.example) &amp; co",
    mrkdwn: false,
  });
  expect(FORMATS.discord.body({ text: "*".repeat(5000) }).content).toHaveLength(2000);
});

const fresh = (format) => ({ format, pausedBy: null, ...NO_FAILURES });
const failure = (status, waitMs = 0) => ({ status, error: "Failed", waitMs });

it("tries again within 30 seconds, backs off for over a day, and then pauses", () => {
  const times = [0];
  for (let state = fresh("standard"); !state.pausedBy; times.push(Date.parse(state.nextAttemptAt)))
    state = { ...state, ...afterAttempt(state, failure(500), times.at(-1)) };
  expect(times[1]).toBeLessThanOrEqual(30_000);
  expect(times.at(-2) / 3_600_000).toBeCloseTo(27.7, 1);
});

it("waits as long as a 429 asks, rests a second after Slack, and gives up a deleted Discord webhook at once", () => {
  expect(afterAttempt(fresh("discord"), failure(429, 1500), 0)).toMatchObject({
    pausedBy: null,
    nextAttemptAt: "1970-01-01T00:00:01.500Z",
  });
  expect(afterAttempt(fresh("slack"), { status: 200, error: null, waitMs: 0 }, 0).nextAttemptAt).toBe(
    "1970-01-01T00:00:01.000Z",
  );
  expect(["discord", "standard"].map((format) => afterAttempt(fresh(format), failure(404), 0).pausedBy)).toEqual([
    "gone",
    null,
  ]);
});
