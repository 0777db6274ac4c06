import { expect, it } from "vitest";
import { useService } from "../support/service.ts";

const api = useService();
const DRAW = { name: "Open", event: "jet", format: "singleElimination" };

it("lets players sign up with the code alone, and is drawn once, under the same id, for its organiser", async () => {
  const [organiser, other] = [await api.withRole("referee"), await api.withRole("referee")];
  const { id, signUpCode: code } = await organiser.post("/planned-tournaments", {
    name: "Open",
    date: "2027-04-10",
    event: "jet",
  });
  const path = `/planned-tournaments/${id}`;
  for (const reader of [api.anyone, other])
    expect(JSON.stringify([await reader.get(path), await reader.all("/planned-tournaments")])).not.toContain(code);
  await api.anyone.refused(403, "POST", `${path}/sign-ups`, { name: "Ann" });
  await api.anyone.refused(403, "POST", `${path}/sign-ups`, { name: "Ann", code: "guess" });
  await api.anyone.post(`${path}/sign-ups`, { name: "Ann", code });
  await api.anyone.refused(409, "POST", `${path}/sign-ups`, { name: "ann", code });
  await organiser.patch(path, { isOpen: false });
  await api.anyone.refused(403, "POST", `${path}/sign-ups`, { name: "Bo", code });
  const bo = await organiser.post(`${path}/sign-ups`, { name: "Bo" });
  await organiser.patch(`${path}/sign-ups/${bo.id}`, { isPresent: true });
  expect(await api.anyone.all(`${path}/sign-ups`)).toMatchObject([
    { name: "Ann", isPresent: false },
    { name: "Bo", isPresent: true },
  ]);
  expect(await api.all("/players?name=Ann")).toEqual([]);

  const draw = { ...DRAW, plannedId: id, players: ["Ann", "Bo"] };
  await other.refused(403, "POST", "/tournaments", draw);
  expect(await api.post("/tournaments", draw)).toMatchObject({ id, date: "2027-04-10", invitedOnly: true });
  await organiser.refused(400, "POST", "/tournaments", draw);
  await api.refused(404, "GET", path);
  expect((await organiser.patch(`/tournaments/${id}`, { date: "2027-04-11" })).date).toBe("2027-04-11");
});

it("seeds by the ratings, with the unrated last, or at random", async () => {
  const { id } = await api.post("/battles", { event: "jet", west: "Strong", east: "Weak" });
  await api.post(`/battles/${id}/result`, { west: 21, east: 3 });
  const seeded = async (seeding, players) => (await api.post("/tournaments", { ...DRAW, seeding, players })).players;
  expect(await seeded("ratings", ["New", "weak", "Newer", "Strong"])).toEqual(["Strong", "Weak", "New", "Newer"]);
  const many = Array.from({ length: 20 }, (_, index) => `Player ${index + 10}`);
  const shuffled = await seeded("shuffled", many);
  expect(shuffled).not.toEqual(many);
  expect(shuffled.toSorted()).toEqual(many);
});
