import type { VNode } from "preact";
import { PrintButton } from "../../ui/print-button.tsx";
import { allItems, api, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { today } from "../../ui/words.ts";
import { bowlerLink, DownloadButtons, useDate } from "./lists.tsx";

/** A line for each league, and one for the composite where there are several. */
function linesOf({ leagues, ...entry }: Schemas["YearbookEntry"]) {
  const composite = { ...entry, leagueId: "", leagueName: "Composite" };
  return [...leagues, ...(leagues.length > 1 ? [composite] : [])].map((line) => ({ ...entry, ...line }));
}

export function Yearbook(): VNode {
  const [date, dateField] = useDate("date", "The season of", today());
  const entries = useLoad(
    () => allItems((page) => api.GET("/v1/yearbook", { params: { query: { ...page, date } } })),
    [date],
  );
  return (
    <>
      <div class="fields screen-only">
        {dateField}
        <PrintButton />
        <DownloadButtons list="yearbook" query={{ date }} />
      </div>
      <p class="hint">An average is official from 21 games, and * marks one with fewer. No-tap leagues are left out.</p>
      <Loaded from={entries}>
        {(rows) => (
          <Table
            caption={`Yearbook ${rows[0]?.season}`}
            rows={rows.toSorted((a, b) => a.bowlerName.localeCompare(b.bowlerName)).flatMap(linesOf)}
            empty="Nobody has bowled in this season."
            highlight={({ leagueId }) => !leagueId}
            columns={{
              Bowler: (line) => (line.leagueId ? bowlerLink(line) : line.bowlerName),
              "Member number": ({ memberNumber }) => memberNumber,
              League: ({ leagueName }) => leagueName,
              "#Games": ({ games }) => games,
              "#Pins": ({ pins }) => pins.toLocaleString(),
              "#Average": ({ average, official }) => (official ? average : `*${average}`),
            }}
          />
        )}
      </Loaded>
    </>
  );
}
