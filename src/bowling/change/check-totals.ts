// Refuses a write that leaves a bowler or a team with totals that can't be bowled.
import type { Source, Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { IMPOSSIBLE_TOTALS } from "../problems.ts";
import { PERFECT_GAME } from "../rules/scoring/series.ts";
import { impossibleTotals } from "../rules/season/carried.ts";
import { matchResults } from "../rules/season/matches.ts";
import { partStandings } from "../rules/season/standings.ts";
import { adjustedMembers } from "../store/adjustments.ts";
import { loadSeason } from "../store/season.ts";

const refusal = (name: string | undefined, totals: string): Problem =>
  new Problem(
    IMPOSSIBLE_TOTALS,
    `${name} would have ${totals}, so nothing was saved. Check the figures, or correct their adjustments first.`,
  );

const faultsOf = async (source: Source, bowlerIds: string[]) =>
  (await adjustedMembers(source, bowlerIds, () => true)).flatMap(({ id, adjustments, nights }) => {
    const totals = impossibleTotals(adjustments, nights);
    return totals ? [{ id, adjustments, totals }] : [];
  });

/** Totals that were already impossible are allowed to stay, as long as no adjustment is added to them. */
async function checkBowlers(write: Write): Promise<void> {
  const edits = [...write.changesTo("Series"), ...write.changesTo("Adjustment")];
  const bowlerIds = [
    ...new Set(edits.flatMap(({ before, after }) => [before?.bowlerId ?? [], after?.bowlerId ?? []].flat())),
  ];
  const faults = bowlerIds.length > 0 ? await faultsOf(write.uncached, bowlerIds) : [];
  if (faults.length === 0) return;
  const known = new Map(
    (await faultsOf(write.before, bowlerIds)).map(({ id, adjustments }) => [id, adjustments.length]),
  );
  const fault = faults.find(({ id, adjustments }) => adjustments.length > (known.get(id) ?? 0));
  if (fault) throw refusal((await write.get("Bowler", fault.adjustments[0]?.bowlerId ?? ""))?.name, fault.totals);
}

async function checkTeams(write: Write): Promise<void> {
  const takings = write.changesTo("Adjustment").flatMap(({ after }) => (after?.teamId && after.pins < 0 ? after : []));
  for (const leagueId of new Set(takings.map((each) => each.leagueId))) {
    const season = await loadSeason(write.uncached, leagueId);
    // As for a bowler, a small correction may come before the scores.
    const team = partStandings(season, matchResults(season), null).find(
      ({ teamId, scratchPins }) => scratchPins < -PERFECT_GAME && takings.some((each) => each.teamId === teamId),
    );
    if (team) throw refusal(season.teams.find(({ id }) => id === team.teamId)?.name, `${team.scratchPins} pins`);
  }
}

export async function checkTotals(write: Write): Promise<void> {
  await checkBowlers(write);
  await checkTeams(write);
}
