import { describe, expect, it } from "vitest";
import { addDays } from "../../src/bowling/rules/season/calendar.ts";
import { useService } from "../support/service.ts";

const api = useService();
const [FIRST, SECOND] = ["2020-09-08", "2020-09-15"];
const FEES = { currency: "USD", weekly: 1700, lineage: 1025 };

/** Red has Ann and Bo, Blue has Cy and Di, and Sub has no team. Ann and Cy have bowled the first week. */
async function league({ roster = "Ann,Red\nBo,Red\nCy,Blue\nDi,Blue", fees = FEES } = {}) {
  const { id } = await api.post("/leagues", { name: "Tuesday", teamSize: 2, legalLineup: 1 });
  const path = `/leagues/${id}`;
  const imported = await api.importAsWritten(
    id,
    `Name,Team,Entering average\n${`${roster}\nSub,`.replace(/$/gm, ",150")}`,
  );
  await api.put(`${path}/schedule`, { startDate: FIRST, weeks: 3 });
  const ids = Object.fromEntries(
    [...(await api.all(`${path}/members`)), ...(await api.all(`${path}/teams`))].map((each) => [
      each.name,
      each.bowlerId ?? each.id,
    ]),
  );
  const bowl = (name, contestDate = FIRST, more = {}) =>
    api.post(`${path}/series`, { bowlerId: ids[name], contestDate, games: [150, 151, 152], ...more });
  await bowl("Ann");
  await bowl("Cy");
  await api.put(`${path}/fees`, fees);
  return {
    id,
    path,
    ids,
    bowl,
    imported,
    pay: (name, amount, more) =>
      api.post(`${path}/ledger`, { kind: "payment", date: FIRST, bowlerId: ids[name], amount, ...more }),
    balances: async (at = path) =>
      Object.fromEntries(
        (await api.all(`${at}/balances`)).filter(({ balance }) => balance).map(({ name, balance }) => [name, balance]),
      ),
  };
}

describe("a week's charges", () => {
  it("fall on the regulars, absent or replaced, and on no vacancy", async () => {
    const { path, ids, bowl, balances } = await league({ roster: "Ann,Red\nBo,Red\nCy,Blue" });
    expect(await balances()).toEqual({ Ann: -1700, Bo: -1700, Cy: -1700 });
    expect((await bowl("Sub", FIRST, { teamId: ids.Red })).changes.charges).toBeUndefined();
    expect((await api.all(`${path}/charges?bowlerId=${ids.Bo}`)).map(({ reason }) => reason)).toEqual(["replaced"]);
  });

  it("fall on the team where it is not known whom a substitute replaced, and the answer says what moved", async () => {
    const { ids, bowl, balances } = await league({ roster: "Ann,Red\nBo,Red\nEli,Red\nCy,Blue\nDi,Blue" });
    const { changes } = await bowl("Sub", FIRST, { teamId: ids.Red });
    expect(changes.charges.map(({ name, before, after }) => [name, before, after])).toEqual([
      ["Bo", 1700, 0],
      ["Red", 0, 1700],
    ]);
    expect(await balances()).toEqual({ Ann: -1700, Red: -1700, Cy: -1700, Di: -1700 });
  });

  it("fall on a substitute where the league says so, which the lanes are not told", async () => {
    const { id, path, ids, bowl, balances } = await league({ fees: { ...FEES, chargeSubstitutes: true } });
    await bowl("Sub", FIRST, { teamId: ids.Red });
    expect(await balances()).toEqual({ Ann: -1700, Sub: -1700, Cy: -1700, Di: -1700 });
    const lanes = await api.withRole("lanes", id);
    const answer = await lanes.post(`${path}/games`, {
      contestDate: FIRST,
      games: [{ bowlerId: ids.Bo, game: 1, score: 99 }],
    });
    expect([JSON.stringify(answer), (await balances()).Bo]).toEqual([expect.not.stringMatching(/charge/i), -1700]);
  });

  it("include a bye, and leave out a night that was called off", async () => {
    const { path, ids, bowl } = await league({ roster: "Ann,Red\nCy,Blue\nEli,Green" });
    await bowl("Eli");
    for (const name of ["Ann", "Cy", "Eli"]) await bowl(name, addDays(SECOND, 7));
    for (const name of ["Ann", "Cy", "Eli"])
      expect((await api.all(`${path}/charges?bowlerId=${ids[name]}`)).map(({ week }) => week)).toEqual([1, 3]);
  });

  it("change with the fees only from a date, or when the past is meant", async () => {
    const { path, ids, bowl, balances } = await league();
    const dearer = { ...FEES, weekly: 2000 };
    expect(await api.refused(409, "PUT", `${path}/fees`, dearer)).toMatchObject({
      code: "date-needed",
      changes: { chargeCount: 4 },
    });
    await api.refused(409, "PUT", `${path}/members/${ids.Bo}/fees`, { weekly: 500, lineage: 0 });
    await api.put(`${path}/fees?from=next`, dearer);
    await api.put(`${path}/fees`, await api.get(`${path}/fees`));
    await api.put(`${path}/members/${ids.Bo}/fees?from=start`, { weekly: 500, lineage: 0 });
    for (const name of ["Ann", "Cy"]) await bowl(name, SECOND);
    expect(await balances()).toEqual({ Ann: -3700, Bo: -1000, Cy: -3700, Di: -3700 });
  });
});

