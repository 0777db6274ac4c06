import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { allItems, answerOf, api, type Schemas } from "../ui/api.ts";
import { NeedsKey } from "../ui/caller.tsx";
import { Choice, Field, Form } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { capitalised } from "../ui/words.ts";
import { EVENT_OPTIONS, type EventId } from "./events.ts";

const REFRESH_MS = 5000;

export function Battles(): VNode {
  const { route } = useLocation();
  const [status, setStatus] = useState<Schemas["Battle"]["status"]>("live");
  const battles = useLoad(
    () => allItems((page) => api.GET("/v1/battles", { params: { query: { ...page, status } } })),
    [status],
  );
  useEffect(() => {
    const timer = status === "live" ? setInterval(battles.reload, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [status]);

  return (
    <Page title="Battleminton" tabs={BATTLEMINTON_TABS}>
      <div class="fields">
        <Choice
          label="Show"
          value={status}
          onChoose={(chosen) => setStatus(chosen as typeof status)}
          options={{ live: "Live now", finished: "Finished" }}
        />
      </div>
      <Loaded from={battles}>
        {(rows) => (
          <Table
            caption={`${capitalised(status)} battles`}
            rows={rows.toReversed()}
            empty={`No battle is ${status}.`}
            columns={{
              Battle: ({ id, summary }) => <a href={`/battles/${id}`}>{summary}</a>,
              Event: ({ event }) => capitalised(event),
              Open: ({ id }) => (
                <span class="row">
                  <a href={`/battles/${id}/pad`}>Referee pad</a>
                  <a href={`/battles/${id}`}>Scoreboard</a>
                  <a href={`/battles/${id}/overlay`}>Overlay</a>
                </span>
              ),
            }}
          />
        )}
      </Loaded>
      <NeedsKey of="referee" to="start a battle">
        <Card title="Start a battle">
          <Form
            submit="Start battle"
            onSubmit={async (form) => {
              const body = {
                west: form.text("west"),
                east: form.text("east"),
                event: form.text("event") as EventId,
                playTo: form.number("playTo"),
              };
              route(`/battles/${(await answerOf(api.POST("/v1/battles", { body }))).id}/pad`);
            }}
          >
            <Field label="West" name="west" required />
            <Field label="East" name="east" required />
            <Choice label="Event" name="event" options={EVENT_OPTIONS} />
            <Field label="Play to (optional)" name="playTo" type="number" min="1" />
          </Form>
        </Card>
      </NeedsKey>
    </Page>
  );
}
