import type { VNode } from "preact";
import { askInDialog } from "../../ui/dialog.tsx";
import { Action } from "../../ui/forms/action.tsx";
import { answerOf, api, at } from "../../ui/server/api.ts";
import { useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { counted } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { Consequences } from "../saving/consequences.tsx";
import { type Attempt, showAndSave } from "../saving/saving.ts";

/** Offers last season's averages to the members who have no entering one. */
export function YearbookAverages(data: TabProps): VNode | false {
  const { league, members } = data;
  const send = (query: Attempt) => api.POST("/v1/leagues/{id}/entering-averages", at(league.id, query));
  const lacking = members.filter(({ enteringAverage }) => enteringAverage === null).length;
  const { data: count = 0 } = useLoad(
    async () => (lacking > 0 ? (await answerOf(send({ dryRun: true }))).items.length : 0),
    [lacking],
  );
  const take = () =>
    showAndSave(send, ({ items, changes }) =>
      askInDialog(
        "Use these as entering averages?",
        <>
          <Table
            caption="Last season, in all leagues"
            rows={items}
            columns={{
              Bowler: ({ name }) => name,
              "#Games": ({ games }) => games,
              "#Average": (row) => row.enteringAverage,
            }}
          />
          <Consequences changes={changes} names={data} />
        </>,
        "Use them",
        "Don't use them",
      ),
    );
  return (
    count > 0 && (
      <div class="notice row">
        Last season's yearbook has an average for {counted(count, "bowler")} with no entering one.
        <Action run={() => take()}>Take them from the yearbook</Action>
      </div>
    )
  );
}
