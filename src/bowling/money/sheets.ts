// The book as spreadsheets. Amounts are decimal numbers there, such as 17.50, so that a sheet can add them up.
import type { Source } from "../../platform/database/source.ts";
import { type Grid, gridOf } from "../../platform/sheets/write.ts";
import { LEDGER_KINDS, statementLines, statementOf } from "../rules/money/accounts.ts";
import { unitOf } from "../rules/money/amounts.ts";
import { accountsOf, type Book, loadBook } from "./book.ts";
import { listSlips } from "./payouts.ts";

type Sheet = (book: Book, inUnits: (amount: number) => number, source: Source) => Grid | Promise<Grid>;

const teamName = (book: Book, teamId: string | null): string => book.nameOf({ bowlerId: null, teamId });

export const SHEETS = {
  statement: ({ charges, entries, fees }, inUnits) => [
    ["Section", "Line", fees.currency],
    ...statementLines(statementOf(charges, entries)).flatMap(({ title, lines }) =>
      lines.map(([label, amount]) => [title, label, inUnits(amount)]),
    ),
  ],
  balances: (book, inUnits) =>
    gridOf(accountsOf(book), {
      Team: (row) => teamName(book, book.teamOf(row)),
      Name: book.nameOf,
      Charged: (row) => inUnits(row.charged),
      Paid: (row) => inUnits(row.paid),
      Balance: (row) => inUnits(row.balance),
    }),
  ledger: (book, inUnits) =>
    gridOf(book.ledger, {
      Date: (row) => row.date,
      Kind: (row) => LEDGER_KINDS[row.kind].name,
      Name: book.nameOf,
      Amount: (row) => (row.voidedAt ? null : inUnits(row.amount)),
      Note: (row) => row.note,
      "Entered by": (row) => row.createdBy,
      "Voided amount": (row) => (row.voidedAt ? inUnits(row.amount) : null),
      "Why voided": (row) => row.voidReason,
    }),
  payouts: async (book, inUnits, source) =>
    gridOf(await listSlips(source, book), {
      Team: (row) => teamName(book, row.onTeamId),
      Name: (row) => row.name,
      For: (row) => row.prizes.map(({ name }) => name).join("; "),
      Prizes: (row) => inUnits(row.prizeTotal),
      "Paid out": (row) => inUnits(row.paidOut),
      Balance: (row) => inUnits(row.balance),
      "Takes home": (row) => inUnits(row.takeHome),
    }),
} satisfies Record<string, Sheet>;

export async function moneySheet(source: Source, leagueId: string, name: keyof typeof SHEETS): Promise<Grid> {
  const book = await loadBook(source, leagueId);
  const unit = unitOf(book.fees.currency);
  return (SHEETS[name] as Sheet)(book, (amount) => amount / unit, source);
}