it("collects before the bowling, shares an envelope by what is owed, and records one payment from two devices", async () => {
  const { path, ids, pay, balances } = await league();
  await pay("Ann", 1700, { ifPaid: 0 });
  expect(
    (await api.refused(409, "POST", `${path}/ledger`, { kind: "payment", bowlerId: ids.Ann, amount: 1700, ifPaid: 0 }))
      .code,
  ).toBe("amount-changed");
  const night = await api.get(`${path}/collection?week=2`);
  expect(night).toMatchObject({ takings: 0, lineageTonight: 4100, lineageOwed: 8200 });
  expect(night.accounts.slice(0, 2)).toMatchObject([
    { name: "Ann", owes: 1700, behind: 0 },
    { name: "Bo", owes: 3400, behind: 1700 },
  ]);
  const envelope = async (amount, week) =>
    (await api.post(`${path}/envelopes`, { teamId: ids.Red, amount, week })).entries.map(
      (each) => `${each.name} ${each.amount}`,
    );
  expect(await envelope(6000, 2)).toEqual(["Ann 2150", "Bo 3850"]);
  expect((await api.get(`${path}/collection?week=2`)).takings).toBe(6000);
  // Week 2 is not charged until it is bowled, so what she has paid ahead covers week 3.
  expect((await api.get(`${path}/collection?week=3`)).accounts[0]).toMatchObject({
    name: "Ann",
    balance: 2150,
    owes: 0,
    behind: 0,
  });
  const [first, inEnvelope] = await api.all(`${path}/ledger`);
  await api.post(`${path}/ledger/${first.id}/void`, { reason: "It bounced" });
  expect(await balances()).toMatchObject({ Ann: 450, Bo: 2150 });
  expect((await api.all(`${path}/ledger`))[0]).toMatchObject({ amount: 1700, voidReason: "It bounced" });
  await api.post(`${path}/ledger/${inEnvelope.id}/void`, { reason: "Blue's" });
  expect(await balances()).toMatchObject({ Ann: -1700, Bo: -1700 });
});

it("keeps every entry through a merge, and lets no deletion or undoing take one along", async () => {
  const { path, ids, pay, imported } = await league();
  await pay("Sub", 500);
  await pay("Bo", 100);
  const { id: teamId } = await api.post(`${path}/teams`, { name: "Spare" });
  await api.post(`${path}/ledger`, { kind: "payment", teamId, amount: 7 });
  for (const each of [
    `/bowlers/${ids.Sub}`,
    `${path}/members/${ids.Sub}`,
    `/teams/${teamId}`,
    `${path}?withScores=true`,
  ])
    expect((await api.refused(409, "DELETE", each)).code, each).toBe("in-use");
  expect(JSON.stringify(await api.refused(409, "POST", `/imports/${imported.id}/undo`))).toContain(
    "the ledger's entry for Sub",
  );
  await api.post(`/bowlers/${ids.Bo}/merge?from=start`, { bowlerId: ids.Sub });
  expect((await api.all(`${path}/balances?bowlerId=${ids.Bo}`))[0].paid).toBe(600);
  await api.delete(`${path}?withScores=true&withLedger=true`);
});

