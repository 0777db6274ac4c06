import type { VNode } from "preact";
import { FORMATS } from "../../../battleminton/rules/tournament/formats.ts";
import { refereesAt } from "../../../identity/rules/reach.ts";
import { allItems, api } from "../../ui/api.ts";
import { Loaded, useLoad } from "../../ui/loading.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../../ui/page.tsx";
import { useCaller } from "../../ui/session.ts";
import { SignIn } from "../../ui/sign-in.tsx";
import { Table } from "../../ui/table.tsx";
import { capitalised } from "../../ui/words.ts";
import { DrawForm } from "./draw-form.tsx";

export function Tournaments(): VNode {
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
              Format: ({ event, format }) => `${capitalised(event)}, ${FORMATS[format].name.toLowerCase()}`,
              "#Players": ({ players }) => players.length,
              Winner: ({ winner, status }) => winner ?? (status === "live" ? "Under way" : "None"),
            }}
          />
        )}
      </Loaded>
      {!caller && <SignIn to="draw a tournament" />}
      {refereesAt(caller, { tournamentId: null }) && (
        <Card title="Draw a tournament">
          <DrawForm />
        </Card>
      )}
    </Page>
  );
}
