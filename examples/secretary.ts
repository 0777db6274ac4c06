// Sets up a league, submits a series and asks why.   TALLYHOUSE_KEY=<an admin key> npx tsx examples/secretary.ts
import { allItems, answerOf, createClient } from "tallyhouse/client";

const api = createClient({
  baseUrl: process.env.TALLYHOUSE_URL ?? "http://127.0.0.1:3000",
  key: process.env.TALLYHOUSE_KEY,
});

const { id } = await answerOf(api.POST("/v1/leagues", { body: { name: "Example League" } }));
const { id: bowlerId } = await answerOf(api.POST("/v1/bowlers", { body: { name: "Pat Quill" } }));
await answerOf(
  api.PUT("/v1/leagues/{id}/members/{bowlerId}", {
    params: { path: { id, bowlerId } },
    body: { enteringAverage: 163 },
  }),
);

const body = { bowlerId, contestDate: "2026-09-08", games: [210, 185, { frames: "X X 9/ X X 81 X X 9/ XX8" }] };
const series = await answerOf(api.POST("/v1/leagues/{id}/series", { params: { path: { id } }, body }));
console.log(`${series.scores.join(", ")} earns: ${series.awards.map(({ name }) => name).join(", ")}`);

const checks = await allItems((query) => api.GET("/v1/series/{id}/checks", { params: { path: series, query } }));
console.log(`No 200 game, because ${checks.find(({ code }) => code === "game-200")?.reason}.`);
