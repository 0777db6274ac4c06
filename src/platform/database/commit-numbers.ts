// Some rows carry the number of the commit that last changed them, so that a reader can ask for what is new to it.
import { chunks } from "../collections.ts";
import type { Changes } from "./changes.ts";
import { type AnyRow, MAX_PARAMETERS, modelOf, type Row, type Table, type Transaction } from "./model.ts";

export type NumberedTable = { [T in Table]: "commitNumber" extends keyof Row<T> ? T : never }[Table];

/** Which rows get a number. It is enough that a row fits before its change, or after it. */
export type Numbered = { [T in NumberedTable]: (row: Row<T>) => boolean };

/** The rows of one transaction that get its number. */
export class CommitNumbers {
  private readonly tables;

  constructor(numbered: Numbered) {
    this.tables = Object.entries(numbered).map(([table, fits]) => ({
      table: table as NumberedTable,
      fits: (row: AnyRow | null) => row !== null && (fits as (row: AnyRow) => boolean)(row),
      ids: [] as string[],
      hasDeletion: false,
    }));
  }

  note(changes: Changes): void {
    for (const each of this.tables)
      for (const { before, after } of changes.to(each.table)) {
        if (!after) each.hasDeletion ||= each.fits(before);
        else if (each.fits(before) || each.fits(after)) each.ids.push(after.id);
      }
  }

  /**
   * The counter's row stays locked until the commit, so numbers are in commit order on PostgreSQL too: whoever sees one
   * sees every lower one. It comes last in the transaction, so that others wait for that lock only briefly.
   */
  async store(transaction: Transaction): Promise<void> {
    for (const { table: id, ids, hasDeletion } of this.tables) {
      if (ids.length === 0 && !hasDeletion) continue;
      const deletions = Number(hasDeletion);
      const { latest } = await transaction.prisma.commitCounter.upsert({
        where: { id },
        create: { id, latest: 1, deletions },
        update: { latest: { increment: 1 }, deletions: { increment: deletions } },
      });
      for (const some of chunks(ids, MAX_PARAMETERS))
        await modelOf(transaction, id).updateMany({ where: { id: { in: some } }, data: { commitNumber: latest } });
    }
  }
}
