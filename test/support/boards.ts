import { onTestFinished, vi } from "vitest";

let boards = 0;

export async function boardOn(api, terms) {
  const { id } = await api.post("/boards", { id: `game-${++boards}`, name: "A game", ...terms });
  const [board, path] = [`/boards/${id}`, `/boards/${id}/scores`];
  return {
    id,
    board,
    path,
    post: (name, score, more) => api.post(path, { name, score, ...more }),
    list: async (query = "", limit = 2) =>
      (await api.anyone.all(path + query, limit)).map(({ rank, name }) => `${rank} ${name}`),
    scores: async (query = "") => (await api.anyone.all(path + query)).map(({ name, score }) => `${name} ${score}`),
  };
}

/** The gamer's fields, and a caller with their token. */
export async function gamerOn(api, name) {
  const gamer = await api.anyone.post("/gamers", { name });
  return { ...gamer, ...api.as(gamer.token), path: `/gamers/${gamer.id}` };
}

/** Returns a function that sets the date and time for the rest of the test. */
export function ownCalendar() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  // Ids never go back in time, so the files that run after this one need modules that have not seen these dates.
  onTestFinished(() => void vi.resetModules());
  return (instant) => vi.setSystemTime(instant);
}
