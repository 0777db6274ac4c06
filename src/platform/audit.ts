import type { Database } from "./database/database.ts";
import type { Row, Table } from "./database/model.ts";
import type { Scope } from "./database/scopes.ts";
import { type Write, wholeTable } from "./database/source.ts";

/** Derives one kind of stored result again from the facts. */
export interface Audit<T extends Table = Table> {
  /** The table whose rows it checks. */
  table: T;
  scopes(subject: Row<T>): Scope[];
  /** Puts one subject's results right, and describes each difference that it found. */
  repair(write: Write, subject: Row<T>): Promise<string[]>;
}

/** Ends the description of a difference that a repair leaves as it is. */
export const FOR_AN_ADMIN = "That is for an admin to decide.";

/** Each subject is checked on a snapshot, so nothing is locked until a repair is stored. */
export async function* runAudits(database: Database, audits: Audit[], repair: boolean): AsyncGenerator<string[]> {
  for (const audit of audits) {
    for await (const rows of wholeTable(database.latest, audit.table)) {
      for (const row of rows) {
        yield await database.writeInBulk(audit.scopes(row), async (write) => {
          const subject = await write.get(audit.table, row.id);
          const differences = subject ? await audit.repair(write, subject) : [];
          if (!repair || differences.length === 0) write.discard();
          return differences;
        });
      }
    }
  }
}

/** What an upgrade does that SQL can't. Resolves with what to tell the operator. */
export type UpgradeStep = (database: Database) => Promise<string[]>;

/** Runs the audits and steps that a migration has asked for, and yields what they say. After a crash, it goes on. */
export async function* runPendingRepairs(
  database: Database,
  audits: Audit[],
  steps: Record<string, UpgradeStep>,
): AsyncGenerator<string> {
  for (const pending of await database.read((source) => source.find("PendingRepair", { where: {} }))) {
    const wanted = audits.filter(({ table }) => table === pending.id);
    for await (const repaired of runAudits(database, wanted, true)) yield* repaired.map((each) => `Repaired: ${each}`);
    yield* (await steps[pending.id]?.(database)) ?? [];
    await database.write([], async (write) => write.delete("PendingRepair", pending));
  }
}

/** Describes each field in which a stored row differs from the derived one. */
export const differences = <T extends object>(subject: string, stored: T, derived: T): string[] =>
  (Object.keys(derived) as (keyof T & string)[])
    .filter((field) => stored[field] !== derived[field])
    .map(
      (field) =>
        `${subject}: ${field} is ${String(stored[field]).slice(0, 80)}, and the facts give ${String(derived[field]).slice(0, 80)}`,
    );
