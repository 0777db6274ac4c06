import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { courtName } from "../../identity/rules/courts.ts";
import { refereesAt } from "../../identity/rules/reach.ts";
import { Choice, Field } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
import { chosenOf, usePlace } from "../ui/place.tsx";
import { allItems, answerOf, api, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { SignIn } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { capitalised } from "../ui/words.ts";
import { TimeLimitField, timeLimitIn } from "./clock.tsx";
import { describeResult, EVENT_OPTIONS, type EventId } from "./events.ts";
import { Outbox } from "./pad/outbox.tsx";

const REFRESH_MS = 5000;
const STATUSES = { live: "Live now", finished: "Finished" };

export function Battles(): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const [place, go] = usePlace();
  const status = chosenOf(STATUSES, place.show);
  const battles = useLoad(
    () => allItems((page) => api.GET("/v1/battles", { params: { query: { ...page, status } } })),
    [status],
    { everyMs: status === "live" && REFRESH_MS },
  );
  return (
    <Page title="Battleminton" help="refereeing" tabs={BATTLEMINTON_TABS}>
      <Outbox />
      <div class="fields">
        <Choice label="Show" value={status} onChoose={(chosen) => go({ show: chosen })} options={STATUSES} />
      </div>
      <Loaded from={battles}>
        {(rows) => (
          <Table
            caption={`${capitalised(status)} battles`}
            rows={rows.toReversed()}
            empty={`No battle is ${status}.`}
            columns={{
              Battle: ({ id, summary }) => <a href={`/battles/${id}`}>{summary}</a>,
              ...(status === "finished" && { Result: (battle: Schemas["Battle"]) => describeResult(battle) }),
              Event: ({ event, court, set }) =>
                [capitalised(event), court && courtName(court), set && `set ${set.number}`].filter(Boolean).join(", "),
              Actions: ({ id, ...battle }) => (
                <span class="row">
                  {(!caller || refereesAt(caller, battle)) && <a href={`/battles/${id}/pad`}>Referee pad</a>}
                  {refereesAt(caller, battle) && <a href={`/battles/${id}/log`}>Log</a>}
                  <a href={`/battles/${id}`}>Scoreboard</a>
                  <a href={`/battles/${id}/overlay`}>Overlay</a>
                </span>
              ),
            }}
          />
        )}
      </Loaded>
      {!caller && <SignIn to="start a battle" />}
      {refereesAt(caller, { tournamentId: null, court: caller?.court }) && (
        <Card title="Start a battle">
          <Form
            submit="Start battle"
            onSubmit={async (form) => {
              const body = {
                west: form.text("west"),
                east: form.text("east"),
                event: form.text("event") as EventId,
                playTo: form.number("playTo"),
                timeLimitSeconds: timeLimitIn(form),
                court: form.optional("court"),
              };
              route(`/battles/${(await answerOf(api.POST("/v1/battles", { body }))).id}/pad`);
            }}
          >
            <Field label="West" name="west" required />
            <Field label="East" name="east" required />
            <Choice label="Event" name="event" options={EVENT_OPTIONS} />
            <Field label="Play to (optional)" name="playTo" type="number" min="1" placeholder="No limit" />
            <TimeLimitField />
            {!caller?.court && <Field label="Court (optional)" name="court" />}
          </Form>
        </Card>
      )}
    </Page>
  );
}
