// A fact in words, for a refusal.
import type { AnyRow, Table } from "../../../platform/database/model.ts";
import type { Source } from "../../../platform/database/source.ts";
import type { Target } from "../../store/references.ts";

const GONE: Record<Target, string> = { Bowler: "a former member", Team: "a deleted team", League: "a deleted league" };

export const nameOf = async (source: Source, target: Target, id: string): Promise<string> =>
  (await source.get(target, id))?.name ?? GONE[target];

/** A row that is part of a larger fact is described as that fact. */
const PART_OF: Partial<Record<Table, [Table, column: string]>> = {
  TeamAssignment: ["Member", "memberId"],
  Pairing: ["Week", "weekId"],
  LineupPlace: ["Lineup", "lineupId"],
};

export async function inWords(source: Source, table: Table, row: AnyRow): Promise<string> {
  const [whole, column = ""] = PART_OF[table] ?? [];
  if (whole) return inWords(source, whole, (await source.get(whole, row[column] as string)) ?? row);
  const { bowlerId, teamId, name, date, contestDate } = row as Record<string, string>;
  const whose = await (bowlerId ? nameOf(source, "Bowler", bowlerId) : nameOf(source, "Team", teamId ?? ""));
  const words: Partial<Record<Table, string>> = {
    Bowler: `the record of ${name}`,
    BowlerDetails: `the record of ${whose}`,
    Team: `the team ${name}`,
    Member: `${whose}'s place on the roster`,
    Week: `the schedule's week of ${date}`,
    Lineup: `the lineup or ruling for ${whose} on ${date}`,
    Series: `${whose}'s series of ${contestDate}`,
    LedgerEntry: `the ledger's entry for ${whose} of ${date}`,
    OwnFee: `the fee of ${whose}`,
    Award: `the award ${name} of ${contestDate}`,
  };
  return words[table] ?? `the ${table.toLowerCase()} for ${whose}${date ? ` of ${date}` : ""}`;
}
