// Tells whose key a request was made with.
import { ago, now } from "../platform/clock.ts";
import type { Database } from "../platform/database/database.ts";
import type { Row } from "../platform/database/model.ts";
import { fingerprint } from "../platform/secrets.ts";
import { firstSeasonOf, viewGrant } from "./grants.ts";
import { idIn, KEYS } from "./keys.ts";
import { adminCalled, type Caller, SETTING_KEY_NAME } from "./roles.ts";

const USE_PRECISION_MS = 60_000;

/** Returns a function that stores when a key was used. No request waits for that write, or fails with it. */
function lastUseRecorder(database: Database): (key: Row<"Key">) => void {
  const underWay = new Set<string>();
  return ({ id, lastUsedAt }) => {
    if (underWay.has(id) || (lastUsedAt ?? "") > ago(USE_PRECISION_MS)) return;
    underWay.add(id);
    database
      .write([KEYS], async (write) => {
        const key = await write.get("Key", id);
        if (key) write.put("Key", { ...key, lastUsedAt: now() });
      })
      .catch(() => {})
      .finally(() => underWay.delete(id));
  };
}

/** The admin key from the settings is never stored. */
export function keyIdentifier(
  database: Database,
  adminKey: string | undefined,
): (key: string) => Promise<Caller | null> {
  const adminHash = adminKey && fingerprint(adminKey);
  const admin = adminCalled(SETTING_KEY_NAME, `setting-${fingerprint(`id ${adminKey}`).slice(0, 8)}`);
  const recordUse = lastUseRecorder(database);
  return async (key) => {
    const hash = fingerprint(key);
    if (hash === adminHash) return admin;
    const id = idIn(key);
    if (!id) return null;
    return database.read(async (source) => {
      const row = await source.get("Key", id);
      if (row?.secretHash !== hash || row.revokedAt) return null;
      recordUse(row);
      const season = row.leagueId ? await source.get("League", row.leagueId) : null;
      return { id, ...viewGrant(row), firstSeasonId: season && firstSeasonOf(season) };
    });
  };
}
