import Type from "typebox";
import { listOf, PAGING, pageOf } from "../../platform/http/paging.ts";
import { Id } from "../../platform/http/schemas.ts";
import type { BowlingApi } from "../change/api.ts";
import { EDIT } from "../change/api.ts";
import { ownsLeague } from "../guards.ts";
import { seasonFor, viewerOf } from "../privacy.ts";
import { REPORT } from "../report.ts";
import { publicLineup } from "../rules/season/public-view.ts";
import { questionsIn } from "../rules/season/questions.ts";
import { WeekNumber } from "../schedule/schedule.schemas.ts";
import { loadSeason } from "../store/season.ts";
import { changeLineup, lineupAt } from "./lineups.ts";
import { ChangedMatch, ExplainedMatch, LineupChanges, Question } from "./matches.schemas.ts";
import { matchesOfWeek, matchOf } from "./matches.ts";

const params = { week: WeekNumber };

export function matchRoutes(api: BowlingApi): void {
  api.read(
    "GET /leagues/:id/weeks/:week/matches",
    {
      id: "listWeekMatches",
      summary: "List a week's matches, bowled or not, with their reasons",
      ...REPORT,
      params,
      query: PAGING,
      answer: listOf(ExplainedMatch),
    },
    async (source, input) => pageOf(matchesOfWeek(await seasonFor(source, input), input.params.week), input.query),
  );

  api.resource(
    "GET /leagues/:id/weeks/:week/matches/:teamId",
    {
      id: "getTeamMatch",
      summary: "Get a team's match, with the reason for every figure",
      access: "public",
      heavy: true,
      params,
      query: { opponentId: Type.Optional({ ...Id, description: "For a roll-off, where a team may have several." }) },
      async tagOf(source, { caller, params: { id, week, teamId } }) {
        const { stated } = await lineupAt(source, { id, week: Number(week), teamId });
        return (await viewerOf(source, caller, id)).runsLeague ? stated : publicLineup(stated, true);
      },
      answer: ExplainedMatch,
    },
    async (source, { caller, params, query }) =>
      matchOf(await seasonFor(source, { caller, params }), params.week, params.teamId, query.opponentId),
  );

  api.write(
    "PATCH /leagues/:id/weeks/:week/matches/:teamId",
    {
      id: "changeLineup",
      summary: "Set a team's lineup or absentees, declare its forfeit, or override its points",
      description: "An override sets this team's points only. Its opponents' stay until they are set too.",
      ...EDIT,
      guard: ownsLeague,
      params,
      body: LineupChanges,
      answer: ChangedMatch,
    },
    async (write, { caller, params: match, body }) => {
      await changeLineup(write, caller, match, body);
      return matchOf(await loadSeason(write.uncached, match.id), match.week, match.teamId);
    },
  );

  api.read(
    "GET /leagues/:id/questions",
    {
      id: "listQuestions",
      summary: "List the series that count in no match",
      ...REPORT,
      query: PAGING,
      answer: listOf(Question),
    },
    async (source, input) => pageOf(questionsIn(await seasonFor(source, input)), input.query),
  );
}