it("carries the balances and the cash into next season once, and gives them back when that is voided or deleted", async () => {
  const { path, ids, pay, balances } = await league();
  await pay("Ann", 9000);
  const before = await balances();
  await api.put(`${path}/members/${ids.Bo}/fees?from=next`, { weekly: 500, lineage: 0 });
  const next = `/leagues/${(await api.post(`${path}/next-season`, { name: "Next" })).id}`;
  expect((await api.refused(409, "POST", `${next}/carry-over`)).detail).toContain("has not paid out $27.00");
  const { entries } = await api.post(`${next}/carry-over?withPrizeFund=true`);
  expect((await api.post(`${next}/carry-over`)).entries).toEqual([]);
  expect([await balances(), await balances(next)]).toEqual([{}, before]);
  expect(await api.get(`${path}/statement`)).toMatchObject({ prizeFund: 0, cash: 4100, lineageOwed: 4100 });
  expect(await api.get(`${next}/statement`)).toMatchObject({ prizeFund: 2700, cash: 4900 });
  expect((await api.get(`${next}/members/${ids.Bo}/fees`)).weekly).toBe(500);

  await api.post(`${next}/ledger/${entries[1].id}/void`, { reason: "Too early" });
  expect([await balances(), await balances(next)]).toEqual([before, {}]);
  await api.post(`${next}/carry-over?withPrizeFund=true`);
  await api.delete(`${next}?withLedger=true`);
  expect(await balances()).toEqual(before);
});

it("shares a team's prize by the weeks from before the league moved in too", async () => {
  const { id } = await api.post("/leagues", { name: "Moved in", teamSize: 2, legalLineup: 1 });
  const path = `/leagues/${id}`;
  const dateOf = (week) => addDays(FIRST, 7 * (week - 1));
  await api.importAsWritten(id, "Name,Team,Entering average\nAnn,Red,150\nBo,Red,150\nCy,Blue,150\nNew,,150");
  await api.put(`${path}/schedule`, { startDate: FIRST, weeks: 5 });
  const [red] = await api.all(`${path}/teams`);
  const ids = Object.fromEntries((await api.all(`${path}/members`)).map(({ name, bowlerId }) => [name, bowlerId]));
  await api.post(`${path}/adjustments`, {
    teamId: red.id,
    points: 12,
    date: dateOf(3),
    reason: "So far",
    carried: true,
  });
  await api.put(`${path}/members/${ids.Bo}`, { teamId: null, teamFrom: dateOf(5) });
  await api.put(`${path}/members/${ids.New}`, { teamId: red.id, teamFrom: dateOf(5) });
  for (const contestDate of [dateOf(4), dateOf(5)])
    for (const name of ["Ann", "Cy"])
      await api.post(`${path}/series`, { bowlerId: ids[name], contestDate, games: [150, 151, 152] });
  await api.put(`${path}/fees`, FEES);
  await api.put(`${path}/prize-plan`, { places: [10_000] });

  const [{ shares }] = await api.all(`${path}/payouts`);
  expect(shares.map(({ name, weeks, amount }) => `${name} ${weeks} ${amount}`)).toEqual([
    "Ann 5 5000",
    "Bo 4 4000",
    "New 1 1000",
  ]);
  expect((await api.all(`${path}/payout-slips`)).find(({ name }) => name === "Bo").prizeTotal).toBe(4000);
  expect((await api.all(`${path}/charges?bowlerId=${ids.Bo}`)).map(({ week }) => week)).toEqual([4]);
});

it("turns a prize that was paid and then corrected into a debt, and counts no payout as a night's takings", async () => {
  const { path, ids, pay, balances } = await league();
  for (const name of ["Ann", "Bo", "Cy"]) await pay(name, 1700);
  for (const places of [[2000], [1000]]) {
    await api.put(`${path}/prize-plan`, { places: [...places, ...places] });
    await api.post(`${path}/payouts`);
  }
  expect(await balances()).toEqual({ Ann: -500, Bo: -500, Cy: -500, Di: -1200 });
  expect((await api.all(`${path}/payout-slips`)).find(({ bowlerId }) => bowlerId === ids.Ann)).toMatchObject({
    prizeTotal: 500,
    handedOut: 1000,
    takeHome: -500,
  });
  expect((await api.get(`${path}/collection?week=3`)).takings).toBe(0);
});

