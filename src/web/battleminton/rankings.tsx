import type { VNode } from "preact";
import { allItems, api, type Schemas } from "../ui/api.ts";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Page } from "../ui/page.tsx";
import { useIsAdmin } from "../ui/session.ts";
import { type Columns, Table } from "../ui/table.tsx";
import { EVENT_OPTIONS, type EventId } from "./events.ts";

const playerLink = ({ playerId, name }: { playerId: string; name: string }): VNode => (
  <a href={`/players/${playerId}`}>{name}</a>
);

export const RECORD_COLUMNS: Columns<Schemas["HeadToHead"]> = {
  Player: playerLink,
  "#Won": (row) => row.wins,
  "#Drawn": (row) => row.draws,
  "#Lost": (row) => row.losses,
  "#Points": (row) => `${row.pointsFor}–${row.pointsAgainst}`,
};

/** For an admin, since a misspelt name often has no finished battle to be found by. */
function Unranked({ ranked }: { ranked: { playerId: string }[] | undefined }): VNode {
  const isAdmin = useIsAdmin();
  const players = useLoad(
    async () => (isAdmin ? allItems((query) => api.GET("/v1/players", { params: { query } })) : []),
    [isAdmin],
  );
  const known = new Set(ranked?.map(({ playerId }) => playerId));
  return (
    <Table
      caption="Not ranked yet"
      rows={(ranked && players.data?.filter(({ id }) => !known.has(id))) ?? []}
      columns={{ Player: ({ id, name }) => playerLink({ playerId: id, name }) }}
    />
  );
}

export function Rankings(): VNode {
  const rankings = useLoad(
    () =>
      Promise.all(
        EVENT_OPTIONS.map(([event]) =>
          allItems((query) =>
            api.GET("/v1/battleminton/events/{event}/rankings", {
              params: { path: { event: event as EventId }, query },
            }),
          ),
        ),
      ),
    [],
  );
  return (
    <Page title="Battleminton" tabs={BATTLEMINTON_TABS}>
      <Loaded from={rankings}>
        {(tables) => (
          <div class="columns">
            {EVENT_OPTIONS.map(([event, name], index) => (
              <Table
                key={event}
                caption={name}
                rows={tables[index] ?? []}
                empty={`No ${event} battle has finished yet.`}
                columns={{
                  "#Rank": (row) => row.rank,
                  Player: playerLink,
                  "#Rating": (row) => row.rating.toFixed(1),
                  "#Battles": (row) => row.battles,
                }}
              />
            ))}
          </div>
        )}
      </Loaded>
      <Unranked ranked={rankings.data?.flat()} />
      <p class="hint">
        A rating starts at 0, and is the skill that a player very likely has at least. It rises with wins, and with the
        certainty that more battles bring.
      </p>
    </Page>
  );
}
