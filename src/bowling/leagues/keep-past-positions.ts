// A data migration. It turns on the rule that moves bowlers up past an absent regular, in each season whose stored results
// depend on it, up to the last such match.

import type { Database } from "../../platform/database/database.ts";
import { amendRules, byLawsOf, type LeagueRules } from "../rules/season/by-laws.ts";
import { addDays } from "../rules/season/calendar.ts";
import { matchResults } from "../rules/season/matches.ts";
import { movedMatches } from "../rules/season/moved.ts";
import { WHOLE_SEASON } from "../rules/season/timeline.ts";
import { amendmentsOf, byLawsIn, withAmendments } from "../store/leagues.ts";
import { BOWLING } from "../store/scopes.ts";
import { loadSeason } from "../store/season.ts";

const withMoveUp =
  (moveUp: true | undefined) =>
  (rules: LeagueRules): LeagueRules => ({ ...rules, matchPlay: rules.matchPlay && { ...rules.matchPlay, moveUp } });

export const keepPastPositions = (database: Database): Promise<string[]> =>
  database.writeInBulk([BOWLING], async (write) => {
    for (const league of await write.find("League", { where: {} })) {
      const byLaws = byLawsIn(league);
      if (!byLaws.some(({ rules }) => rules.matchPlay)) continue;
      const season = await loadSeason(write.before, league.id);
      const movingUp = amendRules(amendmentsOf(league), WHOLE_SEASON, withMoveUp(true));
      const last = movedMatches(matchResults({ ...season, byLaws: byLawsOf(movingUp) }), matchResults(season)).at(-1);
      if (!last) continue;
      const from = addDays(last.date, 1);
      // Match play may have been turned off and on again since, so each later stretch is amended.
      const dates = [from, ...byLaws.flatMap((each) => (each.from && each.from > from ? each.from : []))];
      const amendments = dates.reduce(
        (all, date) => amendRules(all, { from: date, isWholeSeason: false }, withMoveUp(undefined)),
        movingUp,
      );
      write.put("League", withAmendments(league, amendments));
    }
    return [];
  });
