// Every column that points at a bowler, a team or a league. Merging, deleting and undoing all go by this list.

import type { AnyRow, Row, Table } from "../../platform/database/model.ts";
import type { Where } from "../../platform/database/query.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { amendmentsOf, leagueRow, withAmendments } from "./leagues.ts";

export type Target = "Bowler" | "Team" | "League";

/**
 * What happens to a row when the row that it refers to is deleted. The use case checks `refuse`, and undoing an import
 * may override that. Nothing overrides `keep`. Other code or the database handles `left`.
 */
type Fate = "keep" | "refuse" | "delete" | "clear" | "left";

const leagueId = ["League", "delete"] as const;

export const REFERENCES: { [T in Table]?: { [C in keyof Row<T>]?: readonly [Target, Fate] } } = {
  Key: { leagueId: ["League", "left"] },
  Invitation: { leagueId: ["League", "left"] },
  FeedEntry: { leagueId: ["League", "left"] },
  Webhook: { leagueId: ["League", "left"] },
  AwardProgram: { ownerId: ["League", "left"] },
  Bowler: { homeLeagueId: ["League", "clear"] },
  BowlerDetails: { bowlerId: ["Bowler", "left"] },
  Team: { leagueId },
  Week: { leagueId },
  Pairing: { leagueId, firstTeamId: ["Team", "refuse"], secondTeamId: ["Team", "refuse"] },
  Member: { leagueId, bowlerId: ["Bowler", "delete"] },
  TeamAssignment: { leagueId, teamId: ["Team", "clear"] },
  Lineup: { leagueId, teamId: ["Team", "delete"] },
  LineupPlace: { leagueId, bowlerId: ["Bowler", "clear"] },
  Adjustment: { leagueId, bowlerId: ["Bowler", "refuse"], teamId: ["Team", "delete"] },
  Series: { leagueId, bowlerId: ["Bowler", "refuse"], teamId: ["Team", "clear"] },
  Correction: { leagueId },
  Award: { leagueId, bowlerId: ["Bowler", "refuse"] },
  Import: { leagueId },
  ImportPart: { bowlerId: ["Bowler", "left"] },
  SheetLayout: { leagueId },
  Book: { id: leagueId },
  OwnFee: { leagueId, bowlerId: ["Bowler", "delete"] },
  LedgerEntry: { leagueId, bowlerId: ["Bowler", "keep"], teamId: ["Team", "keep"] },
};

export interface Reference {
  table: Table;
  column: string;
  fate: Fate;
}

export const referencesTo = (target: Target): Reference[] =>
  Object.entries(REFERENCES).flatMap(([table, columns]) =>
    Object.entries(columns).flatMap(([column, [to, fate]]) =>
      to === target && fate !== "left" ? [{ table: table as Table, column, fate }] : [],
    ),
  );

/** A bowler, a team or a league. Given a `leagueId`, only that league's rows count. */
export interface Referent {
  id: string | { in: string[] };
  leagueId?: string;
}

export const rowsWith = (source: Source, { table, column }: Reference, { id, leagueId }: Referent): Promise<AnyRow[]> =>
  source.find(table, { where: { [column]: id, ...(leagueId && { leagueId }) } as Where<Table> });

export async function isInUse(source: Source, target: Target, referent: Referent): Promise<boolean> {
  for (const reference of referencesTo(target))
    if (["keep", "refuse"].includes(reference.fate) && (await rowsWith(source, reference, referent)).length > 0)
      return true;
  return false;
}

/** A league's rules are kept as JSON, and a vacancy score in them may name a team. */
async function moveVacancies(write: Write, team: Row<"Team">, toId: string | null): Promise<void> {
  const league = await leagueRow(write, team.leagueId);
  const amendments = amendmentsOf(league);
  for (const { rules } of amendments)
    rules.vacancies &&= rules.vacancies.flatMap((each) =>
      each.teamId !== team.id ? each : toId ? { ...each, teamId: toId } : [],
    );
  write.put("League", withAmendments(league, amendments));
}

/**
 * Deletes rows. Rows that referred to them then refer to `successorId` or, without one, are handled as their `Fate`
 * says.
 */
export async function remove<T extends Target>(
  write: Write,
  target: T,
  removed: Row<T> | Row<T>[],
  successorId: string | null = null,
): Promise<void> {
  const rows = [removed].flat() as Row<T>[];
  const teams = target === "Team" ? (rows as Row<"Team">[]) : [];
  const referent = { id: { in: rows.map(({ id }) => id) }, leagueId: teams[0]?.leagueId };
  for (const reference of rows.length > 0 ? referencesTo(target) : []) {
    const { table, column, fate } = reference;
    for (const row of await rowsWith(write, reference, referent)) {
      if (successorId || fate === "clear") write.put(table, { ...row, [column]: successorId } as Row<Table>);
      else if (fate === "keep")
        throw new Problem(
          "in-use",
          `${rows.find(({ id }) => id === row[column])?.name} has entries in a league's ledger, which are never deleted.`,
        );
      else write.delete(table, row as Row<Table>);
    }
  }
  for (const team of teams) await moveVacancies(write, team, successorId);
  for (const row of rows) write.delete(target, row);
}
