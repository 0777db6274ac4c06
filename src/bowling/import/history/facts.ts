// The facts that an import records. A member, a week and a lineup are one fact each, however many rows they take.

import { firstSeasonOf } from "../../../identity/grants.ts";
import { byId } from "../../../platform/collections.ts";
import type { AnyRow, Row, Table } from "../../../platform/database/model.ts";
import { columnsOf } from "../../../platform/database/model.ts";
import type { Change, Source, Write } from "../../../platform/database/source.ts";
import type { TeamAssignment } from "../../rules/season/roster.ts";
import type { Week } from "../../rules/season/schedule.ts";
import type { Lineup } from "../../rules/season/season.ts";
import { NO_LINEUP } from "../../rules/season/season.ts";
import { leagueRow } from "../../store/leagues.ts";
import type { Slot } from "../../store/lineups.ts";
import { lineupsIn, saveLineups } from "../../store/lineups.ts";
import { membersOf, saveMembers } from "../../store/members.ts";
import { saveSchedule, scheduleOf } from "../../store/schedule.ts";
import type { Kind } from "./parts.ts";

interface Compound<F extends { id: string }> {
  tables: Table[];
  columns: (keyof F & string)[];
  load(source: Source, leagueId: string): Promise<F[]>;
  save(write: Write, leagueId: string, saved: F[], removed: F[]): Promise<unknown>;
}

/** `spells` are the team assignments, under the name that stored imports have for them. */
const members: Compound<Row<"Member"> & { spells: string }> = {
  tables: ["Member", "TeamAssignment"],
  columns: ["leagueId", "bowlerId", "enteringAverage", "division", "spells", "phone", "email", "isCaptain"],
  load: async (source, leagueId) =>
    (await membersOf(source, leagueId)).map(({ assignments, ...row }) => ({
      ...row,
      spells: JSON.stringify(assignments),
    })),
  async save(write, _leagueId, saved, removed) {
    await saveMembers(write, [
      ...saved.map(({ spells, ...row }) => ({ ...row, assignments: JSON.parse(spells) as TeamAssignment[] })),
      ...removed.map(({ spells: _, ...row }) => ({ ...row, assignments: [] })),
    ]);
    for (const { spells: _, ...row } of removed) write.delete("Member", row);
  },
};

/** Weeks' numbers shift, so each is known by its date and squad. */
const weeks: Compound<Omit<Week, "number" | "pairings"> & { id: string; pairings: string }> = {
  tables: ["Week", "Pairing"],
  columns: ["date", "kind", "startsPart", "pairings", "byeTeamId"],
  load: async (source, leagueId) =>
    (await scheduleOf(source, leagueId)).map(({ number: _, pairings, ...week }, index, all) => ({
      ...week,
      id: `${week.date}.${String(index + 1 - all.findIndex(({ date }) => date === week.date)).padStart(3, "0")}`,
      pairings: JSON.stringify(pairings),
    })),
  async save(write, leagueId, saved, removed) {
    const all = byId([...(await weeks.load(write, leagueId)), ...saved]);
    for (const { id } of removed) all.delete(id);
    const inOrder = [...all.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    const parsed = inOrder.map((week) => ({
      ...week,
      number: 0,
      pairings: JSON.parse(week.pairings) as Week["pairings"],
    }));
    return saveSchedule(write, leagueId, parsed);
  },
};

const lineups: Compound<Slot & { id: string; leagueId: string; stated: string }> = {
  tables: ["Lineup", "LineupPlace"],
  columns: ["leagueId", "teamId", "date", "squad", "stated"],
  load: async (source, leagueId) =>
    Array.from(await lineupsIn(source, leagueId), ([id, { stated, ...slot }]) => ({
      id,
      leagueId,
      ...slot,
      stated: JSON.stringify(stated),
    })),
  save: (write, leagueId, saved, removed) =>
    saveLineups(
      write,
      leagueId,
      [...saved, ...removed].map(({ teamId, date, squad, stated }, index) => ({
        teamId,
        date,
        squad,
        stated: index < saved.length ? (JSON.parse(stated) as Lineup) : NO_LINEUP,
      })),
    ),
};

const COMPOUNDS = { Member: members, Week: weeks, Lineup: lineups } as Partial<Record<Kind, unknown>>;

export const compoundOf = (kind: Kind) => COMPOUNDS[kind] as Compound<AnyRow> | undefined;

/** The id, and columns that change though nobody has touched the row. */
const NOT_FACTS = ["id", "average", "usedAt"];

export const factColumns = (kind: Kind): string[] =>
  compoundOf(kind)?.columns ?? columnsOf(kind).filter((column) => !NOT_FACTS.includes(column));

export async function changesOf(write: Write, leagueId: string, kind: Kind): Promise<Change<AnyRow>[]> {
  const compound = compoundOf(kind);
  if (kind === "BowlerDetails") {
    // Sharing a bowler gives their other leagues a row each, which is theirs from then on.
    const own = firstSeasonOf(await leagueRow(write, leagueId));
    return write.changesTo(kind).filter(({ after }) => after?.firstSeasonId === own);
  }
  if (!compound) return write.changesTo(kind);
  if (compound.tables.every((table) => write.changesTo(table).length === 0)) return [];
  const [before, after] = [
    byId(await compound.load(write.before, leagueId)),
    byId(await compound.load(write.uncached, leagueId)),
  ];
  return [...new Set([...before.keys(), ...after.keys()])].map((id) => ({
    before: before.get(id) ?? null,
    after: after.get(id) ?? null,
  }));
}
