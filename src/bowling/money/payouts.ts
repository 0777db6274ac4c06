import type { Caller } from "../../identity/roles.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { AMOUNT_CHANGED, NO_PRIZE_PLAN } from "../problems.ts";
import { type Account, accountKey, balancesOf, statementOf } from "../rules/money/accounts.ts";
import { unitOf } from "../rules/money/amounts.ts";
import { carriedPositions, chargesFor, type HeldPosition, nightsOf } from "../rules/money/charges.ts";
import {
  contestsOf,
  costOf,
  multiplesOf,
  type PrizePlan as Plan,
  proposePlan,
  type Winner,
  winnersOf,
} from "../rules/money/prize-plan.ts";
import { entriesToPayOut, sharesOf, slipsOf } from "../rules/money/slips.ts";
import { sum } from "../rules/scoring/frames.ts";
import { refuseFarAhead } from "../store/dates.ts";
import { type Book, loadBook, noFees } from "./book.ts";
import { newBatch, record } from "./ledger.ts";
import type { Entry, NewPrizePlan, PayingOut, Payout, PrizePlan, Slip } from "./money.schemas.ts";

export const savedPlan = async (source: Source, leagueId: string): Promise<Plan | null> =>
  JSON.parse((await source.get("Book", leagueId))?.prizePlan ?? "null") as Plan | null;

export async function getPrizePlan(source: Source, leagueId: string, proposal = false): Promise<PrizePlan> {
  const { season, fees, charges, entries } = await loadBook(source, leagueId);
  const [contests, { prizeFund }] = [contestsOf(season), statementOf(charges, entries)];
  const saved = proposal ? null : await savedPlan(source, leagueId);
  const teams = season.teams.filter(({ withdrawnFrom }) => withdrawnFrom === null).length;
  const plan = saved ?? proposePlan(contests, teams, prizeFund, unitOf(fees.currency));
  const multiples = multiplesOf(contests);
  const total = costOf(plan, multiples);
  const lastBowled = nightsOf(season).findLast(({ isBowled }) => isBowled)?.week ?? 0;
  const toCome = nightsOf(season).flatMap((night) => (night.week > lastBowled ? chargesFor(season, fees, night) : []));
  const expectedFund = prizeFund + sum(toCome.map(({ amount, lineage }) => amount - lineage));
  return { ...plan, isProposal: !saved, prizeFund, expectedFund, total, difference: total - prizeFund, multiples };
}

export async function putPrizePlan(write: Write, leagueId: string, given: NewPrizePlan): Promise<PrizePlan> {
  const book = await write.get("Book", leagueId);
  if (!book) throw noFees();
  const { places = [], partPlaces = [], perPoint = 0, lists = {} } = given;
  const isEmpty = [places, partPlaces, perPoint, Object.values(lists)].flat(2).every((amount) => amount === 0);
  write.put("Book", { ...book, prizePlan: isEmpty ? null : JSON.stringify({ places, partPlaces, perPoint, lists }) });
  return getPrizePlan(write, leagueId);
}

async function winnersIn(source: Source, { leagueId, season }: Book): Promise<Winner[]> {
  const plan = await savedPlan(source, leagueId);
  return plan ? winnersOf(contestsOf(season), plan) : [];
}

const positionsIn = ({ season, charges }: Book): HeldPosition[] => [...carriedPositions(season), ...charges];

export async function listPayouts(source: Source, book: Book): Promise<Payout[]> {
  const positions = positionsIn(book);
  return (await winnersIn(source, book)).map((winner) => ({
    ...winner,
    name: book.nameOf(winner),
    shares: winner.bowlerId ? [] : sharesOf(winner, positions).map((each) => ({ ...each, name: book.nameOf(each) })),
  }));
}

/** Team by team. */
export async function listSlips(source: Source, book: Book): Promise<Slip[]> {
  const slips = slipsOf(await winnersIn(source, book), positionsIn(book), book.balances, (teamId) =>
    book.nameOf({ bowlerId: null, teamId }),
  );
  const recorded = balancesOf(
    [],
    book.entries.filter(({ batchKind }) => batchKind === "payout"),
  );
  const handedOutTo = (account: Account): number => {
    const { paidOut = 0, paid = 0 } = recorded.get(accountKey(account)) ?? {};
    return paidOut - paid;
  };
  const numbers = new Map<string | null, number>(book.season.teams.map(({ id, number }) => [id, number]));
  const numberOf = ({ onTeamId }: Slip): number => numbers.get(onTeamId) ?? Number.MAX_SAFE_INTEGER;
  return slips
    .map((slip) => ({ ...slip, name: book.nameOf(slip), onTeamId: book.teamOf(slip), handedOut: handedOutTo(slip) }))
    .sort((a, b) => numberOf(a) - numberOf(b));
}

export async function payOut(
  write: Write,
  caller: Caller,
  leagueId: string,
  { date, ifTotal }: PayingOut = {},
): Promise<Entry[]> {
  const book = await loadBook(write, leagueId);
  if (!(await savedPlan(write, leagueId)))
    throw new Problem(NO_PRIZE_PLAN, "No prize plan has been saved, so there is nothing to pay out by.");
  if (date) refuseFarAhead("date", date);
  const slips = await listSlips(write, book);
  if (ifTotal !== undefined && ifTotal !== sum(slips.map(({ takeHome }) => Math.max(0, takeHome))))
    throw new Problem(
      AMOUNT_CHANGED,
      "The payouts have changed meanwhile, so nothing was recorded. Look at the slips again.",
    );
  return record(
    write,
    caller,
    book,
    slips.flatMap((slip) => {
      const shared = { date: date ?? book.season.today, ...newBatch("payout") };
      return entriesToPayOut([slip]).map((entry) => ({ ...entry, ...shared }));
    }),
  );
}
