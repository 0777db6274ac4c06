import type { VNode } from "preact";
import { HONOR_KINDS } from "../../../bowling/rules/awards/honor-scores.ts";
import { allItems, api } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { bowlerLink, DownloadButtons, useDate } from "./lists.tsx";

export function HonorScores(): VNode {
  const [[from, fromField], [to, toField]] = [useDate("from", "From"), useDate("to", "To")];
  const honors = useLoad(
    () => allItems((page) => api.GET("/v1/honor-scores", { params: { query: { ...page, from, to } } })),
    [from, to],
  );
  return (
    <>
      <div class="fields screen-only">
        {fromField}
        {toField}
        <DownloadButtons list="honor-scores" query={{ from, to }} />
      </div>
      <Loaded from={honors}>
        {(rows) => (
          <Table
            caption="Honor scores, newest first"
            rows={rows.toReversed()}
            empty="No 300 game, eleven strikes in a row or 800 series has been bowled in this time."
            columns={{
              Bowled: ({ bowledOn }) => longDate(bowledOn),
              Bowler: bowlerLink,
              "Member number": ({ memberNumber }) => memberNumber,
              League: ({ leagueName }) => leagueName,
              Honor: ({ kind, unopposed }) => HONOR_KINDS[kind] + (unopposed ? ", unopposed" : ""),
              "#Game": ({ game }) => game,
              "#Score": ({ score }) => score,
            }}
          />
        )}
      </Loaded>
    </>
  );
}
