import fc from "fast-check";
import { expect, it } from "vitest";
import { balancesOf, LEDGER_KINDS, statementOf } from "../../../src/bowling/rules/money/accounts.ts";
import { amountWriter, readAmount, share } from "../../../src/bowling/rules/money/amounts.ts";
import { costOf, multiplesOf, proposePlan, winnersOf } from "../../../src/bowling/rules/money/prize-plan.ts";
import { entriesToPayOut, sharesOf, slipsOf } from "../../../src/bowling/rules/money/slips.ts";

const total = (rows, field = "amount") => rows.reduce((sum, row) => sum + row[field], 0);
const weeksOf = (bowlerId, count, amount = 0) => Array(count).fill({ bowlerId, teamId: "t", amount, lineage: 0 });

it.each([
  ["17", 1700],
  ["17.50", 1750],
  ["$17.50", 1750],
  ["17,50", 1750],
  [" 17.5 usd", 1750],
  [".5", 50],
  ["17.", 1700],
  ["0.07", 7],
  ["1,234.50", 123_450],
  ["1.234,50", 123_450],
  ["1 234,50", 123_450],
  ["1,234,567", 123_456_700],
  ["-$17", -1700],
  ["１７", 1700],
])("reads %j as %d cents", (typed, amount) => expect(readAmount(typed, "USD")).toEqual({ amount }));

it.each([
  "1,234",
  "17.500",
  "1.2.3",
  "17,5,0",
  "1,23.45",
  "17.505",
  "0.125",
  "€17",
  "17 50",
  "1e3",
  "ten",
  "",
  "--5",
  "99999999999",
])("refuses %j as dollars", (typed) => expect(readAmount(typed, "USD")).toEqual({ fault: expect.any(String) }));

it("reads and writes a currency with no cents, and one with three decimals", () => {
  expect(["1500", "¥1,500", "1.500", "17.50"].map((typed) => readAmount(typed, "JPY").amount)).toEqual([
    1500,
    1500,
    1500,
    undefined,
  ]);
  expect(["1.250", "1,250", "2"].map((typed) => readAmount(typed, "KWD").amount)).toEqual([1250, undefined, 2000]);
  expect([amountWriter("JPY", "en")(1500), amountWriter("USD", "en")(-1750)]).toEqual(["¥1,500", "-$17.50"]);
});

it("gives odd cents out one each, in order", () => {
  expect([share(100, [1, 1, 1]), share(5, [0, 1, 1])]).toEqual([
    [34, 33, 33],
    [0, 3, 2],
  ]);
});

it("shares a team's 400.00 by the weeks that each bowler was charged for", () => {
  const charges = [
    ...weeksOf("a", 25),
    ...weeksOf("b", 25),
    ...weeksOf("c", 25),
    ...weeksOf("left", 10),
    ...weeksOf("joined", 15),
  ];
  expect(sharesOf({ teamId: "t", amount: 40_000 }, charges).map(({ amount }) => amount)).toEqual([
    10_000, 10_000, 10_000, 4000, 6000,
  ]);
});

it("has a bowler take home their prizes plus their balance", () => {
  const winners = [
    ["owes", 17_500],
    ["overpaid", 37_500],
  ].map(([bowlerId, amount]) => ({ bowlerId, teamId: null, amount, prizes: [{ amount }] }));
  const charges = weeksOf("owes", 4, 1000);
  const balances = balancesOf(charges, [{ kind: "payment", bowlerId: "overpaid", teamId: null, amount: 8000 }]);
  expect(slipsOf(winners, charges, balances).map(({ takeHome }) => takeHome)).toEqual([13_500, 45_500]);
});

it("pools the prizes of the places that a tie fills", () => {
  const season = [1, 1, 1, 4].map((place, index) => ({ bowlerId: null, teamId: `t${index}`, place, points: 2.5 }));
  const winners = winnersOf(
    { season, parts: [], lists: [] },
    { places: [5000, 3000, 2000, 1000], partPlaces: [], perPoint: 0, lists: {} },
  );
  expect(winners.map(({ amount }) => amount)).toEqual([3334, 3333, 3333, 1000]);
});

it("makes and loses no cent: the balances, the fund, the cash and the payouts always reconcile", () => {
  const [bowler, team] = [fc.constantFrom(..."abcde"), fc.constantFrom("x", "y", "z")];
  const charge = fc.record({
    bowlerId: fc.option(bowler),
    teamId: team,
    amount: fc.integer({ min: 1000, max: 2500 }),
    lineage: fc.nat(1000),
  });
  const account = fc.oneof(
    bowler.map((bowlerId) => ({ bowlerId, teamId: null })),
    team.map((teamId) => ({ bowlerId: null, teamId })),
  );
  const entry = fc
    .tuple(
      fc.constantFrom(...Object.keys(LEDGER_KINDS).filter((kind) => kind !== "payout")),
      fc.integer({ min: -3000, max: 9000 }),
      account,
      fc.boolean(),
    )
    .map(([kind, amount, whose, hasAccount]) => ({
      kind,
      amount: LEDGER_KINDS[kind].mayBeNegative ? amount : Math.abs(amount),
      ...(hasAccount || LEDGER_KINDS[kind].needsAccount ? whose : { bowlerId: null, teamId: null }),
    }));
  const placings = (accounts) =>
    fc.array(fc.boolean(), { minLength: accounts.length, maxLength: accounts.length }).map((isLevel) => {
      let place = 1;
      return accounts.map((each, index) => {
        if (!isLevel[index]) place = index + 1;
        return { ...each, place, points: 3.5 };
      });
    });
  const contests = fc.record({
    season: placings([..."xyz"].map((teamId) => ({ bowlerId: null, teamId }))),
    parts: fc.constant([]),
    lists: placings([..."ace"].map((bowlerId) => ({ bowlerId, teamId: null }))).map((own) => [
      { id: "highAverage", name: "", placings: own },
    ]),
  });
  const reconciles = (totals) =>
    totals.cash === totals.prizeFund - totals.paidOut + totals.lineageOwed + totals.credits - totals.arrears;
  fc.assert(
    fc.property(
      fc.array(charge, { maxLength: 40 }),
      fc.array(entry, { maxLength: 20 }),
      contests,
      (charges, entries, standing) => {
        const before = statementOf(charges, entries);
        const plan = proposePlan(standing, 3, before.prizeFund, 100);
        const winners = winnersOf(standing, plan);
        const slipsWith = (all) => slipsOf(winners, charges, balancesOf(charges, all), String);
        const slips = slipsWith(entries);
        const paid = [...entries, ...entriesToPayOut(slips)];
        const after = statementOf(charges, paid);
        const spent = Math.max(0, before.prizeFund);
        expect([
          costOf(plan, multiplesOf(standing)),
          total(winners),
          total(slips, "prizeTotal"),
          after.paidOut,
        ]).toEqual(Array(4).fill(spent));
        expect([reconciles(before), reconciles(after), after.prizeFund, after.credits]).toEqual([
          true,
          true,
          before.prizeFund,
          0,
        ]);
        expect(before.cash - after.cash).toBe(
          total(
            slips.filter(({ takeHome }) => takeHome > 0),
            "takeHome",
          ),
        );
        expect(entriesToPayOut(slipsWith(paid))).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
