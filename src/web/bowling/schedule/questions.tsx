import type { VNode } from "preact";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { matchPath } from "../league.ts";

type Question = Schemas["Question"];

/** More than this many are folded away, so that the schedule stays in sight. */
const FEW = 5;

function AnswerLink({
  leagueId,
  question: { cause, date, week, teamId },
}: {
  leagueId: string;
  question: Question;
}): VNode {
  if ((cause === "noPlace" || cause === "waiting") && week && teamId)
    return <a href={matchPath(leagueId, week, [{ teamId }])}>Open the match</a>;
  if (cause === "noMatch") return <a href={`/leagues/${leagueId}/schedule/${week}`}>Open week {week}</a>;
  return <a href={`/leagues/${leagueId}/scores?date=${date}`}>Open that night's scores</a>;
}

/** The series that count in no match. */
export function Questions({ leagueId }: { leagueId: string }): VNode {
  const questions = useLoad(() => allItems((page) => api.GET("/v1/leagues/{id}/questions", at(leagueId, page))));
  return (
    <Loaded from={questions}>
      {(all) =>
        all.length > 0 && (
          <details class="notice warn questions screen-only" open={all.length <= FEW}>
            <summary>{counted(all.length, "question")} for the secretary</summary>
            <ul>
              {all.map((question, index) => (
                <li key={index}>
                  {question.message.replace(question.date, longDate(question.date))}{" "}
                  <AnswerLink leagueId={leagueId} question={question} />
                </li>
              ))}
            </ul>
          </details>
        )
      }
    </Loaded>
  );
}
