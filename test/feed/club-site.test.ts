import { expect, it } from "vitest";
import { boardOn } from "../support/boards.ts";
import { ownService } from "../support/service.ts";

it("takes results with their dates, lists the latest first, and ranks one season", async () => {
  const api = await ownService();
  const ladder = async (query) =>
    (await api.anyone.all(`/battleminton/events/jet/rankings?${query}`)).map(({ name }) => name);
  for (const [west, east, playedOn] of [
    ["Ann", "Bo", "2025-06-30"],
    ["Cy", "Di", "2025-07-01"],
    ["Eli", "Flo", "2024-12-31"],
  ]) {
    const { id } = await api.post("/battles", { event: "jet", west, east });
    await api.refused(400, "POST", `/battles/${id}/result`, { west: 21, east: 3, playedOn: "2199-01-01" });
    await api.post(`/battles/${id}/result`, { west: 21, east: 3, playedOn });
    expect(await ladder("from=2025-01-01&to=2025-06-30")).toEqual(["Ann", "Bo"]);
  }
  const listed = async (query) => (await api.all(`/battles?order=newestFirst${query}`, 1)).map(({ west }) => west.name);
  expect([await listed("&status=finished&event=jet"), await listed("")]).toEqual([
    ["Cy", "Ann", "Eli"],
    ["Eli", "Cy", "Ann"],
  ]);
  expect((await api.all("/feed"))[0].text).toBe("Ann beat Bo 21–3 on 2025-06-30.");
  await api.refused(400, "GET", "/battleminton/events/jet/rankings?from=2025-02-01&to=2025-01-01");
  expect(await api.audit()).toEqual([]);
});

it("finds a player by the club's own id, which the public is not told", async () => {
  const api = await ownService();
  const ann = await api.post("/players", { name: "Ann", externalId: "ann@club.example" });
  const { west, east } = await api.post("/battles", { event: "jet", west: "ann", east: "Bo" });
  expect(await api.all("/players?externalId=ann@club.example")).toEqual([{ ...ann, id: west.playerId }]);
  await api.refused(409, "PATCH", `/players/${east.playerId}`, { externalId: ann.externalId });
  await api.anyone.refused(401, "GET", "/players?externalId=ann@club.example");
  expect(JSON.stringify([await api.anyone.all("/players"), await api.anyone.get(`/players/${ann.id}`)])).not.toContain(
    "club",
  );
  const { id } = await api.post("/players", { name: "Ann Lee" });
  expect((await api.post(`/players/${id}/merge`, { playerId: ann.id })).externalId).toBe(ann.externalId);
});

it("lets a game's server sign its own player in again, and no other game's", async () => {
  const api = await ownService();
  const boards = [await boardOn(api, { openToGamers: true }), await boardOn(api)];
  const [game, otherGame] = await Promise.all(
    boards.map(({ id }) => api.withRole("game", undefined, { boards: [id] })),
  );
  const gamer = await game.post("/gamers", { name: "Max", externalId: "17" });
  await otherGame.post("/gamers", { name: "Kim", externalId: "17" });
  await game.refused(409, "POST", "/gamers", { name: "Max again", externalId: "17" });
  await api.anyone.refused(401, "POST", "/gamers", { name: "Thief", externalId: "18" });
  await api.as(gamer.token).refused(403, "PATCH", `/gamers/${gamer.id}`, { externalId: "18" });
  expect(await game.all("/gamers?externalId=17")).toMatchObject([{ id: gamer.id }]);
  await otherGame.refused(403, "POST", `/gamers/${gamer.id}/tokens`);
  const { token } = await game.post(`/gamers/${gamer.id}/tokens?signOutOthers=true`);
  expect((await api.as(token).post(boards[0].path, { score: 1 })).playerId).toBe(gamer.id);
  await api.as(gamer.token).refused(401, "POST", boards[0].path, { score: 1 });
});

it("lets an admin give a game's earlier gamer an id, which only that game's key can use", async () => {
  const api = await ownService();
  const boards = [await boardOn(api, { openToGamers: true }), await boardOn(api)];
  const [game, otherGame] = await Promise.all(
    boards.map(({ id }) => api.withRole("game", undefined, { boards: [id] })),
  );
  const { id, token } = await api.anyone.post("/gamers", { name: "Max" });
  await api.as(token).post(boards[0].path, { score: 1 });
  await api.patch(`/gamers/${id}`, { externalId: "17" });
  expect(await game.all("/gamers?externalId=17")).toMatchObject([{ id }]);
  await game.post(`/gamers/${id}/tokens`);
  await otherGame.refused(403, "POST", `/gamers/${id}/tokens`);
});

it.each(["Pacific/Honolulu", "Europe/London", "Pacific/Auckland"])("keeps a result's date in %s", async (timeZone) => {
  const api = await ownService();
  const { id } = await api.post("/battles", { event: "jet", west: "Ann", east: "Bo" });
  await api.post(`/battles/${id}/result`, { west: 21, east: 3, playedOn: "2024-01-09" });
  const ladder = await api.all(`/battleminton/events/jet/rankings?from=2024-01-09&to=2024-01-09&timeZone=${timeZone}`);
  expect(ladder).toHaveLength(2);
});

it("tells a gamer whose token they hold", async () => {
  const api = await ownService();
  const { id, token } = await api.anyone.post("/gamers", { name: "Max" });
  expect((await api.as(token).refused(403, "GET", "/me")).detail).toContain("GET /v1/gamers/me");
  expect(await api.as(token).get("/gamers/me")).toMatchObject({ id, name: "Max" });
});
