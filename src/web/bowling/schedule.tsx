import type { VNode } from "preact";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { Action, Field, Form } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { type Columns, Table } from "../ui/table.tsx";
import { longDate, today } from "../ui/words.ts";
import { type TabProps, teamNameOf } from "./league.ts";

type Week = Schemas["Week"];

export function Schedule(data: TabProps): VNode {
  const { league, nights, isSecretary } = data;
  const schedule = useLoad(() => allItems((page) => api.GET("/v1/leagues/{id}/schedule", at(league.id, page))), []);
  const columnsFor = (first: Week | undefined): Columns<Week> => ({
    "#Week": (week) => week.number,
    Date: (week) => longDate(week.date),
    ...Object.fromEntries(
      (first?.pairings ?? []).map(({ lane }, index) => [
        `Lanes ${lane}–${lane + 1}`,
        (week: Week) => week.pairings[index]?.teamIds.map((id) => <div key={id}>{teamNameOf(data, id)}</div>),
      ]),
    ),
    ...(first?.byeTeamId && { Bye: (week: Week) => teamNameOf(data, week.byeTeamId) }),
  });
  return (
    <Loaded from={schedule}>
      {(weeks) => (
        <>
          {isSecretary && weeks.length === 0 && (
            <Card title="Draw a round-robin schedule">
              <Form
                submit="Draw schedule"
                onSubmit={(form) => {
                  const body = {
                    startDate: form.text("start"),
                    weeks: form.number("weeks") ?? 0,
                    firstLane: form.number("lane"),
                    skipDates: form
                      .text("skip")
                      .split(/[\s,;]+/)
                      .filter(Boolean),
                  };
                  return answerOf(api.PUT("/v1/leagues/{id}/schedule", { ...at(league.id), body })).then(
                    schedule.reload,
                  );
                }}
              >
                <Field
                  label="First night"
                  name="start"
                  type="date"
                  defaultValue={nights[0]?.date ?? today()}
                  required
                />
                <Field label="Weeks" name="weeks" type="number" defaultValue="30" required />
                <Field label="First lane" name="lane" type="number" defaultValue="1" />
                <Field label="Nights off (YYYY-MM-DD, …)" name="skip" />
              </Form>
            </Card>
          )}
          <Table
            caption="Schedule"
            rows={weeks}
            columns={columnsFor(weeks[0])}
            empty="There is no schedule yet, so there are no matches and no points."
          />
          {isSecretary && weeks.length > 0 && (
            <Action
              confirm="Delete the schedule? Scores stay, and points follow the one that you draw next."
              run={() => answerOf(api.DELETE("/v1/leagues/{id}/schedule", at(league.id))).then(schedule.reload)}
            >
              Delete the schedule to draw another
            </Action>
          )}
        </>
      )}
    </Loaded>
  );
}
