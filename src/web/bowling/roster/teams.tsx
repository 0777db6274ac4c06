import type { ComponentChildren, VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { Field, focusField } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { mayLeave } from "../../ui/forms/unsaved.ts";
import { Card } from "../../ui/page.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { firstOpenDate } from "../saving/holds-from.tsx";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";

type Team = Schemas["Team"];

export function TeamEditor({ data, team, onDone }: { data: TabProps; team: Team; onDone(): void }): VNode {
  async function save(form: FormValues): Promise<string> {
    const [current, ifUnchanged] = await readToEdit("/v1/teams/{id}", team);
    const wanted = {
      name: form.text("name"),
      number: form.number("number"),
      division: form.optional("division") ?? null,
      withdrawnFrom: form.optional("withdrawnFrom") ?? null,
    };
    const body = ownChanges<Schemas["TeamChanges"]>(team, wanted, current);
    const { changes } = await saveWithConfirmation(data, (query) =>
      api.PATCH("/v1/teams/{id}", { ...withQuery(ifUnchanged, query), body }),
    );
    return savedWith(changes);
  }
  const open = firstOpenDate(data);
  return (
    <Card title={`Edit ${team.name}`}>
      <Form submit="Save team" subject={team.id} onSubmit={(form) => save(form)}>
        <Field label="Team name" name="name" initial={team.name} required />
        <Field label="Team number" name="number" type="number" initial={team.number} required />
        <Field label="Team division" name="division" initial={team.division} />
        <Field label="Withdraws from (optional)" name="withdrawnFrom" type="date" initial={team.withdrawnFrom} />
        <p class="hint line">
          A team that withdraws keeps its earlier matches, and from that date its opponents have a bye.
          {open && ` The first week not yet bowled is ${longDate(open)}.`}
        </p>
      </Form>
      <p class="row">
        <button type="button" onClick={async () => (await mayLeave()) && onDone()}>
          Done
        </button>
        <Action
          confirm={`Delete ${team.name}, with its adjustments? Its bowlers stay in the league.`}
          run={() =>
            saveWithConfirmation(data, (query) => api.DELETE("/v1/teams/{id}", at(team.id, query))).then(onDone)
          }
        >
          Delete team
        </Action>
      </p>
    </Card>
  );
}

export function NewTeam({ data, children }: { data: TabProps; children: ComponentChildren }): VNode {
  async function add(form: FormValues): Promise<string> {
    const { name } = await answerOf(
      api.POST("/v1/leagues/{id}/teams", { ...at(data.league.id), body: { name: form.text("name") } }),
    );
    focusField("name");
    return `${name} is in the league.`;
  }
  return (
    <Card title="New team">
      <Form submit="Add team" onSubmit={add}>
        <Field label="Team name" name="name" required />
      </Form>
      {children}
    </Card>
  );
}
