import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allItems, answerOf, api, type Schemas } from "./ui/api.ts";
import { SignIn, useCaller } from "./ui/caller.tsx";
import { Action, Choice, Field, Form } from "./ui/forms.tsx";
import { Loaded, useLoad } from "./ui/loading.tsx";
import { Card, Page } from "./ui/page.tsx";
import { Table } from "./ui/table.tsx";

const ROLES = { referee: "Referee", secretary: "Secretary", game: "Game", admin: "Admin" };

function KeyList(): VNode {
  const [created, setCreated] = useState<Schemas["CreatedKey"]>();
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((query) => api.GET("/v1/keys", { params: { query } })),
        allItems((query) => api.GET("/v1/leagues", { params: { query } })),
      ]),
    [created],
  );
  return (
    <Loaded from={loading}>
      {([keys, leagues]) => (
        <>
          <Card title="New key">
            <Form
              submit="Create key"
              onSubmit={async (form) => {
                const role = form.text("role") as Schemas["Key"]["role"];
                setCreated(
                  await answerOf(
                    api.POST("/v1/keys", {
                      body: {
                        name: form.text("name"),
                        role,
                        leagueId: role === "secretary" ? form.optional("league") : undefined,
                      },
                    }),
                  ),
                );
              }}
            >
              <Field label="Who it is for" name="name" required />
              <Choice label="Role" name="role" options={ROLES} />
              <Choice
                label="League, for a secretary"
                name="league"
                options={leagues.map(({ id, name }) => [id, name])}
              />
            </Form>
            {created && (
              <p class="notice" role="status">
                Copy the key for {created.name} now, because it is shown only once: <code>{created.key}</code>
              </p>
            )}
          </Card>
          <Table
            caption="Keys"
            rows={keys}
            empty="No keys are stored."
            columns={{
              Name: (key) => key.name,
              Role: (key) =>
                [ROLES[key.role], leagues.find(({ id }) => id === key.leagueId)?.name].filter(Boolean).join(" of "),
              Status: ({ id, name, revokedAt }) =>
                revokedAt ? (
                  "Revoked"
                ) : (
                  <Action
                    confirm={`Revoke the key for ${name}?`}
                    run={() => answerOf(api.DELETE("/v1/keys/{id}", { params: { path: { id } } })).then(loading.reload)}
                  >
                    Revoke
                  </Action>
                ),
            }}
          />
        </>
      )}
    </Loaded>
  );
}

export function Keys(): VNode {
  const { caller, signOut } = useCaller();
  return (
    <Page title="Keys">
      {caller ? (
        <p class="row">
          This device uses the {caller.role} key “{caller.name}”.{" "}
          <button type="button" onClick={signOut}>
            Sign out
          </button>
        </p>
      ) : (
        <SignIn reason="Scores are public. To change anything, enter your key." />
      )}
      {caller?.role === "admin" && <KeyList />}
    </Page>
  );
}
