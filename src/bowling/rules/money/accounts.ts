// Balances and totals, from the charges and the ledger.
import { sum } from "../scoring/frames.ts";
import type { Charge } from "./charges.ts";

/**
 * What each kind of entry is. A payment that is typed as negative is a refund.
 * `opening` is money from before this book: a bowler's balance or, without an account, the league's cash.
 */
export const LEDGER_KINDS = {
  payment: { name: "Payment", needsAccount: true, mayBeNegative: true },
  income: { name: "Other income", needsAccount: false, mayBeNegative: false },
  expense: { name: "Expense", needsAccount: false, mayBeNegative: false },
  lineage: { name: "Paid to the centre", needsAccount: false, mayBeNegative: false },
  payout: { name: "Prize paid out", needsAccount: true, mayBeNegative: false },
  opening: { name: "Balance brought in", needsAccount: false, mayBeNegative: true },
} as const;

export type LedgerKind = keyof typeof LEDGER_KINDS;

/** A bowler's account or, if it has no bowler, a team's. */
export interface Account {
  bowlerId: string | null;
  teamId: string | null;
}

/** A ledger entry that has not been voided. */
export interface Entry extends Account {
  kind: LedgerKind;
  date: string;
  amount: number;
}

/** Empty for the league's own account. */
export const accountKey = ({ bowlerId, teamId }: Account): string => bowlerId ?? (teamId ? `team ${teamId}` : "");

export const accountOf = ({ bowlerId, teamId }: Account): Account => ({ bowlerId, teamId: bowlerId ? null : teamId });

export interface Balance extends Account {
  charged: number;
  paid: number;
  /** Paid less charged. */
  balance: number;
  /** Prizes that they have been given. */
  paidOut: number;
}

export const emptyBalance = (account: Account): Balance => ({
  ...accountOf(account),
  charged: 0,
  paid: 0,
  balance: 0,
  paidOut: 0,
});

/** By `accountKey`. An opening debt counts as charged, and an opening credit as paid. */
export function balancesOf(charges: Charge[], entries: Entry[]): Map<string, Balance> {
  const balances = new Map<string, Balance>();
  function add(account: Account, figure: "charged" | "paid" | "paidOut", amount: number): void {
    const own = balances.get(accountKey(account)) ?? emptyBalance(account);
    own[figure] += amount;
    own.balance = own.paid - own.charged;
    balances.set(accountKey(account), own);
  }
  for (const charge of charges) add(charge, "charged", charge.amount);
  for (const entry of entries.filter(accountKey)) {
    const { kind, amount } = entry;
    if (kind === "payout") add(entry, "paidOut", amount);
    else if (kind === "opening" && amount < 0) add(entry, "charged", -amount);
    else if (kind === "opening" || kind === "payment") add(entry, "paid", amount);
  }
  return balances;
}

/** The cash is always the fund that is not yet paid out, with the lineage and credits that are owed, less the arrears. */
export function statementOf(charges: Charge[], entries: Entry[]) {
  const total = (kind: LedgerKind, among = entries): number =>
    sum(among.map((entry) => (entry.kind === kind ? entry.amount : 0)));
  const balances = [...balancesOf(charges, entries).values()].map(({ balance }) => balance);
  const [charged, lineage] = [sum(charges.map(({ amount }) => amount)), sum(charges.map((charge) => charge.lineage))];
  const [payments, income, expenses, lineagePaid, paidOut] = [
    total("payment"),
    total("income"),
    total("expense"),
    total("lineage"),
    total("payout"),
  ];
  const openingBalances = total("opening", entries.filter(accountKey));
  const openingCash = total("opening") - openingBalances;
  // Money that bowlers had paid ahead is in the opening cash, but is not the fund's. Money that they owed is the
  // fund's.
  const openingFund = openingCash - openingBalances;
  return {
    openingFund,
    charged,
    income,
    lineage,
    expenses,
    prizeFund: openingFund + charged + income - lineage - expenses,
    openingCash,
    payments,
    lineagePaid,
    paidOut,
    cash: openingCash + payments + income - lineagePaid - expenses - paidOut,
    lineageOwed: lineage - lineagePaid,
    arrears: sum(balances.map((balance) => Math.max(0, -balance))),
    credits: sum(balances.map((balance) => Math.max(0, balance))),
  };
}

export type Statement = ReturnType<typeof statementOf>;

/** The statement as it is read out: each section's lines, and the figure that they come to. */
export function statementLines(totals: Statement): { title: string; lines: [string, number][] }[] {
  const unlessNone = (label: string, amount: number): [string, number][] => (amount === 0 ? [] : [[label, amount]]);
  return [
    {
      title: "Prize fund",
      lines: [
        ...unlessNone("Brought in, less carried over", totals.openingFund),
        ["Weekly fees charged", totals.charged],
        ["Other income", totals.income],
        ["Lineage", 0 - totals.lineage],
        ["Expenses", 0 - totals.expenses],
        ["Prize fund", totals.prizeFund],
      ],
    },
    {
      title: "Cash",
      lines: [
        ...unlessNone("Brought in, less carried over", totals.openingCash),
        ["Fees paid", totals.payments],
        ["Other income", totals.income],
        ["Paid to the centre", 0 - totals.lineagePaid],
        ["Expenses", 0 - totals.expenses],
        ["Prizes paid out", 0 - totals.paidOut],
        ["Cash", totals.cash],
      ],
    },
    {
      title: "What the cash is for",
      lines: [
        ["Prize fund not yet paid out", totals.prizeFund - totals.paidOut],
        ["Owed to the centre", totals.lineageOwed],
        ["Paid ahead by bowlers", totals.credits],
        ["Still owed by bowlers", 0 - totals.arrears],
        ["Cash", totals.cash],
      ],
    },
  ];
}
