import { NewKey } from "../identity/keys.schemas.ts";
import { createKey, KEYS, listKeys, revokeKey } from "../identity/keys.ts";
import type { Role } from "../identity/roles.ts";
import { faultFinder, refuseFaults } from "../platform/http/validation.ts";
import { withAnyDatabase, withExistingDatabase } from "./database.ts";

export async function create({ name, role, league }: { name: string; role: Role; league?: string }): Promise<void> {
  const wanted = { name, role, leagueId: league };
  refuseFaults(faultFinder(NewKey)(wanted));
  const { id, key } = await withAnyDatabase((database) => database.write([KEYS], (write) => createKey(write, wanted)));
  console.error(`Created the ${role} key ${id}. It is shown only this once:`);
  console.log(key);
}

export const list = (): Promise<void> =>
  withExistingDatabase(async (database) => {
    let cursor: string | undefined;
    do {
      const page = await database.read((source) => listKeys(source, { cursor }));
      for (const { id, role, name, leagueId, revokedAt } of page.items) {
        console.log(
          [id, role.padEnd(9), name, leagueId && `(league ${leagueId})`, revokedAt && `revoked ${revokedAt}`]
            .filter(Boolean)
            .join("  "),
        );
      }
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  });

export async function revoke(id: string): Promise<void> {
  await withExistingDatabase((database) => database.write([KEYS], (write) => revokeKey(write, id)));
  console.log(`Revoked ${id}.`);
}
