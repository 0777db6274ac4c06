// Plays Invaders over REST, reports its score, and checks its own replay.   npx tsx examples/bot.ts
import { answerOf, createClient, type Schemas } from "tallyhouse/client";
import { invaders } from "tallyhouse/rules";

const baseUrl = process.env.TALLYHOUSE_URL ?? "http://127.0.0.1:3000";

/** Keeps firing, and heads for the lowest alien. */
function decide({ player, aliens }: Schemas["GameState"]): Schemas["Input"] {
  const [target = player] = aliens.toSorted((a, b) => b.y - a.y);
  return { ticks: 20, fire: true, move: target.x < player.x ? "left" : "right" };
}

const session = await answerOf(
  createClient({ baseUrl }).POST("/v1/invaders/sessions", { body: { ruleset: "arcade" } }),
);
const api = createClient({ baseUrl, key: session.token });
const params = { path: { id: session.id } };

let { state } = session;
while (state.status === "playing") {
  ({ state } = await answerOf(
    api.POST("/v1/invaders/sessions/{id}/steps", { params, body: { fromTick: state.tick, inputs: [decide(state)] } }),
  ));
}
const { score, rank } = await answerOf(
  api.POST("/v1/invaders/sessions/{id}/score", { params, body: { name: "Example bot" } }),
);

const replay = await answerOf(api.GET("/v1/invaders/sessions/{id}/replay", { params }));
const rules = invaders.rulesetFor(replay);
const replayed = invaders.play(rules, rules.start(replay.seed, replay.options), replay.inputs);
console.log(`Scored ${score} for rank ${rank}. The replay gives ${replayed.score}.`);
