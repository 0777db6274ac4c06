import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { AMOUNT_CHANGED } from "../problems.ts";
import { type Account, accountKey, LEDGER_KINDS, type Entry as Money } from "../rules/money/accounts.ts";
import { MAX_AMOUNT } from "../rules/money/amounts.ts";
import { sum } from "../rules/scoring/frames.ts";
import { refuseFarAhead } from "../store/dates.ts";
import { earlierSeasonsOf, leagueRow } from "../store/leagues.ts";
import { checkTeam } from "../store/teams.ts";
import { type Book, type EntryRow, loadBook } from "./book.ts";
import type { Entry, NewEntry } from "./money.schemas.ts";

const MAX_ENTRIES = 100_000;

export const viewEntry = (book: Book, row: EntryRow): Entry => ({ ...row, name: book.nameOf(row) });

/** Leaves out those of 0. */
export function record(write: Write, caller: Caller, book: Book, entries: (Money & { note?: string })[]): Entry[] {
  if (book.ledger.length + entries.length > MAX_ENTRIES)
    throw new Problem("too-large", `A season's ledger holds at most ${MAX_ENTRIES.toLocaleString("en")} entries.`);
  return entries.flatMap(({ kind, date, amount, bowlerId, teamId, note = null }) => {
    if (amount === 0) return [];
    if (Math.abs(amount) > MAX_AMOUNT)
      throw new Problem("too-large", "That is more than one entry can hold. Record it in parts.");
    const origin = { createdAt: now(), createdBy: caller.name, voidedAt: null, voidedBy: null, voidReason: null };
    const row = { id: newId(), leagueId: book.leagueId, kind, date, amount, bowlerId, teamId, note, ...origin };
    write.put("LedgerEntry", row);
    return viewEntry(book, row);
  });
}

export function refuseIfPaidMeanwhile(name: string, paid: number, expected: number | undefined): void {
  if (expected !== undefined && expected !== paid)
    throw new Problem(
      AMOUNT_CHANGED,
      `What ${name} has paid has changed meanwhile, so this was not recorded. Look at the new balance first.`,
    );
}

export async function addEntry(write: Write, caller: Caller, leagueId: string, given: NewEntry): Promise<Entry> {
  const book = await loadBook(write, leagueId);
  const { kind, amount, date = book.season.today, bowlerId = null, teamId = null, note, ifPaid } = given;
  const [account, { needsAccount, mayBeNegative }] = [{ bowlerId, teamId }, LEDGER_KINDS[kind]];
  if (amount === 0 || (amount < 0 && !mayBeNegative))
    throw invalidField("amount", mayBeNegative ? "must not be 0" : "must be more than 0");
  if (bowlerId && teamId) throw invalidField("teamId", "must be left out where there is a bowlerId");
  if (needsAccount && !accountKey(account)) throw invalidField("bowlerId", `or teamId is required for a ${kind}`);
  if (bowlerId && !book.nameOf(account)) throw invalidField("bowlerId", "names no member of this league");
  await checkTeam(write, leagueId, teamId);
  refuseFarAhead("date", date);
  refuseIfPaidMeanwhile(book.nameOf(account), book.balanceOf(account).paid, ifPaid);
  return record(write, caller, book, [{ kind, date, amount, note, ...account }])[0] as Entry;
}

/** One that is void already keeps its first reason. */
export async function voidEntry(
  write: Write,
  caller: Caller,
  { id, entryId }: { id: string; entryId: string },
  reason: string,
): Promise<Entry> {
  const book = await loadBook(write, id);
  const row = found(
    book.ledger.find((each) => each.id === entryId),
    "entry in this ledger",
    entryId,
  );
  const voided = row.voidedAt ? row : { ...row, voidedAt: now(), voidedBy: caller.name, voidReason: reason };
  write.put("LedgerEntry", voided);
  return viewEntry(book, voided);
}

/**
 * Moves the balances of the season before into this one, with the cash that stands for them. They are then 0 there, so
 * doing it again moves only what has changed since.
 */
export async function carryOver(write: Write, caller: Caller, leagueId: string): Promise<Entry[]> {
  const league = await leagueRow(write, leagueId);
  const lastId = earlierSeasonsOf(league).at(-1) ?? "";
  const [lastLeague, lastBook] = [await write.get("League", lastId), await write.get("Book", lastId)];
  if (!lastLeague || !lastBook)
    throw new Problem("not-found", "This league has no season before this one that kept its money here.");
  const last = await loadBook(write, lastId);
  if (!(await write.get("Book", leagueId)))
    write.put("Book", {
      ...lastBook,
      id: leagueId,
      prizePlan: null,
      fees: JSON.stringify([{ from: null, value: last.fees.league.at(-1)?.value }]),
    });
  const book = await loadBook(write, leagueId);
  if (book.fees.currency !== last.fees.currency)
    throw new Problem(
      "in-use",
      `${lastLeague.name} kept its money in ${last.fees.currency}, and this season does in ${book.fees.currency}.`,
    );

  const thisSeasons = (account: Account): Account | undefined => {
    const team = book.season.teams.find(({ name }) => nameKey(name) === nameKey(last.nameOf(account)));
    return account.bowlerId ? account : team && { bowlerId: null, teamId: team.id };
  };
  const moved = [...last.balances.values()].flatMap(({ bowlerId, teamId, balance: amount }) => {
    const to = thisSeasons({ bowlerId, teamId });
    return to ? [{ from: { bowlerId, teamId }, to, amount }] : [];
  });
  const cash = { bowlerId: null, teamId: null };
  const all = [...moved, { from: cash, to: cash, amount: sum(moved.map(({ amount }) => amount)) }];
  const opening = { kind: "opening", date: book.season.today } as const;
  record(
    write,
    caller,
    last,
    all.map(({ from, amount }) => ({ ...opening, ...from, amount: -amount, note: `Carried over to ${league.name}` })),
  );
  const named = { ...book, nameOf: (account: Account) => book.nameOf(account) || last.nameOf(account) };
  return record(
    write,
    caller,
    named,
    all.map(({ to, amount }) => ({ ...opening, ...to, amount, note: `Carried over from ${lastLeague.name}` })),
  );
}
