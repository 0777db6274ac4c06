import type { VNode } from "preact";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { Choice, Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { Card } from "../ui/page.tsx";
import { allItems, answerOf, api, type Schemas } from "../ui/server/api.ts";

export const FORMAT_NAMES: Record<Schemas["WebhookFormat"], string> = {
  standard: "Your own program",
  discord: "Discord",
  slack: "Slack",
};

export const TOPICS: Record<string, Schemas["FeedType"][]> = {
  "Battleminton results": ["battle.finished", "battle.corrected", "tournament.finished"],
  "Calls to courts": ["match.called"],
  "Bowling awards and nights": ["award.earned", "award.revoked", "night.finished"],
  "Every bowling series": ["series.saved", "series.deleted", "league.updated", "league.deleted"],
  "High scores": ["board.record", "board.periodEnded"],
};

/** Each league, tournament and board, as `<field> <id>` with its name. */
export async function loadPlaces(): Promise<Map<string, string>> {
  const [leagues, tournaments, boards] = await Promise.all([
    allItems((query) => api.GET("/v1/leagues", { params: { query } })),
    allItems((query) => api.GET("/v1/tournaments", { params: { query } })),
    allItems((query) => api.GET("/v1/boards", { params: { query } })),
  ]);
  return new Map([
    ...leagues.map(({ id, name }) => [`leagueId ${id}`, `League: ${name}`] as const),
    ...tournaments.map(({ id, name }) => [`tournamentId ${id}`, `Tournament: ${name}`] as const),
    ...boards.map(({ id, name }) => [`board ${id}`, `Board: ${name}`] as const),
  ]);
}

export const AddressField = ({ label }: { label: string }): VNode => (
  <Field label={label} name="url" type="url" autocomplete="off" size={48} required />
);

export function NewWebhook({
  places,
  taken,
  onAdded,
}: {
  places: Map<string, string>;
  taken: string[];
  onAdded(webhook: Schemas["WebhookWithSecret"]): void;
}): VNode {
  async function add(form: FormValues): Promise<void> {
    const [field, id] = form.text("place").split(" ");
    const body = {
      url: form.text("url"),
      format: form.optional("format") as Schemas["WebhookFormat"] | undefined,
      types: TOPICS[form.text("types")],
      ...(field && { [field]: id }),
    };
    if (
      taken.includes(body.url) &&
      !confirm("That address has a webhook already, so it may get news twice. Add another?")
    )
      return;
    onAdded(await answerOf(api.POST("/v1/webhooks", { body })));
  }
  return (
    <Card title="Add a webhook">
      <p>
        To get announcements in Discord or Slack, make a webhook there and paste its address here. In Discord that is
        under the channel's settings, Integrations. In Slack it is an app's Incoming Webhooks.
      </p>
      {/* The address is a secret, so no draft of it is kept. */}
      <Form submit="Add webhook" onSubmit={add} noDraft>
        <AddressField label="Address" />
        <Choice
          label="What to send"
          name="types"
          options={[["", "All news"], ...Object.keys(TOPICS).map((topic) => [topic, topic])]}
        />
        <Choice label="From" name="place" options={[["", "Everywhere"], ...places]} />
        <Disclosure title="Format">
          <Choice label="Written for" name="format" options={{ "": "Whatever the address is", ...FORMAT_NAMES }} />
        </Disclosure>
      </Form>
    </Card>
  );
}
