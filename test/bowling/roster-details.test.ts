import { expect, it } from "vitest";
import { useService } from "../support/service.ts";

const api = useService();
const ROSTER = `Name,Team,Cell phone,E-mail address,Captain
Ann,Red,0171 555,ann@example.org,C
Bo,Red,,none,
Cy,Blue,+1 555 0101,,Di
Di,Blue,,,Di`;

async function league(rules) {
  const { id } = await api.post("/leagues", { name: "Tuesday", teamSize: 2, ...rules });
  const imported = await api.importFile(id, ROSTER);
  const members = async (caller = api, of = id) =>
    (await caller.all(`/leagues/${of}/members`)).sort((a, b) => (a.rosterOrder < b.rosterOrder ? -1 : 1));
  return { id, path: `/leagues/${id}`, imported, members };
}

const contactsOf = (members) => members.map(({ name, phone, email, isCaptain }) => [name, phone, email, isCaptain]);

it("imports phones, emails and captains, keeps them private, and brings them into an export and next season", async () => {
  const { id, path, members } = await league();
  const contacts = [
    ["Ann", "0171 555", "ann@example.org", true],
    ["Bo", null, "none", false],
    ["Cy", "+1 555 0101", null, false],
    ["Di", null, null, true],
  ];
  expect(contactsOf(await members())).toEqual(contacts);
  const exported = (caller) => caller.send("GET", `${path}/exports/roster`).then(({ text }) => text);
  expect(JSON.stringify(await members(api.anyone)) + (await exported(api.anyone))).not.toMatch(/555|example|captain/i);
  const copy = await api.post("/leagues", { name: "Copy", teamSize: 2 });
  await api.importFile(copy.id, await exported(api));
  const next = await api.post(`${path}/next-season`, { name: "Next" });
  for (const other of [copy, next]) expect(contactsOf(await members(api, other.id))).toEqual(contacts);

  const update = await api.importAsWritten(id, "Name,Team,Phone\nBo,Red,777");
  await api.post(`/imports/${update.id}/undo`);
  expect(contactsOf(await members())).toEqual(contacts);
});

it("reorders a team's lineup, but not unasked where that moves a bowled match", async () => {
  const { id, path, members } = await league({ handicap: null, matchPlay: { pointsPerGame: 1, pointsForTotal: 1 } });
  const [ann, bo] = await members();
  const swap = { bowlerIds: [bo.bowlerId, ann.bowlerId] };
  await api.put(`${path}/schedule`, { startDate: "2020-09-08", weeks: 2 });
  const scores = Object.entries({ Ann: 200, Bo: 100, Cy: 190, Di: 90 }).map(
    ([name, pins]) => `${name},2020-09-08,${pins},${pins + 1},${pins + 3}`,
  );
  await api.importAsWritten(id, ["Name,Date,Game 1,Game 2,Game 3", ...scores].join("\n"));
  expect((await api.refused(409, "POST", `${path}/roster-order`, swap)).code).toBe("date-needed");
  await api.post(`${path}/roster-order?from=start`, swap);
  expect((await members()).map(({ name }) => name)).toEqual(["Bo", "Ann", "Cy", "Di"]);
});

it("says by how many pins an award was missed, where the bowler qualifies for it", async () => {
  const criteria = [
    { code: "near", name: "Near", type: "game", minScore: 200 },
    { code: "barred", name: "Barred", type: "game", minScore: 200, maxAverage: 100 },
    { code: "won", name: "Won", type: "game", minScore: 190 },
  ];
  const { id: programId } = await api.post("/award-programs", { name: "Own", criteria });
  const { path, members } = await league({ programId });
  const series = await api.post(`${path}/series`, {
    bowlerId: (await members())[0].bowlerId,
    contestDate: "2020-09-08",
    games: [150, 197, 120],
  });
  expect((await api.all(`/series/${series.id}/checks`)).map(({ pinsShort }) => pinsShort)).toEqual([
    3,
    undefined,
    undefined,
  ]);
});
