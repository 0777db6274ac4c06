import type { VNode } from "preact";
import { allItems, api, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { counted, longDate, today } from "../../ui/words.ts";
import { useDate } from "./lists.tsx";

/** In the order in which they need the manager. */
const STATUSES: Record<Schemas["LeagueWeek"]["status"], (week: Schemas["LeagueWeek"]) => string> = {
  missing: () => "Not sent",
  partial: ({ matchesWaiting }) => `${counted(matchesWaiting, "match", "matches")} still to come`,
  sent: () => "Sent",
  noNight: () => "No night this week",
};

const rankOf = ({ status }: Schemas["LeagueWeek"]): number => Object.keys(STATUSES).indexOf(status);

export function ScoresSent(): VNode {
  const [date, dateField] = useDate("date", "The week up to", today());
  const weeks = useLoad(
    () => allItems((page) => api.GET("/v1/scores-sent", { params: { query: { ...page, date } } })),
    [date],
  );
  return (
    <>
      <div class="fields screen-only">
        {dateField}
        <a class="button" href="/leagues">
          Set up a league
        </a>
        <a class="button" href="/keys">
          Invite a secretary
        </a>
      </div>
      <Loaded from={weeks}>
        {(rows) => (
          <Table
            caption="This week's scores"
            rows={rows.toSorted((a, b) => rankOf(a) - rankOf(b) || a.leagueName.localeCompare(b.leagueName))}
            empty="There are no leagues yet."
            highlight={({ status }) => status === "missing"}
            columns={{
              League: ({ leagueId, leagueName }) => <a href={`/leagues/${leagueId}`}>{leagueName}</a>,
              Scores: (week) => STATUSES[week.status](week),
              Night: (week) => week.date && longDate(week.date),
              "#Series": ({ series }) => series,
              "Last scores": ({ lastScores }) => lastScores && longDate(lastScores),
            }}
          />
        )}
      </Loaded>
    </>
  );
}
