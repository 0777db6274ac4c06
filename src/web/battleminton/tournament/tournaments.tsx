import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { FORMATS } from "../../../battleminton/rules/tournament/formats.ts";
import { refereesAt } from "../../../identity/rules/reach.ts";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../../ui/page.tsx";
import { allItems, answerOf, api } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { SignIn } from "../../ui/sign-in.tsx";
import { Table } from "../../ui/table.tsx";
import { capitalised, longDate } from "../../ui/words.ts";
import { DrawForm } from "./draw-form.tsx";
import { PlanFields, planIn } from "./planned.tsx";
import { loadPlanned } from "./sign-ups.ts";

function PlanForm(): VNode {
  const { route } = useLocation();
  const plan = async (form: FormValues): Promise<void> =>
    route(`/planned/${(await answerOf(api.POST("/v1/planned-tournaments", { body: planIn(form) }))).id}`);
  return (
    <Form submit="Get a sign-up link" onSubmit={plan}>
      <PlanFields />
    </Form>
  );
}

export function Tournaments(): VNode {
  const caller = useCaller();
  const mayDraw = refereesAt(caller, { tournamentId: null });
  const loading = useLoad(() =>
    Promise.all([loadPlanned(), allItems((query) => api.GET("/v1/tournaments", { params: { query } }))]),
  );
  return (
    <Page title="Battleminton" help="tournament" tabs={BATTLEMINTON_TABS}>
      <Loaded from={loading}>
        {([planned, drawn]) => (
          <>
            <Table
              caption="Coming up"
              rows={planned}
              columns={{
                Name: ({ id, name }) => <a href={`/planned/${id}`}>{name}</a>,
                Date: ({ date }) => longDate(date),
                Event: ({ event }) => capitalised(event),
              }}
            />
            <Table
              caption="Tournaments"
              rows={drawn.toReversed()}
              empty={planned.length > 0 || mayDraw ? undefined : "There are no tournaments yet."}
              columns={{
                Name: ({ id, name }) => <a href={`/tournaments/${id}`}>{name}</a>,
                Date: ({ date, createdAt }) => longDate(date ?? createdAt),
                Format: ({ event, format }) => `${capitalised(event)}, ${FORMATS[format].name.toLowerCase()}`,
                "#Players": ({ players }) => players.length,
                Winner: ({ winner, status }) => winner ?? (status === "live" ? "Being played" : "None"),
              }}
            />
          </>
        )}
      </Loaded>
      {!caller && <SignIn to="run a tournament" />}
      {mayDraw && (
        <>
          <Card title="Let players sign up, and draw on the day">
            <PlanForm />
          </Card>
          <Card title="Or draw now, if you know who plays">
            <DrawForm />
          </Card>
        </>
      )}
    </Page>
  );
}
