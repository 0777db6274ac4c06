import type { VNode } from "preact";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { Page } from "../ui/page.tsx";
import { Loaded } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { useLeagues } from "../ui/server/shared-lists.ts";
import { SignIn } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { newestSeasonOf } from "./league.ts";
import { NewLeague } from "./settings/new-league.tsx";

export function Leagues(): VNode {
  const caller = useCaller();
  const leagues = useLeagues();
  const own = newestSeasonOf(caller, leagues.data ?? []);
  return (
    <Page title="Bowling leagues" help="new-league">
      {own && (
        <p>
          <a class="button primary" href={`/leagues/${own.id}`}>
            Open your league, {own.name}
          </a>
        </p>
      )}
      <Loaded from={leagues}>
        {(rows) => (
          <Table
            caption="Leagues"
            rows={rows.toReversed()}
            empty={runsBowling(caller) ? undefined : "There are no leagues yet."}
            columns={{
              League: ({ id, name }) => <a href={`/leagues/${id}`}>{name}</a>,
              Handicap: ({ handicap }) =>
                handicap
                  ? `${handicap.percent}% of ${handicap.method === "difference" ? "the difference" : handicap.base}`
                  : "Scratch",
            }}
          />
        )}
      </Loaded>
      {!caller && <SignIn to="run a league" />}
      {runsBowling(caller) && leagues.data && <NewLeague isFirst={leagues.data.length === 0} />}
    </Page>
  );
}
