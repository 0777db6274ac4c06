import type { VNode } from "preact";
import { allItems, answerOf, api, at } from "../ui/api.ts";
import { useRole } from "../ui/caller.tsx";
import { Field, Form } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Card, Figures, Page } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { capitalised } from "../ui/words.ts";
import { Figure } from "./figure.tsx";
import { RECORD_COLUMNS } from "./rankings.tsx";

async function mergeInto(id: string, name: string): Promise<void> {
  const [duplicate] = (await answerOf(api.GET("/v1/players", { params: { query: { name } } }))).items;
  if (!duplicate) throw new Error(`There is no player called ${name}.`);
  await answerOf(api.POST("/v1/players/{id}/merge", { ...at(id), body: { playerId: duplicate.id } }));
}

export function Player({ id }: { id: string }): VNode {
  const isAdmin = useRole("admin");
  const loading = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/players/{id}", at(id))),
        allItems((page) => api.GET("/v1/players/{id}/opponents", at(id, page))),
      ]),
    [id],
  );
  return (
    <Page title={loading.data?.[0].name ?? "Player"} tabs={BATTLEMINTON_TABS}>
      <Loaded from={loading}>
        {([{ record, accuracy, hits, ratings }, opponents]) => (
          <>
            <Figures
              of={{
                Won: record.wins,
                Drawn: record.draws,
                Lost: record.losses,
                Accuracy: accuracy === null ? null : `${Math.round(accuracy * 100)}%`,
                ...Object.fromEntries(
                  ratings.map(({ event, rating, rank }) => [
                    `${capitalised(event)} rating`,
                    `${rating.toFixed(1)} (no. ${rank})`,
                  ]),
                ),
              }}
            />
            <div class="columns">
              <Card title="Where the hits land">
                <Figure
                  label="Hits by body part"
                  numberOn={(part) => hits[part]}
                  weightOf={(part) => hits[part] / Math.max(1, ...Object.values(hits))}
                />
              </Card>
              <Table
                caption="Head to head"
                rows={opponents}
                columns={RECORD_COLUMNS}
                empty="No finished battles yet."
              />
            </div>
            {isAdmin && (
              <Card title="Correct this player">
                <Form
                  submit="Rename"
                  onSubmit={(form) =>
                    answerOf(api.PATCH("/v1/players/{id}", { ...at(id), body: { name: form.text("name") } })).then(
                      loading.reload,
                    )
                  }
                >
                  <Field label="New name" name="name" required />
                </Form>
                <Form
                  submit="Merge into this player"
                  onSubmit={(form) => mergeInto(id, form.text("name")).then(loading.reload)}
                >
                  <Field label="The same person's other name" name="name" required />
                </Form>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
