// A new league's checklist, from its teams to its first printed sheet.

import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted, longDate } from "../../ui/words.ts";
import type { LeagueData, TabProps } from "../league.ts";
import { latestNight } from "../league.ts";
import { wasPrinted } from "../print/printed.ts";
import { Draw } from "../schedule/draw.tsx";
import { loadWeeks } from "../weeks.tsx";
import { TypeTeams } from "./type-teams.tsx";

const hasScores = ({ nights }: LeagueData): boolean => nights.some(({ series }) => series > 0);

/** Above the standings, until the league has its first scores. */
export const SetUpReminder = (data: LeagueData): VNode | false =>
  !hasScores(data) &&
  !latestNight(data) && (
    <p class="notice row screen-only">
      This league has no scores yet.
      <a class="button primary" href={`/leagues/${data.league.id}/setup`}>
        Go on setting it up
      </a>
    </p>
  );

interface Step {
  title: string;
  /** What has been done, once it is. */
  done: string | false;
  work?: VNode;
}

function stepsOf(data: TabProps, weeks: Schemas["Week"][]): Step[] {
  const { league, teams, members } = data;
  const link = (path: string, label: string): VNode => (
    <a class="button primary" href={`/leagues/${league.id}/${path}`}>
      {label}
    </a>
  );
  return [
    {
      title: "Teams and bowlers",
      done: members.length > 0 && `${counted(teams.length, "team")} and ${counted(members.length, "bowler")}`,
      work: league.teamSize === 1 ? link("roster", "Add the bowlers") : <TypeTeams {...data} />,
    },
    {
      title: "Schedule",
      done: weeks[0]
        ? `${counted(weeks.length, "week")} from ${longDate(weeks[0].date)}`
        : hasScores(data) && "None, so there are no match points",
      work: <Draw data={data} weeks={weeks} />,
    },
    { title: "First scores", done: hasScores(data) && "Typed", work: link("scores", "Type the first scores") },
    {
      title: "Weekly sheet",
      done: wasPrinted(league.id).get() && "Printed",
      work: link("sheet", "Open the weekly sheet"),
    },
  ];
}

export function SetUp(data: TabProps): VNode {
  const loading = useLoad(() => loadWeeks(data.league.id));
  return (
    <Loaded from={loading}>
      {(weeks) => {
        const steps = stepsOf(data, weeks);
        const next = steps.find(({ done }) => !done);
        return (
          <>
            <h2>{next ? "Four steps to your first sheet" : "Your league is set up"}</h2>
            <ol class="checklist">
              {steps.map((step) => (
                <li
                  key={step.title}
                  class={step.done ? "card done" : "card"}
                  aria-current={step === next ? "step" : undefined}
                >
                  <h3>
                    {step.title} {step.done && <span class="hint">Done: {step.done}</span>}
                  </h3>
                  {step === next && <div>{step.work}</div>}
                </li>
              ))}
            </ol>
          </>
        );
      }}
    </Loaded>
  );
}
