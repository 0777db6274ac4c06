// A tournament before its draw: players sign up, and the organiser ticks who came and draws it.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { patch } from "../../ui/forms/edits.ts";
import { Choice, Field, focusField } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { useHash } from "../../ui/hash.ts";
import { Card, Page } from "../../ui/page.tsx";
import { PrintButton } from "../../ui/print-button.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { answerOf, api, at, problemIn } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { usePublicUrl } from "../../ui/server/site.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { Table } from "../../ui/table.tsx";
import { capitalised, longDate, today } from "../../ui/words.ts";
import type { EventId } from "../events.ts";
import { EVENT_OPTIONS } from "../events.ts";
import { DrawForm } from "./draw-form.tsx";
import { loadSignUps } from "./sign-ups.ts";

type Planned = Schemas["PlannedTournament"];
type SignUp = Schemas["SignUp"];

const PLANNED = "/v1/planned-tournaments/{id}";
const SIGN_UP = "/v1/planned-tournaments/{id}/sign-ups/{signUpId}";
const AGAIN_MS = 5000;

export const PlanFields = ({ of }: { of?: Planned }): VNode => (
  <>
    <Field label="Tournament name" name="name" initial={of?.name} required />
    <Field label="Date" name="date" type="date" initial={of?.date ?? today()} required />
    <Choice label="Event to play" name="event" options={EVENT_OPTIONS} initial={of?.event} />
  </>
);

export const planIn = (form: FormValues): Schemas["NewPlannedTournament"] => ({
  name: form.text("name"),
  date: form.text("date"),
  event: form.text("event") as EventId,
});

const signUp = (id: string, name: string, code?: string): Promise<SignUp> =>
  answerOf(api.POST("/v1/planned-tournaments/{id}/sign-ups", { ...at(id), body: { name, code } }));

const tick = (id: string, signUpId: string, isPresent: boolean): Promise<unknown> =>
  answerOf(api.PATCH(SIGN_UP, { params: { path: { id, signUpId } }, body: { isPresent } }));

function ForPlayers({ planned: { id, isOpen }, signUps }: { planned: Planned; signUps: SignUp[] }): VNode {
  // What follows the # is sent to no server, so the code is in no log.
  const code = useHash();
  return (
    <>
      {isOpen && code ? (
        <Card title="Sign up">
          <Form
            submit="Sign up"
            onSubmit={async (form) =>
              `${(await signUp(id, form.text("name"), code)).name} is signed up. Tell the organiser when you arrive.`
            }
          >
            <Field label="Your name, which everyone can see" name="name" autocomplete="name" required />
          </Form>
        </Card>
      ) : (
        <p class="notice">
          {isOpen ? "To sign up, ask the organiser for the link or QR code." : "Signing up has closed."}
        </p>
      )}
      <Table
        caption={`${signUps.length} signed up`}
        rows={signUps}
        empty="Nobody has signed up yet."
        columns={{ Player: ({ name }) => name }}
      />
    </>
  );
}

function WhoCame({ id, signUps }: { id: string; signUps: SignUp[] }): VNode {
  const missing = signUps.filter(({ isPresent }) => !isPresent);
  async function addWalkIn(form: FormValues): Promise<string> {
    const { id: signUpId, name } = await signUp(id, form.text("name"));
    await tick(id, signUpId, true);
    focusField("name");
    return `${name} is added.`;
  }
  return (
    <Card title={`2. Tick who came (${signUps.length - missing.length} of ${signUps.length})`}>
      <ul class="who-came">
        {signUps.map(({ id: signUpId, name, isPresent }) => (
          <li key={signUpId}>
            <Action pressed={isPresent} label={`${name} came`} run={() => tick(id, signUpId, !isPresent)}>
              {isPresent ? "☑" : "☐"} {name}
            </Action>
            <Action
              label={`Take ${name} off the list`}
              confirm={`Take ${name} off the list?`}
              run={() => answerOf(api.DELETE(SIGN_UP, { params: { path: { id, signUpId } } }))}
            >
              ✕
            </Action>
          </li>
        ))}
      </ul>
      {missing.length > 1 && (
        <p>
          <Action run={() => Promise.all(missing.map((each) => tick(id, each.id, true)))}>Everyone came</Action>
        </p>
      )}
      <Form submit="Add player" onSubmit={addWalkIn}>
        <Field label="Someone who has not signed up" name="name" required />
      </Form>
    </Card>
  );
}

function ForOrganiser({ planned, signUps }: { planned: Planned; signUps: SignUp[] }): VNode {
  const { id, name, isOpen, signUpCode } = planned;
  const { route } = useLocation();
  const url = `${usePublicUrl()}/planned/${id}#${signUpCode}`;
  return (
    <div class="sign-up-poster">
      <Card title="1. Let players sign up">
        {isOpen ? (
          <ShareLink url={url} label="the page for signing up">
            <p class="screen-only">Send players this link, or print the code and pin it up. They need no account.</p>
            <p class="print-only">To sign up, scan this code with your phone.</p>
          </ShareLink>
        ) : (
          <p>Signing up has closed. You can still add players below.</p>
        )}
        <p class="row screen-only">
          {isOpen && <PrintButton />}
          <Action run={() => answerOf(api.PATCH(PLANNED, { ...at(id), body: { isOpen: !isOpen } }))}>
            {isOpen ? "Close sign-up" : "Open sign-up again"}
          </Action>
        </p>
      </Card>
      <div class="screen-only">
        <WhoCame id={id} signUps={signUps} />
        <Card title="3. Make the draw">
          <DrawForm key={planned.event} planned={planned} />
        </Card>
        <div class="card">
          <Disclosure title="Change the name or date, or call it off">
            <Form submit="Save tournament" onSubmit={(form) => patch(PLANNED, { id }, planned, planIn(form))}>
              <PlanFields of={planned} />
            </Form>
            <Action
              confirm={`Call off ${name}, and delete its list of players?`}
              run={() => answerOf(api.DELETE(PLANNED, at(id))).then(() => route("/tournaments", true))}
            >
              Call it off
            </Action>
          </Disclosure>
        </div>
      </div>
    </div>
  );
}

export function PlannedPage({ id }: { id: string }): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const loading = useLoad(() => Promise.all([answerOf(api.GET(PLANNED, at(id))), loadSignUps(id)]), [id, caller?.id], {
    everyMs: AGAIN_MS,
  });
  const isGone = problemIn(loading.error)?.status === 404;
  // Once it is drawn, the same link leads to the tournament. If it was called off, that page says it is not here.
  useEffect(() => void (isGone && route(`/tournaments/${id}`, true)), [isGone]);
  return (
    <Page title={loading.data?.[0].name ?? "Tournament"} help="tournament">
      <Loaded from={loading}>
        {([planned, signUps]) => (
          <>
            <p class="hint">
              {longDate(planned.date)}, {capitalised(planned.event)}. It is not drawn yet.
            </p>
            {planned.signUpCode ? (
              <ForOrganiser planned={planned} signUps={signUps} />
            ) : (
              <ForPlayers planned={planned} signUps={signUps} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
