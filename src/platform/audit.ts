import type { Database } from "./database/database.ts";
import type { Write } from "./database/source.ts";

/** Derives one kind of stored result again from the facts. */
export interface Audit {
  /** What to go through, such as every battle's id. */
  subjects(write: Write): Promise<{ id: string }[]>;
  /** Puts one subject's results right, and describes each difference that it found. */
  repair(write: Write, id: string): Promise<string[]>;
}

/** Each subject is one write, so the service can run meanwhile. Without `repair`, each is taken back. */
export async function* runAudits(database: Database, audits: Audit[], repair: boolean): AsyncGenerator<string[]> {
  for (const audit of audits) {
    for (const { id } of await database.write((write) => audit.subjects(write))) {
      yield await database.write(async (write) => {
        const differences = await audit.repair(write, id);
        if (!repair || differences.length === 0) write.discard();
        return differences;
      });
    }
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
