// The totals of every team and bowler as of one date, which are stored as adjustments.

import type { Caller } from "../../identity/roles.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { invalidField } from "../../platform/problem.ts";
import { rulesOn } from "../rules/season/by-laws.ts";
import { adjustmentFaults, adjustmentsOf, MAX_ADJUSTMENTS, newAdjustmentRow } from "../store/adjustments.ts";
import { byLawsIn, leagueRow } from "../store/leagues.ts";
import { enrolIfNew } from "../store/members.ts";
import { checkTeam } from "../store/teams.ts";
import type { Adjustment, CarriedTotals } from "./adjustments.schemas.ts";

const REASON = "Carried totals";

const ownerOf = ({ bowlerId, teamId }: Adjustment): string | null => bowlerId ?? teamId;

const carriedOn = (adjustments: Adjustment[], date: string): Adjustment[] =>
  adjustments.filter((row) => row.carried && row.date === date);

const viewTotals = (date: string, rows: Adjustment[]): CarriedTotals => ({
  date,
  totals: rows.map(({ bowlerId, teamId, ...figures }) => ({
    ...figures,
    ...(bowlerId ? { bowlerId } : { teamId: teamId ?? "" }),
  })),
});

export const getCarriedTotals = async (source: Source, leagueId: string, date: string): Promise<CarriedTotals> =>
  viewTotals(date, carriedOn(await adjustmentsOf(source, leagueId), date));

/** The new totals replace those dated `oldDate`. */
export async function putCarriedTotals(
  write: Write,
  caller: Caller,
  leagueId: string,
  oldDate: string,
  { date, totals }: CarriedTotals,
): Promise<CarriedTotals> {
  const [league, stored] = [await leagueRow(write, leagueId), await adjustmentsOf(write, leagueId)];
  const old = carriedOn(stored, oldDate);
  if (date !== oldDate && carriedOn(stored, date).length > 0)
    throw invalidField("date", "has carried totals already. Change those instead");
  if (stored.length - old.length + totals.length > MAX_ADJUSTMENTS)
    throw invalidField("totals", `are too many: a league has at most ${MAX_ADJUSTMENTS} adjustments`);

  const [rules, unclaimed] = [rulesOn(byLawsIn(league), date), new Map(old.map((row) => [ownerOf(row), row]))];
  const rows = new Map<string | null, Adjustment>();
  for (const [index, given] of totals.entries()) {
    const row = newAdjustmentRow(leagueId, { ...given, date, carried: true, reason: REASON });
    const at = (field: string | undefined): string => (field === "date" ? field : `totals[${index}].${field}`);
    refuseFaults(adjustmentFaults(row, rules).map((fault) => ({ ...fault, field: at(fault.field) })));
    if (rows.has(ownerOf(row))) throw invalidField(at(row.bowlerId ? "bowlerId" : "teamId"), "is in the list twice");
    await checkTeam(write, leagueId, row.teamId, at("teamId"));
    if (row.bowlerId) await enrolIfNew(write, caller, leagueId, row.bowlerId);
    const { id, reason } = unclaimed.get(ownerOf(row)) ?? row;
    rows.set(ownerOf(row), { ...row, id, reason });
  }
  for (const row of old) if (rows.get(ownerOf(row))?.id !== row.id) write.delete("Adjustment", row);
  for (const row of rows.values()) write.put("Adjustment", row);
  return viewTotals(date, [...rows.values()]);
}
