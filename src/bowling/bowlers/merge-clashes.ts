// What two records can't both have if they are one bowler, because it would then count twice.

import { byId } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { nameKey } from "../../platform/names.ts";
import { isScheduled } from "../rules/season/schedule.ts";
import { lineupsIn } from "../store/lineups.ts";
import { memberId } from "../store/members.ts";
import { scheduleOf } from "../store/schedule.ts";
import { teamsOf } from "../store/teams.ts";

type Pair = [keptId: string, otherId: string];

/** The other bowler's rows that have the same key as a row of the kept bowler. */
function shared<R extends { bowlerId: string | null }>(rows: R[], [keptId]: Pair, keyOf: (row: R) => unknown[]): R[] {
  const kept = new Set(rows.filter(({ bowlerId }) => bowlerId === keptId).map((row) => String(keyOf(row))));
  return rows.filter((row) => row.bowlerId !== keptId && kept.has(String(keyOf(row))));
}

export async function mergeClashes(source: Source, pair: Pair, leagues: Row<"League">[]): Promise<string[]> {
  const where = { bowlerId: { in: pair } };
  const series = await source.find("Series", { where, orderBy: { contestDate: "asc" } });
  const adjustments = await source.find("Adjustment", { where });
  const awards = await source.find("Award", { where: { ...where, source: { not: "scores" } } });
  const ownFees = await source.find("OwnFee", { where });
  const named = byId(leagues);
  const clash = (leagueId: string, words: string): string => `${words} in ${named.get(leagueId)?.name}`;

  const clashes = [
    ...shared(series, pair, (row) => [row.leagueId, row.contestDate, row.squad]).map((row) =>
      clash(row.leagueId, `both have a series on ${row.contestDate}`),
    ),
    ...shared(adjustments, pair, (row) => [row.leagueId, row.date, nameKey(row.reason)]).map((row) =>
      clash(row.leagueId, `both have the adjustment "${row.reason}" of ${row.date}`),
    ),
    ...shared(awards, pair, (row) => [row.leagueId, row.bowledOn, row.game, row.code]).map((row) =>
      clash(row.leagueId, `both have the award ${row.name} of ${row.bowledOn}`),
    ),
    ...shared(ownFees, pair, (row) => [row.leagueId]).map((row) => clash(row.leagueId, "both have a fee of their own")),
  ];
  for (const { id } of leagues) {
    const [weeks, teams] = [await scheduleOf(source, id), byId(await teamsOf(source, id))];
    for (const { teamId, date, stated } of (await lineupsIn(source, id)).values())
      if (stated.positions.some((game) => pair.every((bowlerId) => game.includes(bowlerId))))
        clashes.push(clash(id, `both have a position for ${teams.get(teamId)?.name} on ${date}`));
    if (pair.every((bowlerId) => isScheduled(weeks, memberId(id, bowlerId))))
      clashes.push(clash(id, "both have singles matches on the schedule"));
  }
  return clashes;
}
