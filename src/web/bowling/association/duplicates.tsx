import type { VNode } from "preact";
import { Action } from "../../ui/forms/action.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { capitalised, counted, longDate } from "../../ui/words.ts";
import { askToMerge } from "../roster/merge-question.tsx";
import { showAndSave } from "../saving/saving.ts";
import { Disagreements } from "./disagreements.tsx";
import { patientApi } from "./lists.tsx";

type Group = Schemas["DuplicateBowlers"];

const labelOf = ({ name, memberNumber, birthDate, leagues }: Schemas["DuplicateBowler"]): string => {
  const facts = [
    memberNumber && `no. ${memberNumber}`,
    birthDate && `born ${longDate(birthDate)}`,
    leagues.at(-1)?.name,
  ];
  return `${name} (${facts.filter(Boolean).join(", ")})`;
};

const lines = (texts: string[]): VNode[] | undefined =>
  texts.length > 0 ? texts.map((text, index) => <div key={index}>{text}</div>) : undefined;

async function merge({ bowlers }: Group): Promise<void> {
  const [kept, ...others] = bowlers as [Schemas["DuplicateBowler"], ...Schemas["DuplicateBowler"][]];
  const names = { teams: [], members: bowlers.map(({ id, name }) => ({ bowlerId: id, name })) };
  for (const other of others)
    await showAndSave(
      (query) =>
        api.POST("/v1/bowlers/{id}/merge", { ...at(kept.id, query), body: { bowlerId: other.id, samePerson: true } }),
      (merged) => askToMerge(names, [labelOf(kept), labelOf(other)], merged),
    );
}

async function mergeAll(): Promise<void> {
  for (let remaining = 1; remaining > 0; )
    ({ remaining } = await answerOf(patientApi.POST("/v1/bowlers/duplicates/merge")));
}

export function Duplicates(): VNode {
  const groups = useLoad(
    () => allItems((query) => patientApi.GET("/v1/bowlers/duplicates", { params: { query } })),
    [],
  );
  return (
    <Loaded from={groups}>
      {(rows) => {
        const sure = rows.filter(({ doubts }) => doubts.length === 0);
        const lost = sure.flatMap(({ awardsLost }) => awardsLost);
        return (
          <>
            <p>
              These records share a member number, or a name and a birth date. Until they are merged, each earns its own
              awards.
            </p>
            {sure.length > 0 && (
              <p class="row">
                <Action
                  primary
                  confirm={`Merge the records of ${counted(sure.length, "bowler")}? This takes back ${counted(lost.length, "award")}, and can't be undone.`}
                  run={() => mergeAll()}
                >
                  Merge all {sure.length} that leave no doubt
                </Action>
              </p>
            )}
            <Table
              caption="Duplicates"
              rows={rows.map((group) => ({ ...group, id: group.bowlers[0]?.id }))}
              empty="Every bowler has one record."
              columns={{
                Records: ({ bowlers }) => lines(bowlers.map(labelOf)),
                "Awards taken back": ({ awardsLost }) =>
                  lines(
                    awardsLost.map(
                      ({ name, contestDate, handedOutAt }) =>
                        `${name}, ${longDate(contestDate)}${handedOutAt ? " (handed out)" : ""}`,
                    ),
                  ),
                Doubts: ({ doubts }) => lines(doubts.map(capitalised)),
                Actions: (group) => <Action run={() => merge(group)}>Merge</Action>,
              }}
            />
            <Disagreements key={rows.length} />
          </>
        );
      }}
    </Loaded>
  );
}
