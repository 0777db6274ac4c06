// Referees a short battle.   TALLYHOUSE_KEY=<a referee's key> npx tsx examples/referee.ts
import { answerOf, createClient } from "tallyhouse/client";

const api = createClient({
  baseUrl: process.env.TALLYHOUSE_URL ?? "http://127.0.0.1:3000",
  key: process.env.TALLYHOUSE_KEY,
});

const { id } = await answerOf(api.POST("/v1/battles", { body: { event: "jet", west: "Ann", east: "Bo", playTo: 19 } }));

for (const [scorer, bodyPart] of [
  ["west", "head"],
  ["east", "legs"],
  ["east", "torso"],
  ["west", "torso"],
] as const) {
  const body = { scorer, shuttlecockPart: "base", bodyPart } as const;
  const { points, battle } = await answerOf(api.POST("/v1/battles/{id}/contacts", { params: { path: { id } }, body }));
  console.log(`${battle[scorer].name} hits the ${bodyPart} for ${points}: ${battle.summary} (${battle.status})`);
}
