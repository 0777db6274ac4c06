import { now } from "../../platform/clock.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Write } from "../../platform/database/source.ts";

export function voidEntries(write: Write, rows: Row<"LedgerEntry">[], voidedBy: string, voidReason: string): void {
  for (const row of rows)
    if (!row.voidedAt) write.put("LedgerEntry", { ...row, voidedAt: now(), voidedBy, voidReason });
}

/** Before a season is deleted: what was carried over into it goes back to the season that it came from. */
export async function returnCarriedMoney(write: Write, league: Row<"League">, earlierSeasons: string[]): Promise<void> {
  const carried = await write.find("LedgerEntry", { where: { leagueId: league.id, batchKind: "carryOver" } });
  const batchIds = [...new Set(carried.flatMap(({ batchId }) => batchId ?? []))];
  const rows = await write.find("LedgerEntry", { where: { batchId: { in: batchIds } } });
  const sources = rows.filter(({ leagueId }) => earlierSeasons.includes(leagueId));
  voidEntries(write, sources, "Tallyhouse", `${league.name} was deleted`);
}
