import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { refereesAt } from "../../identity/rules/reach.ts";
import { allItems, answerOf, api, type Schemas } from "../ui/api.ts";
import { Choice, Field, Lines } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { SignIn } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { capitalised } from "../ui/words.ts";
import { EVENT_OPTIONS, type EventId } from "./events.ts";

type Format = Schemas["Tournament"]["format"];

export const FORMAT_NAMES: Record<Format, string> = {
  singleElimination: "Single elimination",
  doubleElimination: "Double elimination",
  roundRobin: "Round robin",
};

export function Tournaments(): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const tournaments = useLoad(() => allItems((query) => api.GET("/v1/tournaments", { params: { query } })), []);
  return (
    <Page title="Battleminton" tabs={BATTLEMINTON_TABS}>
      <Loaded from={tournaments}>
        {(rows) => (
          <Table
            caption="Tournaments"
            rows={rows.toReversed()}
            empty="There are no tournaments yet."
            columns={{
              Name: ({ id, name }) => <a href={`/tournaments/${id}`}>{name}</a>,
              Format: ({ event, format }) => `${capitalised(event)}, ${FORMAT_NAMES[format].toLowerCase()}`,
              "#Players": ({ players }) => players.length,
              Winner: ({ winner }) => winner ?? "Under way",
            }}
          />
        )}
      </Loaded>
      {!caller && <SignIn to="draw a tournament" />}
      {refereesAt(caller, { tournamentId: null }) && (
        <Card title="Draw a tournament">
          <Form
            submit="Draw tournament"
            onSubmit={async (form) => {
              const body = {
                name: form.text("name"),
                event: form.text("event") as EventId,
                format: form.text("format") as Format,
                playTo: form.number("playTo"),
                players: form.list("players"),
              };
              route(`/tournaments/${(await answerOf(api.POST("/v1/tournaments", { body }))).id}`);
            }}
          >
            <Field label="Name" name="name" required />
            <Choice label="Event" name="event" options={EVENT_OPTIONS} />
            <Choice label="Format" name="format" options={FORMAT_NAMES} />
            <Field label="Play to (optional)" name="playTo" type="number" min="1" />
            <Lines label="Players, one to a line, best seed first" name="players" />
          </Form>
        </Card>
      )}
    </Page>
  );
}
