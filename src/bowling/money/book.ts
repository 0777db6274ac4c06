// A league's book: its ledger, and all that follows from that and from its season.
import type { Row } from "../../platform/database/model.ts";
import { getMany, type Source } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { NO_FEES } from "../problems.ts";
import { type Account, accountKey, balancesOf, emptyBalance } from "../rules/money/accounts.ts";
import { chargesOf } from "../rules/money/charges.ts";
import { currentTeam } from "../rules/season/roster.ts";
import { feesOf } from "../store/fees.ts";
import { loadSeason } from "../store/season.ts";

export type EntryRow = Row<"LedgerEntry">;

export const noFees = (): Problem =>
  new Problem(NO_FEES, "This league has no fees yet. Set its currency and weekly fee first.");

export async function loadBook(source: Source, leagueId: string) {
  const [fees, season, ledger] = await Promise.all([
    feesOf(source, leagueId),
    loadSeason(source, leagueId),
    source.find("LedgerEntry", { where: { leagueId }, orderBy: { date: "asc", id: "asc" } }),
  ]);
  if (!fees) throw noFees();
  const [charges, entries] = [chargesOf(season, fees), ledger.filter(({ voidedAt }) => !voidedAt)];
  const balances = balancesOf(charges, entries);
  const teamNames = new Map(season.teams.map(({ id, name }) => [id, name]));
  const members = new Map(season.members.map((member) => [member.bowlerId, member]));
  // A balance may be carried over for a bowler who has not come back.
  const others = await getMany(
    source,
    "Bowler",
    ledger.flatMap(({ bowlerId }) => (bowlerId && !members.has(bowlerId) ? bowlerId : [])),
  );
  const lastTeams = new Map(charges.map(({ bowlerId, teamId }) => [bowlerId, teamId]));
  return {
    leagueId,
    fees,
    season,
    ledger,
    entries,
    charges,
    balances,
    balanceOf: (account: Account) => balances.get(accountKey(account)) ?? emptyBalance(account),
    nameOf: ({ bowlerId, teamId }: Account): string =>
      (bowlerId ? (members.get(bowlerId) ?? others.get(bowlerId))?.name : teamNames.get(teamId ?? "")) ?? "",
    /** The team that an account is listed under: its own, the bowler's now, or the last that they were charged for. */
    teamOf: ({ bowlerId, teamId }: Account): string | null =>
      bowlerId ? (currentTeam(members.get(bowlerId)?.assignments ?? []) ?? lastTeams.get(bowlerId) ?? null) : teamId,
  };
}

export type Book = Awaited<ReturnType<typeof loadBook>>;

/** Every member in the roster's order, and then the teams and others that have charges or entries. */
export function accountsOf({ season, balances, balanceOf }: Book) {
  const members = season.members.map(({ bowlerId }) => balanceOf({ bowlerId, teamId: null }));
  return [...new Set([...members, ...balances.values()])];
}
