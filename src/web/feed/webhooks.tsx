import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Copy } from "../ui/copy.tsx";
import { Action } from "../ui/forms/action.tsx";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { Form } from "../ui/forms/form.tsx";
import { ADMIN_TABS, Card, Page } from "../ui/page.tsx";
import { allItems, answerOf, api, at, deviceClient, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useIsAdmin } from "../ui/server/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { dateAndTime } from "../ui/words.ts";
import { AddressField, FORMAT_NAMES, loadPlaces, NewWebhook, TOPICS } from "./new-webhook.tsx";

type Webhook = Schemas["Webhook"];

const AGAIN_MS = 5000;
/** A receiver may take 15 seconds, and a second try would send a second message. */
const patientApi = deviceClient(30_000, 0);

const PAUSES: Record<NonNullable<Webhook["pausedBy"]>, string> = {
  admin: "Paused.",
  failures: "Paused, since every attempt has failed for over a day.",
  gone: "Paused, since the receiver says that this address no longer exists.",
};

const loadWebhooks = () => allItems((query) => api.GET("/v1/webhooks", { params: { query } }));

export function WebhookWarning(): VNode | null {
  const isStopped = useLoad(loadWebhooks).data?.some(({ pausedBy }) => pausedBy && pausedBy !== "admin");
  return isStopped ? (
    <p class="notice bad" role="alert">
      A webhook has stopped working. <a href="/webhooks">See why</a>.
    </p>
  ) : null;
}

function Standing({ webhook: { pausedBy, failingSince, nextAttemptAt } }: { webhook: Webhook }): VNode | null {
  if (pausedBy)
    return (
      <p class={pausedBy === "admin" ? "notice warn" : "notice bad"}>
        {PAUSES[pausedBy]} Resuming sends what it has missed, from up to 30 days back.
      </p>
    );
  return failingSince ? (
    <p class="notice warn">
      Failing since {dateAndTime(failingSince)}.{" "}
      {nextAttemptAt && `The next attempt is at ${dateAndTime(nextAttemptAt)}.`}
    </p>
  ) : null;
}

function describe({ types, leagueId, tournamentId, board }: Webhook, places: Map<string, string>): string {
  const topic =
    types && (Object.keys(TOPICS).find((name) => String(TOPICS[name]) === String(types)) ?? types.join(", "));
  const from = Object.entries({ leagueId, tournamentId, board }).flatMap(([field, id]) =>
    id ? (places.get(`${field} ${id}`) ?? "something that was deleted") : [],
  );
  return `${topic ?? "All news"}, from ${from.join(" and ") || "everywhere"}.`;
}

interface CardProps {
  webhook: Webhook;
  places: Map<string, string>;
  secret: string | undefined;
  onSecret(webhook: Schemas["WebhookWithSecret"]): void;
}

function WebhookCard({ webhook, places, secret, onSecret }: CardProps): VNode {
  const { id, url, format, paused, failingSince } = webhook;
  const deliveries = useLoad(() => answerOf(api.GET("/v1/webhooks/{id}/deliveries", at(id, { limit: 10 }))), [], {
    everyMs: AGAIN_MS,
  });
  const change = (body: Schemas["WebhookChanges"]) => answerOf(api.PATCH("/v1/webhooks/{id}", { ...at(id), body }));
  const resend = (deliveryId: string) =>
    answerOf(
      patientApi.POST("/v1/webhooks/{id}/deliveries/{deliveryId}/resend", { params: { path: { id, deliveryId } } }),
    );
  const { host, pathname } = new URL(url);
  // Whoever has the whole address of a Discord or Slack webhook can post there.
  const address = format === "standard" ? host + pathname : `${host}/…${url.slice(-4)}`;
  return (
    <Card title={FORMAT_NAMES[format]}>
      <p class="address">
        <code>{address}</code>
      </p>
      <p>{describe(webhook, places)}</p>
      <Standing webhook={webhook} />
      {secret && format === "standard" && (
        <p class="notice row address" role="status">
          Its secret, for checking signatures, is shown only now: <code>{secret}</code>{" "}
          <Copy key={secret} text={secret} />
        </p>
      )}
      <div class="row">
        <Action primary run={() => answerOf(patientApi.POST("/v1/webhooks/{id}/test", at(id)))}>
          Send a test
        </Action>
        <Action run={() => change({ paused: !paused })}>{paused ? "Resume" : "Pause"}</Action>
        {failingSince && !paused && <Action run={() => change({ paused: false })}>Try again now</Action>}
        {format === "standard" && (
          <Action
            confirm="Replace the secret? The present one stops working in 24 hours."
            run={() => answerOf(api.POST("/v1/webhooks/{id}/secret", at(id))).then(onSecret)}
          >
            Replace secret
          </Action>
        )}
        <Action
          confirm={`Delete the webhook to ${address}? Nothing more is sent there.`}
          run={() => answerOf(api.DELETE("/v1/webhooks/{id}", at(id)))}
        >
          Delete
        </Action>
      </div>
      <Disclosure title="Change the address">
        <Form submit="Save address" subject={id} onSubmit={(form) => change({ url: form.text("url") })} noDraft>
          <AddressField label="New address" />
        </Form>
      </Disclosure>
      <Loaded from={deliveries}>
        {({ items }) => (
          <Table
            caption={`Last deliveries to ${address}`}
            rows={items}
            empty="Nothing has been sent yet."
            columns={{
              When: ({ at: when }) => dateAndTime(when),
              What: ({ type, text }) => text ?? type,
              Outcome: ({ error, status }) => (error ? `Failed. ${error}` : `Delivered (${status})`),
              Actions: (delivery) => <Action run={() => resend(delivery.id)}>Send again</Action>,
            }}
          />
        )}
      </Loaded>
    </Card>
  );
}

function WebhookList(): VNode {
  const webhooks = useLoad(loadWebhooks, [], { everyMs: AGAIN_MS });
  const places = useLoad(loadPlaces).data ?? new Map<string, string>();
  const [secrets, setSecrets] = useState<Record<string, string>>({});
  const onSecret = ({ id, secret }: Schemas["WebhookWithSecret"]): void =>
    setSecrets((known) => ({ ...known, [id]: secret }));
  return (
    <Loaded from={webhooks}>
      {(all) => (
        <>
          <NewWebhook places={places} taken={all.map(({ url }) => url)} onAdded={onSecret} />
          {[...all].reverse().map((webhook) => (
            <WebhookCard key={webhook.id} {...{ webhook, places, onSecret }} secret={secrets[webhook.id]} />
          ))}
        </>
      )}
    </Loaded>
  );
}

export const Webhooks = (): VNode => (
  <Page title="Webhooks" tabs={ADMIN_TABS} help="admin">
    <Restricted allowed={useIsAdmin()} to="manage webhooks">
      <WebhookList />
    </Restricted>
  </Page>
);
