/** An export's bytes. */
export const download = async (caller, leagueId, report, format = "csv") =>
  (await caller.send("GET", `/leagues/${leagueId}/exports/${report}?format=${format}`).responseType("blob").expect(200))
    .body;

/** What an import's answer says it changed, leaving out whatever it did not. */
export function changesIn(answer) {
  const written = ({ created, updated }) => created + updated;
  const counts = {
    series: written(answer),
    weeks: written(answer.weeks),
    lineups: written(answer.lineups),
    adjustments: written(answer.adjustments),
    bowlers: answer.newBowlers.length + answer.updatedBowlers.length,
    teams: answer.newTeams.length + answer.updatedTeams.length,
    matches: answer.changes.matchCount,
    awards: answer.changes.gainedCount + answer.changes.lostCount,
  };
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count));
}
