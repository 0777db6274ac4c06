// A league night's collection. Fees are paid before the bowling, so this counts the night's charges before they are made.
import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Write } from "../../platform/database/source.ts";
import { invalidField } from "../../platform/problem.ts";
import { accountKey, accountOf, statementOf } from "../rules/money/accounts.ts";
import { share } from "../rules/money/amounts.ts";
import { chargesFor, type Night, nightsOf } from "../rules/money/charges.ts";
import { sum } from "../rules/scoring/frames.ts";
import { addDays, THE_END, THE_START } from "../rules/season/calendar.ts";
import { checkTeam } from "../store/teams.ts";
import { accountsOf, type Book, loadBook } from "./book.ts";
import { newBatch, record, refuseIfPaidMeanwhile } from "./ledger.ts";
import type { Collection, Entry, Envelope } from "./money.schemas.ts";

const WEEKS_SHOWN = 6;

const total = (rows: { amount: number }[] = []): number => sum(rows.map(({ amount }) => amount));

/** The night to open on: tonight's, else the next one if it is due, else the last one bowled. */
const usualNight = (nights: Night[], today: string): Night | undefined =>
  nights.find(({ date }) => date === today) ??
  nights.slice(nights.findLastIndex(({ isBowled }) => isBowled) + 1).find(({ date }) => date <= addDays(today, 1)) ??
  nights.findLast(({ isBowled }) => isBowled) ??
  nights[0];

export function collectionOf(book: Book, week: number | undefined): Collection {
  const { season, fees, entries } = book;
  const nights = nightsOf(season);
  const night = week === undefined ? usualNight(nights, season.today) : nights.find((each) => each.week === week);
  if (week !== undefined && !night) throw invalidField("week", "is not a week that this league charges for");
  const date = night?.date ?? season.today;
  const tonight = night ? chargesFor(season, fees, night) : [];
  const later = groupBy(
    book.charges.filter((charge) => charge.week >= (night?.week ?? 0)),
    accountKey,
  );
  const forTonight = groupBy(tonight, accountKey);

  const shown = nights.filter((each) => each.week <= (night?.week ?? 0)).slice(-WEEKS_SHOWN);
  const payments = entries.filter(({ kind, batchKind }) => kind === "payment" && batchKind !== "payout");
  // A payment belongs to the last night on or before its date.
  const paymentsIn = (each: Night) => {
    const [from, until] = [
      each === nights[0] ? THE_START : each.date,
      nights[nights.indexOf(each) + 1]?.date ?? THE_END,
    ];
    return payments.filter((payment) => from <= payment.date && payment.date < until);
  };
  const byWeek = shown.map((each) => groupBy(paymentsIn(each), accountKey));
  const listed = new Map(
    [...accountsOf(book), ...tonight.map((charge) => book.balanceOf(accountOf(charge)))].map((each) => [
      accountKey(each),
      each,
    ]),
  );
  const lineageTonight = sum(tonight.map(({ lineage }) => lineage));
  return {
    currency: fees.currency,
    week: night?.week ?? null,
    date,
    weeks: shown,
    takings: total(night ? paymentsIn(night) : payments.filter((payment) => payment.date === date)),
    lineageTonight,
    lineageOwed: statementOf(book.charges, entries).lineageOwed + (night?.isBowled ? 0 : lineageTonight),
    accounts: Array.from(listed, ([key, balance]) => {
      const owedBefore = 0 - balance.balance - total(later.get(key));
      return {
        ...balance,
        name: book.nameOf(balance),
        onTeamId: forTonight.get(key)?.[0]?.teamId ?? book.teamOf(balance),
        owes: Math.max(0, owedBefore + total(forTonight.get(key))),
        behind: Math.max(0, owedBefore),
        paidByWeek: byWeek.map((paid) => total(paid.get(key))),
      };
    }),
  };
}

/** The sum is shared by what each bowler owes. What is left over is paid ahead, and shared by their weekly fees. */
export async function recordEnvelope(
  write: Write,
  caller: Caller,
  leagueId: string,
  { teamId, amount, week, ifPaid }: Envelope,
): Promise<Entry[]> {
  await checkTeam(write, leagueId, teamId);
  const book = await loadBook(write, leagueId);
  const { date, week: collected, accounts: all } = collectionOf(book, week);
  const [team, accounts] = [{ bowlerId: null, teamId }, all.filter(({ onTeamId }) => onTeamId === teamId)];
  refuseIfPaidMeanwhile(book.nameOf(team), sum(accounts.map(({ paid }) => paid)), ifPaid);
  const night = nightsOf(book.season).find((each) => each.week === collected);
  const charges = groupBy(night ? chargesFor(book.season, book.fees, night) : [], accountKey);
  const [owed, fees] = [accounts.map(({ owes }) => owes), accounts.map((each) => total(charges.get(accountKey(each))))];
  const shared = (part: number, weights: number[]): number[] => (sum(weights) > 0 ? share(part, weights) : []);
  const due = shared(Math.min(amount, sum(owed)), owed);
  const ahead = shared(amount - sum(due), fees);
  const payment = {
    kind: "payment",
    date,
    note: `In the envelope of ${book.nameOf(team)}`,
    ...newBatch("envelope"),
  } as const;
  return record(write, caller, book, [
    ...accounts.map((each, index) => ({
      ...payment,
      ...accountOf(each),
      amount: (due[index] ?? 0) + (ahead[index] ?? 0),
    })),
    // If none of its bowlers is charged, the team itself is credited.
    { ...payment, ...team, amount: amount - sum(due) - sum(ahead) },
  ]);
}
