import { boardOn, gamerOn } from "./boards.ts";

const PARTS = {
  start: "(seed) => ({ seed, sum: 0, steps: 0 })",
  step: "(state, input) => ({ ...state, sum: state.sum + input, steps: state.steps + 1 })",
  isOver: "(state) => state.steps === 3",
  score: "(state) => state.sum",
};

/** Rules that add up three inputs. `start` is on line 1, `step` on line 2, and so on. */
export const rulesWith = (changes = {}) =>
  Object.entries({ ...PARTS, ...changes })
    .map(([name, value]) => `export const ${name} = ${value};`)
    .join("\n");

let games = 0;

/** A game, a board that it verifies, and a gamer. */
export async function verifiedBoard(api, source = rulesWith(), terms = {}) {
  const game = await api.post("/games", { id: `rules-${++games}`, name: "Sum", source });
  const [board, ann] = [await boardOn(api, { gameId: game.id, ...terms }), await gamerOn(api, "Ann")];
  async function start(gamer = ann) {
    const run = await gamer.post(`${board.board}/runs`, {});
    const path = `/runs/${run.id}/finish`;
    return {
      ...run,
      path,
      finish: (...inputs) => gamer.send("POST", path, { inputs: inputs.map(([input, ticks]) => ({ input, ticks })) }),
    };
  }
  return { ...board, game, ann, start };
}
