import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { saveWithConfirmation } from "../saving/saving.ts";
import { patientApi } from "./lists.tsx";

type Disagreement = Schemas["Disagreement"];

const LABELS = { birthDate: "Birth date", gender: "Gender", memberNumber: "Member number" };

const shown = ({ field }: Disagreement, value: string): string => (field === "birthDate" ? longDate(value) : value);

function settle({ bowlerId, bowlerName, field }: Disagreement, value: string): Promise<unknown> {
  const names = { teams: [], members: [{ bowlerId, name: bowlerName }] };
  return saveWithConfirmation(names, (query) =>
    api.PATCH("/v1/bowlers/{id}", { ...at(bowlerId, query), body: { [field]: value } }),
  );
}

export function Disagreements(): VNode {
  const list = useLoad(
    () => allItems((query) => patientApi.GET("/v1/bowlers/disagreements", { params: { query } })),
    [],
  );
  const choices = (row: Disagreement): VNode[] =>
    [...new Set([row.onRecord ?? [], ...row.supplied.map(({ value }) => value)].flat())].map((value) => (
      <Action key={value} run={() => settle(row, value)}>
        Use {shown(row, value)}
      </Action>
    ));
  return (
    <Loaded from={list}>
      {(rows) => (
        <Table
          caption="Details on which leagues disagree"
          rows={rows.map((row) => ({ ...row, id: `${row.bowlerId} ${row.field}` }))}
          columns={{
            Bowler: ({ bowlerName }) => bowlerName,
            Detail: ({ field }) => LABELS[field],
            "Awards go by": (row) => row.onRecord && shown(row, row.onRecord),
            "The leagues say": (row) =>
              row.supplied.map(({ leagueName, value }, index) => (
                <div key={index}>
                  {leagueName}: {shown(row, value)}
                </div>
              )),
            Actions: (row) => <div class="row">{choices(row)}</div>,
          }}
        />
      )}
    </Loaded>
  );
}
