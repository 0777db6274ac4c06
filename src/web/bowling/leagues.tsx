import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { allItems, answerOf, api } from "../ui/api.ts";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card, Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { SignIn } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { newestSeasonOf } from "./league.ts";
import { HandicapFields, handicapIn } from "./settings.tsx";

export function Leagues(): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const leagues = useLoad(() => allItems((query) => api.GET("/v1/leagues", { params: { query } })), []);
  const own = newestSeasonOf(caller, leagues.data ?? []);
  return (
    <Page title="Bowling leagues">
      {own && (
        <p>
          <a class="button primary" href={`/leagues/${own.id}`}>
            Open your league, {own.name}
          </a>
        </p>
      )}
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
      {!caller && <SignIn to="run a league" />}
      {caller?.role === "admin" && (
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
            <Field label="Bowlers per team" name="teamSize" type="number" initial="4" />
            <HandicapFields handicap={{ base: 220, percent: 80 }} />
          </Form>
        </Card>
      )}
    </Page>
  );
}
