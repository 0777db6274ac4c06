// Lets the secretary say that a night is over, so that its unfinished matches count as they stand.
import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { readToEdit } from "../../ui/forms/edits.ts";
import { api, type Schemas } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { useLoad } from "../../ui/server/loading.tsx";
import { counted, today } from "../../ui/words.ts";
import type { LeagueData } from "../league.ts";
import { saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { loadWeeks } from "../weeks.tsx";

const WEEK = "/v1/leagues/{id}/weeks/{week}";

type Match = Schemas["ExplainedMatch"];

const hasScores = ({ teams }: Match): boolean =>
  teams.some(({ bowlers }) => bowlers.some(({ scores }) => scores.length > 0));

/** `matches` are of one night. */
export function NightOver({ data, matches }: { data: LeagueData; matches: Match[] }): VNode | false {
  const { id, onBye } = data.league;
  const date = matches[0]?.date ?? "";
  const weeks = useLoad(async () => (await loadWeeks(id)).filter((week) => week.date === date), [date]);
  const waiting = matches.filter(
    (match) =>
      !match.hasTakenPlace &&
      !match.isCarried &&
      !match.postponedTo &&
      hasScores(match) &&
      (match.teams.length > 1 || onBye !== "none"),
  );
  async function say(isOver: boolean): Promise<void> {
    for (const { number } of weeks.data ?? []) {
      const [current, ifUnchanged] = await readToEdit(WEEK, { id, week: number });
      if (current.date !== date)
        throw new Refusal("Someone else has changed the schedule meanwhile. Reload this page.");
      await saveWithConfirmation(data, (query) =>
        api.PATCH(WEEK, { ...withQuery(ifUnchanged, query), body: { isOver } }),
      );
    }
  }
  if (weeks.data?.some(({ isOver }) => isOver))
    return (
      <div class="row screen-only">
        <span class="hint">You have said that this night is over, so its matches count as they stand.</span>
        <Action run={() => say(false)}>It is not over</Action>
      </div>
    );
  return (
    waiting.length > 0 &&
    date <= today() && (
      <div class="row screen-only">
        <span>{counted(waiting.length, "match is", "matches are")} not finished, and so not in the standings.</span>
        <Action
          confirm="Count this night's matches as they stand? A game that a team has not bowled is then forfeited."
          run={() => say(true)}
        >
          The night is over
        </Action>
      </div>
    )
  );
}
