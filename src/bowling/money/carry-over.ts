// Closes last season's book into this one. Each entry here has its opposite there, so no cent is made or lost.

import type { Caller } from "../../identity/roles.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { Problem } from "../../platform/problem.ts";
import { PRIZES_UNPAID } from "../problems.ts";
import { type Account, statementOf } from "../rules/money/accounts.ts";
import { amountWriter } from "../rules/money/amounts.ts";
import { sum } from "../rules/scoring/frames.ts";
import { earlierSeasonsOf, leagueRow } from "../store/leagues.ts";
import { memberId } from "../store/members.ts";
import { type Book, loadBook } from "./book.ts";
import { newBatch, record } from "./ledger.ts";
import type { Entry } from "./money.schemas.ts";

const LEAGUES_CASH: Account = { bowlerId: null, teamId: null };

const forWholeSeason = (value: unknown): string => JSON.stringify([{ from: null, value }]);

/** The fees that last season ended with, also those that bowlers had of their own. */
async function copyFees(write: Write, { fees }: Book, leagueId: string): Promise<void> {
  write.put("Book", {
    id: leagueId,
    currency: fees.currency,
    prizePlan: null,
    fees: forWholeSeason(fees.league.at(-1)?.value),
  });
  for (const [bowlerId, timeline] of fees.own) {
    const own = timeline.at(-1)?.value;
    if (own && (await write.get("Member", memberId(leagueId, bowlerId))))
      write.put("OwnFee", { id: newId(), leagueId, bowlerId, fees: forWholeSeason(own) });
  }
}

/**
 * Moves the balances, and the cash except for what is owed to the centre. They are then 0 in last season, so doing it
 * again moves only what has changed since.
 */
export async function carryOver(
  write: Write,
  caller: Caller,
  leagueId: string,
  withPrizeFund = false,
): Promise<Entry[]> {
  const league = await leagueRow(write, leagueId);
  const lastLeague = await write.get("League", earlierSeasonsOf(league).at(-1) ?? "");
  if (!lastLeague || !(await write.get("Book", lastLeague.id)))
    throw new Problem("not-found", "This league has no season before this one that kept its money here.");
  const last = await loadBook(write, lastLeague.id);
  const { prizeFund, paidOut } = statementOf(last.charges, last.entries);
  const unspent = prizeFund - paidOut;
  if (unspent > 0 && !withPrizeFund)
    throw new Problem(
      PRIZES_UNPAID,
      `${lastLeague.name} has not paid out ${amountWriter(last.fees.currency, "en")(unspent)} of its prize fund. Pay that out first, or move it into this season's fund (withPrizeFund=true).`,
    );
  if (!(await write.get("Book", leagueId))) await copyFees(write, last, leagueId);
  const book = await loadBook(write, leagueId);
  if (book.fees.currency !== last.fees.currency)
    throw new Problem(
      "in-use",
      `${lastLeague.name} kept its money in ${last.fees.currency}, and this season does in ${book.fees.currency}.`,
    );

  const inThisSeason = (account: Account): Account | undefined => {
    const team = book.season.teams.find(({ name }) => nameKey(name) === nameKey(last.nameOf(account)));
    return account.bowlerId ? account : team && { bowlerId: null, teamId: team.id };
  };
  const balances = [...last.balances.values()].flatMap(({ bowlerId, teamId, balance: amount }) => {
    const to = inThisSeason({ bowlerId, teamId });
    return to ? [{ from: { bowlerId, teamId }, to, amount }] : [];
  });
  const cash = unspent + sum(balances.map(({ amount }) => amount));
  const moves = [...balances, { from: LEAGUES_CASH, to: LEAGUES_CASH, amount: cash }];
  const shared = { kind: "opening", date: book.season.today, ...newBatch("carryOver") } as const;
  const closing = moves.map(({ from, amount }) => ({
    ...shared,
    ...from,
    amount: -amount,
    note: `Carried over to ${league.name}`,
  }));
  const opening = moves.map(({ to, amount }) => ({
    ...shared,
    ...to,
    amount,
    note: `Carried over from ${lastLeague.name}`,
  }));
  record(write, caller, last, closing);
  return record(write, caller, { ...book, nameOf: (account) => book.nameOf(account) || last.nameOf(account) }, opening);
}
