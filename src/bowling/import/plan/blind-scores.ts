// Compares the numbers in marks such as a150 with the scores that the league's rules give.

import { groupBy } from "../../../platform/collections.ts";
import { answer } from "../../../platform/sheets/sheet.ts";
import { isPresent, VACANCIES } from "../../rules/season/lineups.ts";
import { fixturesIn, resultOf } from "../../rules/season/matches.ts";
import { loadSeason } from "../../store/season.ts";
import type { Job } from "./job.ts";
import type { Appearance } from "./positions.ts";

const BY_FILE = answer("The file's blind scores are right", "blindScores", "file");
const BY_RULES = answer("The league's rules are right", "blindScores", "rules");

export async function checkBlindScores(job: Job, appearances: Appearance[]): Promise<void> {
  const marked = appearances.filter(({ rowGames }) => rowGames.checksBlinds && rowGames.blindScores.some(Boolean));
  if (marked.length === 0) return;
  const rowsOf = groupBy(marked, ({ teamId, contestDate }) => `${teamId} ${contestDate}`);
  for (const fixture of fixturesIn(await loadSeason(job.write, job.league.id))) {
    const keyOf = (teamId: string): string => `${teamId} ${fixture.week.date}`;
    if (fixture.isCarried || !fixture.teamsAtMatch.some(({ teamId }) => rowsOf.has(keyOf(teamId)))) continue;
    for (const { teamId, lineups } of resultOf(fixture).teams)
      for (const row of rowsOf.get(keyOf(teamId)) ?? []) {
        const { line, rowGames, start, holder = "" } = row;
        if (fixture.squad !== null && fixture.squad !== rowGames.squad) continue;
        const [difference] = rowGames.blindScores.flatMap((pins, index) => {
          const standIns = (lineups[start + index] ?? []).filter((place) => !isPresent(place));
          const own = standIns.filter(({ bowlerId }) => bowlerId === holder);
          const places = own.length > 0 ? own : standIns;
          return pins && places[0] && !places.some(({ score }) => score === pins) ? [[pins, places[0].score]] : [];
        });
        if (!difference) continue;
        const message = `the file scores ${difference[0]} for a game that was not bowled, and the league's rules give ${difference[1]}.`;
        if (!VACANCIES.has(holder)) job.refuse(line, undefined, message, BY_FILE, BY_RULES);
        else
          job.refuse(line, undefined, `${message} If the file is right, set the vacancy score in Settings.`, BY_RULES);
      }
  }
}
