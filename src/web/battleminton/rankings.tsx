import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allItems, api, type Schemas } from "../ui/api.ts";
import { Field } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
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

/** Everyone, since a misspelt name often has no finished battle to be found by. */
function AllPlayers(): VNode {
  const [wanted, setWanted] = useState("");
  const players = useLoad(() => allItems((query) => api.GET("/v1/players", { params: { query } })), []);
  const plain = (name: string): string =>
    name
      .normalize("NFKD")
      .replace(/[\p{M}\s]/gu, "")
      .toLowerCase();
  return (
    <Loaded from={players}>
      {(all) => (
        <Card title="All players">
          <div class="fields">
            <Field
              label="Find a player"
              type="search"
              onInput={({ currentTarget }) => setWanted(currentTarget.value)}
            />
          </div>
          <p class="row">
            {all
              .filter(({ name }) => plain(name).includes(plain(wanted)))
              .sort((a, b) => a.name.localeCompare(b.name))
              .map(({ id, name }) => playerLink({ playerId: id, name }))}
          </p>
        </Card>
      )}
    </Loaded>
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
      <p class="hint">
        A rating starts at 0, and is the skill that a player very likely has at least. It rises with wins, and with the
        certainty that more battles bring.
      </p>
      <AllPlayers />
    </Page>
  );
}
