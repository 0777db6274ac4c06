import type { VNode } from "preact";
import { PrintButton } from "../../ui/print-button.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { latestNight, type TabProps } from "../league.ts";

/** What goes to the association when the season is over. */
export function FinalAverages(data: TabProps): VNode {
  const { league, members, nights, isSecretary } = data;
  const averages = useLoad(() => allItems((page) => api.GET("/v1/leagues/{id}/averages", at(league.id, page))));
  const numbers = new Map(members.map(({ bowlerId, memberNumber }) => [bowlerId, memberNumber]));
  const [first, last] = [nights[0], latestNight(data)];
  return (
    <div>
      <h2>Final averages</h2>
      {first && last && (
        <p>
          {longDate(first.date)} to {longDate(last.date)}.
          {last !== nights.at(-1) && ` The season is not over: this is week ${last.week} of ${nights.at(-1)?.week}.`}
        </p>
      )}
      <div class="fields screen-only">
        <PrintButton />
      </div>
      <Loaded from={averages}>
        {(rows) => (
          <Table
            caption="Everyone who has bowled"
            rows={rows.filter(({ games }) => games > 0).sort((a, b) => a.name.localeCompare(b.name))}
            empty="Nobody has bowled yet."
            columns={{
              Bowler: ({ name }) => name,
              ...(isSecretary && { "Member number": (row: Schemas["BowlerAverage"]) => numbers.get(row.bowlerId) }),
              "#Pins": ({ pins }) => pins.toLocaleString(),
              "#Games": ({ games }) => games,
              "#Average": ({ average }) => average,
            }}
          />
        )}
      </Loaded>
      <p class="print-only sign-here">League secretary, and date</p>
    </div>
  );
}
