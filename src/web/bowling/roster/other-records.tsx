// The bowlers who are on record but not on the roster, and making two records of one bowler into one.

import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { allItems, api, at } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { saveWithConfirmation, showAndSave } from "../saving/saving.ts";
import { MEMBER } from "./enrolling.ts";
import { askToMerge } from "./merge-question.tsx";
import { type LeagueBowler, tellApart } from "./namesakes.tsx";

function MergeForm({ data, bowlers }: { data: TabProps; bowlers: LeagueBowler[] }): VNode {
  const labels = tellApart(data, bowlers);
  async function merge(form: FormValues): Promise<string> {
    const [keptId, bowlerId] = [form.text("keptId"), form.text("bowlerId")];
    if (!keptId || !bowlerId) throw new Refusal("Choose a bowler.", keptId ? "bowlerId" : "keptId");
    const { name } = await showAndSave(
      (query) => api.POST("/v1/bowlers/{id}/merge", { ...at(keptId, query), body: { bowlerId, samePerson: true } }),
      (merged) => askToMerge(data, [labels.get(keptId), labels.get(bowlerId)], merged),
    );
    return `${name} has one record now.`;
  }
  const options = [["", "Choose…"], ...labels];
  return (
    <Form submit="Merge" onSubmit={(form) => merge(form)}>
      <Choice label="Record that stays" name="keptId" options={options} />
      <Choice label="Record that goes into it" name="bowlerId" options={options} />
    </Form>
  );
}

function OffTheRoster({ data, bowlers }: { data: TabProps; bowlers: LeagueBowler[] }): VNode {
  const enrol = (bowlerId: string): Promise<unknown> =>
    saveWithConfirmation(data, (query) =>
      api.PUT(MEMBER, { params: { path: { id: data.league.id, bowlerId }, query }, body: {} }),
    );
  return (
    <Table
      caption="Removed, or from another season"
      rows={bowlers}
      columns={{
        Name: ({ name }) => name,
        "Birth date": ({ birthDate }) => birthDate && longDate(birthDate),
        "Member number": ({ memberNumber }) => memberNumber,
        Actions: ({ id, name }) => (
          <span class="row">
            <Action run={() => enrol(id)}>Put on the roster</Action>
            <Action
              confirm={`Delete ${name} altogether, with their details and from every season? This can't be undone.`}
              run={() => saveWithConfirmation(data, (query) => api.DELETE("/v1/bowlers/{id}", at(id, query)))}
            >
              Delete
            </Action>
          </span>
        ),
      }}
    />
  );
}

export function OtherRecords(data: TabProps): VNode {
  const loading = useLoad(() => allItems((page) => api.GET("/v1/leagues/{id}/bowlers", at(data.league.id, page))));
  return (
    <div class={data.members.length > 0 ? "card" : undefined}>
      <Loaded from={loading}>
        {(all) => {
          const bowlers = all.toSorted((a, b) => a.name.localeCompare(b.name));
          const others = bowlers.filter(({ onRoster }) => !onRoster);
          return (
            <>
              {others.length > 0 && (
                <Disclosure title={`${counted(others.length, "bowler")} not on the roster`}>
                  <OffTheRoster data={data} bowlers={others} />
                </Disclosure>
              )}
              {bowlers.length > 0 && (
                <Disclosure title="Entered twice? Merge two bowlers">
                  <MergeForm data={data} bowlers={bowlers} />
                </Disclosure>
              )}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
