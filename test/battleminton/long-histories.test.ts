import { expect, it } from "vitest";
import { createTournament } from "../../src/battleminton/tournaments/tournaments.ts";
import { ownService } from "../support/service.ts";

const HIT = { scorer: "west", shuttlecockPart: "base", bodyPart: "head" };
/** 780 matches, which is more than one write makes, and more than are read afresh each time. */
const LARGE = {
  name: "Open",
  event: "jet",
  format: "roundRobin",
  playTo: 10,
  players: Array.from({ length: 40 }, (_, at) => `Seed ${at + 1}`),
};

it("keeps ratings and a player's record up to date through new results, corrections and deletions", async () => {
  const api = await ownService();
  async function win(west, east) {
    const battle = await api.post("/battles", { event: "jet", west, east, playTo: 10 });
    const contact = await api.post(`/battles/${battle.id}/contacts`, HIT);
    return { ...battle, path: `/battles/${battle.id}`, contact };
  }
  const first = await win("Ann", "Bo");
  async function shown() {
    const { record, contacts } = await api.get(`/players/${first.west.playerId}`);
    const rankings = await api.all("/battleminton/events/jet/rankings");
    return [
      `${record.wins}-${record.losses}, ${contacts} contacts`,
      ...rankings.map(({ name, battles }) => `${name} ${battles}`),
    ];
  }
  expect(await shown()).toEqual(["1-0, 1 contacts", "Ann 1", "Bo 1"]);
  const second = await win("Cy", "Ann");
  expect(await shown()).toEqual(["1-1, 1 contacts", "Cy 1", "Ann 2", "Bo 1"]);
  await api.post(`${first.path}/contacts/${first.contact.id}/void`);
  expect(await shown()).toEqual(["0-1, 0 contacts", "Cy 1", "Ann 1"]);
  // Now it is the later of the two, which gives other ratings.
  await api.post(`${first.path}/contacts/${first.contact.id}/restore`);
  const afresh = await ownService(api.settings);
  expect(await api.all("/battleminton/events/jet/rankings")).toEqual(
    await afresh.all("/battleminton/events/jet/rankings"),
  );
  await api.delete(second.path);
  expect(await shown()).toEqual(["1-0, 1 contacts", "Ann 1", "Bo 1"]);
});

it("answers a large draw once all its battles are made, and follows each result and live score", async () => {
  const api = await ownService();
  const path = `/tournaments/${(await api.post("/tournaments", { ...LARGE, courts: ["1", "2"] })).id}`;
  expect(new Set((await api.all(`${path}/matches`)).map(({ battleId }) => battleId ?? "none")).size).toBe(780);
  const leaders = async () =>
    (await api.all(`${path}/standings`)).filter(({ wins }) => wins > 0).map(({ name }) => name);
  expect(await leaders()).toEqual([]);
  const { battle } = await api.get(`${path}/courts/1`);
  const { id } = await api.post(`/battles/${battle.id}/contacts`, HIT);
  expect(await leaders()).toEqual([battle.west.name]);
  expect((await api.get(`${path}/courts/1`)).battle.id).not.toBe(battle.id);
  await api.post(`/battles/${battle.id}/contacts/${id}/void`);
  expect([await leaders(), await api.audit()]).toEqual([[], []]);
});

it("finishes a large draw whose request was lost after its first write", async () => {
  const api = await ownService();
  const { id } = await api.database.write([""], (write) =>
    createTournament(write, { id: "key", role: "admin" }, LARGE),
  );
  const made = async () =>
    (await api.database.latest.find("Battle", { where: { tournamentId: id }, select: [] })).length;
  expect([await made(), await api.audit()]).toEqual([120, []]);
  await api.tamper("Task", {}, { dueAt: "2000-01-01T00:00:00.000Z" });
  await expect.poll(made, { timeout: 30_000 }).toBe(780);
});
