import type { Caller } from "../../identity/roles.ts";
import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { found, invalidField, Problem } from "../../platform/problem.ts";
import { AMOUNT_CHANGED } from "../problems.ts";
import { accountKey, LEDGER_KINDS, type Entry as Money } from "../rules/money/accounts.ts";
import { MAX_AMOUNT } from "../rules/money/amounts.ts";
import { refuseFarAhead } from "../store/dates.ts";
import { voidEntries } from "../store/ledger.ts";
import { checkTeam } from "../store/teams.ts";
import { type Book, type EntryRow, loadBook } from "./book.ts";
import type { Entry, NewEntry } from "./money.schemas.ts";

const MAX_ENTRIES = 100_000;

export const viewEntry = (book: Book, row: EntryRow): Entry => ({ ...row, name: book.nameOf(row) });

type Batch = Pick<EntryRow, "batchId" | "batchKind">;

export const newBatch = (batchKind: Batch["batchKind"]): Batch => ({ batchId: newId(), batchKind });

/** Leaves out entries with an amount of 0. */
export function record(
  write: Write,
  caller: Caller,
  book: Book,
  entries: (Money & Partial<Batch> & { note?: string })[],
): Entry[] {
  if (book.ledger.length + entries.length > MAX_ENTRIES)
    throw new Problem("too-large", `A season's ledger holds at most ${MAX_ENTRIES.toLocaleString("en")} entries.`);
  return entries.flatMap(({ kind, date, amount, bowlerId, teamId, note = null, batchId = null, batchKind = null }) => {
    if (amount === 0) return [];
    if (Math.abs(amount) > MAX_AMOUNT)
      throw new Problem("too-large", "That is more than one entry can hold. Record it in parts.");
    const origin = { createdAt: now(), createdBy: caller.name, voidedAt: null, voidedBy: null, voidReason: null };
    const row = {
      id: newId(),
      leagueId: book.leagueId,
      kind,
      date,
      amount,
      bowlerId,
      teamId,
      note,
      batchId,
      batchKind,
      ...origin,
    };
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

/** The rest of its batch is voided too. An entry that is already void keeps its first reason. */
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
  const batch = row.batchId ? await write.find("LedgerEntry", { where: { batchId: row.batchId } }) : [row];
  voidEntries(write, batch, caller.name, reason);
  return viewEntry(book, (await write.get("LedgerEntry", entryId)) as EntryRow);
}
