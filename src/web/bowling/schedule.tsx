import type { VNode } from "preact";
import { Action } from "../ui/action.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { isSame, readToEdit } from "../ui/edits.ts";
import { Refusal } from "../ui/errors.ts";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { type Columns, Table } from "../ui/table.tsx";
import { longDate, today } from "../ui/words.ts";
import { type TabProps, teamNameOf } from "./league.ts";

type Week = Schemas["Week"];

const SCHEDULE = "/v1/leagues/{id}/schedule";

async function unlessChanged(id: string, seen: Week[]) {
  const [, ifUnchanged] = await readToEdit(SCHEDULE, { id });
  if (!isSame(await allItems((page) => api.GET(SCHEDULE, at(id, page))), seen))
    throw new Refusal("Someone else has changed the schedule meanwhile. This is theirs.");
  return ifUnchanged;
}

export function Schedule(data: TabProps): VNode {
  const { league, nights, isSecretary } = data;
  const schedule = useLoad(() => allItems((page) => api.GET(SCHEDULE, at(league.id, page))), []);
  const columnsFor = (first: Week | undefined): Columns<Week> => ({
    "#Week": (week) => week.number,
    Date: (week) => longDate(week.date),
    ...Object.fromEntries(
      (first?.pairings ?? []).map(({ lane }, index) => [
        `Lanes ${lane}–${lane + 1}`,
        (week: Week) =>
          week.pairings[index]?.teamIds.map((id, side) => (
            <div key={id}>
              {side > 0 && "v "}
              {teamNameOf(data, id)}
            </div>
          )),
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
                    startDate: form.text("startDate"),
                    weeks: form.number("weeks") ?? 0,
                    firstLane: form.number("firstLane"),
                    skipDates: form.list("skipDates"),
                  };
                  return unlessChanged(league.id, weeks)
                    .then((ifUnchanged) => answerOf(api.PUT(SCHEDULE, { ...ifUnchanged, body })))
                    .finally(schedule.reload);
                }}
              >
                <Field label="First night" name="startDate" type="date" initial={nights[0]?.date ?? today()} required />
                <Field label="Weeks" name="weeks" type="number" initial="30" required />
                <Field label="First lane" name="firstLane" type="number" initial="1" />
                <Field label="Nights off (YYYY-MM-DD, …)" name="skipDates" />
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
              confirm={`Delete the ${weeks.length}-week schedule of ${league.name}? Scores stay, and points follow the one that you draw next.`}
              run={() =>
                unlessChanged(league.id, weeks)
                  .then((ifUnchanged) => answerOf(api.DELETE(SCHEDULE, ifUnchanged)))
                  .finally(schedule.reload)
              }
            >
              Delete the schedule to draw another
            </Action>
          )}
        </>
      )}
    </Loaded>
  );
}
