// What each bowler takes home, and the entries that paying it out makes.
import { sum } from "../scoring/frames.ts";
import { type Account, accountKey, accountOf, type Balance, type Entry, emptyBalance } from "./accounts.ts";
import { share } from "./amounts.ts";
import type { HeldPosition } from "./charges.ts";
import type { Prize, Winner } from "./prize-plan.ts";

export interface Share extends Account {
  weeks: number;
  amount: number;
}

/**
 * A team's prize is shared among its bowlers by the weeks that each held a position, charged or carried. The share for
 * weeks that the team paid stays with the team.
 */
export function sharesOf({ teamId, amount }: Winner, positions: HeldPosition[]): Share[] {
  const payers = new Map<string, Share>();
  for (const position of positions.filter((each) => each.teamId === teamId)) {
    const payer = payers.get(accountKey(position)) ?? { ...accountOf(position), weeks: 0, amount: 0 };
    payer.weeks++;
    payers.set(accountKey(position), payer);
  }
  if (payers.size === 0) return [{ bowlerId: null, teamId, weeks: 0, amount }];
  const amounts = share(
    amount,
    Array.from(payers.values(), ({ weeks }) => weeks),
  );
  return Array.from(payers.values(), (payer, index) => ({ ...payer, amount: amounts[index] ?? 0 }));
}

export interface Slip extends Balance {
  prizes: Prize[];
  prizeTotal: number;
  /** The prizes that have not been paid out, plus the balance. Below 0, they still owe. */
  takeHome: number;
}

export function slipsOf(
  winners: Winner[],
  positions: HeldPosition[],
  balances: Map<string, Balance>,
  nameOfTeam: (id: string) => string,
): Slip[] {
  const accounts = new Map(Array.from(balances, ([key, balance]) => [key, { ...balance, prizes: [] as Prize[] }]));
  function give(account: Account, prizes: Prize[]): void {
    const own = accounts.get(accountKey(account)) ?? { ...emptyBalance(account), prizes: [] };
    own.prizes.push(...prizes);
    accounts.set(accountKey(account), own);
  }
  for (const winner of winners) {
    if (winner.bowlerId) give(winner, winner.prizes);
    else
      for (const { weeks, amount, ...account } of sharesOf(winner, positions))
        give(account, [
          {
            name: `Share of ${nameOfTeam(winner.teamId ?? "")}, for ${weeks} ${weeks === 1 ? "week" : "weeks"}`,
            amount,
          },
        ]);
  }
  return Array.from(accounts.values(), (own) => {
    const prizeTotal = sum(own.prizes.map(({ amount }) => amount));
    return { ...own, prizeTotal, takeHome: prizeTotal - own.paidOut + own.balance };
  });
}

/**
 * The prizes that are still due, what is kept from them for arrears, and the refund of a credit. Where a correction has made
 * a prize smaller, what was paid too much becomes a debt. Run again, there are none.
 */
export function entriesToPayOut(slips: Slip[]): (Omit<Entry, "date"> & { note: string })[] {
  return slips.flatMap(({ bowlerId, teamId, prizeTotal, paidOut, balance }) => {
    const due = prizeTotal - paidOut;
    const kept = Math.min(due, Math.max(0, -balance));
    const entries = [
      { kind: "payout", amount: due, note: due > 0 ? "Prizes" : "Prizes that a correction took back" },
      {
        kind: "payment",
        amount: kept,
        note: due > 0 ? "Kept from the prizes" : "Prizes that were paid, and are now owed",
      },
      { kind: "payment", amount: 0 - Math.max(0, balance + kept), note: "Refund of what was paid ahead" },
    ] as const;
    return entries.flatMap((entry) => (entry.amount === 0 ? [] : { bowlerId, teamId, ...entry }));
  });
}
