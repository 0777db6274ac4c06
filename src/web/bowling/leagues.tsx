import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { allItems, answerOf, api } from "../ui/api.ts";
import { NeedsKey } from "../ui/caller.tsx";
import { Field, Form } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { HandicapFields, handicapIn } from "./settings.tsx";

export function Leagues(): VNode {
  const { route } = useLocation();
  const leagues = useLoad(() => allItems((query) => api.GET("/v1/leagues", { params: { query } })), []);
  return (
    <Page title="Bowling leagues">
      <Loaded from={leagues}>
        {(rows) => (
          <Table
            caption="Leagues"
            rows={rows.toReversed()}
            empty="There are no leagues yet."
            columns={{
              League: ({ id, name }) => <a href={`/leagues/${id}`}>{name}</a>,
              Handicap: ({ handicap }) => (handicap ? `${handicap.percent}% of ${handicap.base}` : "Scratch"),
            }}
          />
        )}
      </Loaded>
      <NeedsKey of="admin" to="set up a league">
        <Card title="Set up a league">
          <Form
            submit="Create league"
            onSubmit={async (form) => {
              const { id } = await answerOf(
                api.POST("/v1/leagues", {
                  body: { name: form.text("name"), teamSize: form.number("teamSize"), handicap: handicapIn(form) },
                }),
              );
              route(`/leagues/${id}/import`);
            }}
          >
            <Field label="Name" name="name" required />
            <Field label="Bowlers per team" name="teamSize" type="number" defaultValue="4" />
            <HandicapFields handicap={{ base: 220, percent: 80 }} />
          </Form>
        </Card>
      </NeedsKey>
    </Page>
  );
}
