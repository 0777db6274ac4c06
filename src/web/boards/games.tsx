import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../ui/forms/action.tsx";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { Table } from "../ui/table.tsx";

export function Games({ games }: { games: Schemas["Game"][] }): VNode {
  const [file, setFile] = useState<File>();
  const [warnings, setWarnings] = useState<Schemas["RulesWarning"][]>([]);
  async function upload({ text, optional }: FormValues): Promise<string> {
    setWarnings([]);
    const id = text("id");
    const name = optional("name") ?? games.find((game) => game.id === id)?.name ?? id;
    const game = await answerOf(api.POST("/v1/games", { body: { id, name, source: (await file?.text()) ?? "" } }));
    setWarnings(game.warnings);
    return `Uploaded version ${game.version} of ${game.name}.`;
  }
  return (
    <Disclosure title="Rules that verify a board">
      <Table
        caption="Games"
        rows={games}
        columns={{
          Game: ({ name }) => name,
          Id: ({ id }) => id,
          "#Version": ({ version }) => version,
          Actions: ({ id, name }) => (
            <Action
              confirm={`Delete every version of ${name}? This can't be undone.`}
              run={() => answerOf(api.DELETE("/v1/games/{id}", at(id)))}
            >
              Delete game
            </Action>
          ),
        }}
      />
      <Form submit="Upload rules" onSubmit={upload}>
        <Field label="Game's id" name="id" required />
        <Field label="Game's name" name="name" />
        <Field
          label="Rules file"
          type="file"
          accept=".js,.mjs"
          required
          onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])}
        />
      </Form>
      <Table
        caption="Warnings"
        rows={warnings}
        columns={{ "#Line": ({ line }) => line, Warning: ({ message }) => message }}
      />
    </Disclosure>
  );
}