it("reads no amount of the old currency as one of the new", async () => {
  const { path, balances } = await league();
  await api.put(`${path}/fees?from=next`, { currency: "JPY", weekly: 2500, lineage: 1500 });
  expect((await balances()).Ann).toBe(-2500);
  await api.put(`${path}/prize-plan`, { places: [4000] });
  await api.refused(409, "PUT", `${path}/fees?from=start`, FEES);
});

it("tells the public and the feed nothing", async () => {
  const { path, pay } = await league();
  const { cursor } = await api.get("/feed?after=now");
  await pay("Ann", 4321, { note: "Private" });
  expect((await api.get(`/feed?after=${cursor}`)).items).toEqual([]);
  await api.anyone.refused(401, "GET", `${path}/balances`);
});

it("gives the published season of ten teams a prize fund of 6,582.75, and pays it out once", async () => {
  const { id } = await api.post("/leagues", { name: "Budget", teamSize: 5 });
  const path = `/leagues/${id}`;
  const bowlers = Array.from(
    { length: 55 },
    (_, index) => `Bowler ${index},${index + 1},Team ${Math.floor(index / 5)}`,
  );
  await api.importAsWritten(id, ["Name,Member number,Team", ...bowlers].join("\n"));
  await api.put(`${path}/schedule`, { startDate: FIRST, weeks: 32 });
  const [teams, members] = [await api.all(`${path}/teams`), await api.all(`${path}/members`)];
  const leaving = teams.find(({ name }) => name === "Team 10").id;
  await api.patch(`/teams/${leaving}`, { withdrawnFrom: SECOND });
  await api.put(`${path}/fees`, { currency: "USD", weekly: 1500, lineage: 1025 });
  const ownFee = (own, fee) => Promise.all(own.map(({ bowlerId }) => api.put(`${path}/members/${bowlerId}/fees`, fee)));
  await ownFee(members.filter(({ teamId }) => teamId !== leaving).slice(0, 3), { weekly: 500, lineage: 0 });
  await ownFee(
    members.filter(({ teamId }) => teamId === leaving),
    { weekly: 1200, lineage: 1025 },
  );
  const rows = Array.from({ length: 32 }, (_, week) =>
    bowlers
      .slice(0, week === 0 ? 55 : 50)
      .map((bowler, at) => [
        bowler,
        addDays(FIRST, 7 * week),
        ...[1, 2, 3].map((game) => 100 + ((at * 7 + week * 13 + game * 29) % 90)),
      ]),
  );
  await api.importAsWritten(id, ["Name,Member number,Team,Date,Game 1,Game 2,Game 3", ...rows.flat()].join("\n"));
  for (const [kind, amounts] of Object.entries({ income: [400, 750], expense: [500, 100, 750, 500, 350] }))
    for (const amount of amounts) await api.post(`${path}/ledger`, { kind, amount: 100 * amount });
  expect(await api.get(`${path}/statement`)).toMatchObject({
    charged: 2_310_000,
    lineage: 1_546_725,
    prizeFund: 658_275,
  });

  const proposal = await api.get(`${path}/prize-plan`);
  expect(proposal).toMatchObject({ isProposal: true, total: 658_275, difference: 0 });
  await api.refused(409, "POST", `${path}/payouts`);
  await api.put(`${path}/prize-plan`, proposal);
  expect((await api.all(`${path}/payouts`)).reduce((sum, { amount }) => sum + amount, 0)).toBe(658_275);
  await api.post(`${path}/payouts`);
  expect([(await api.post(`${path}/payouts`)).entries, (await api.get(`${path}/statement`)).paidOut]).toEqual([
    [],
    658_275,
  ]);
  expect((await api.send("GET", `${path}/money-exports/statement`)).text).toContain("Prize fund,Prize fund,6582.75");
});
