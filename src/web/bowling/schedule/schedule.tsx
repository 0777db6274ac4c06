import type { VNode } from "preact";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { PrintButton } from "../../ui/print-button.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import type { TabProps } from "../league.ts";
import { loadWeeks } from "../weeks.tsx";
import { AddWeek, DeleteSchedule, Draw } from "./draw.tsx";
import { Questions } from "./questions.tsx";
import { ScheduleGrid } from "./schedule-grid.tsx";

function Drawing({ data, weeks }: { data: TabProps; weeks: Schemas["Week"][] }): VNode {
  return (
    <>
      <Draw data={data} weeks={weeks} />
      <p class="hint">
        If the centre gave you a schedule, <a href={`/leagues/${data.league.id}/import`}>import its file</a> instead.
      </p>
    </>
  );
}

export function Schedule(data: TabProps): VNode {
  const { league, isSecretary } = data;
  const loading = useLoad(() => loadWeeks(league.id));
  return (
    <Loaded from={loading}>
      {(weeks) => (
        <>
          {isSecretary && weeks.length > 0 && <Questions leagueId={league.id} />}
          {weeks.length > 0 ? (
            <>
              <p class="row spread screen-only">
                <span class="hint">
                  Choose a match for its scores, or a week for its results{isSecretary && " and to change it"}.
                </span>
                <PrintButton />
              </p>
              <ScheduleGrid data={data} weeks={weeks} />
            </>
          ) : (
            <p class="empty">There is no schedule yet, so there are no matches and no points.</p>
          )}
          {isSecretary && (
            <div class="card screen-only">
              <Disclosure
                title={weeks.length > 0 ? "Draw the schedule again" : "Draw a schedule"}
                open={weeks.length === 0}
              >
                <Drawing data={data} weeks={weeks} />
              </Disclosure>
              <Disclosure title="Add a week">
                <AddWeek data={data} weeks={weeks} />
              </Disclosure>
              {weeks.length > 0 && (
                <Disclosure title="Start again without a schedule">
                  <DeleteSchedule data={data} weeks={weeks} />
                </Disclosure>
              )}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
