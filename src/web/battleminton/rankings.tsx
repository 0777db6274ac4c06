import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Disclosure } from "../ui/forms/disclosure.tsx";
import { Field } from "../ui/forms/fields.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
import { usePlace } from "../ui/place.tsx";
import { allItems, api, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { Snippet } from "../ui/snippet.tsx";
import type { Columns } from "../ui/table.tsx";
import { isFoundBy } from "../ui/words.ts";
import { EVENT_OPTIONS, type EventId } from "./events.ts";
import { RankingTable } from "./ranking-table.tsx";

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
  const players = useLoad(() => allItems((query) => api.GET("/v1/players", { params: { query } })));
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
              .filter(({ name }) => isFoundBy(wanted, name))
              .sort((a, b) => a.name.localeCompare(b.name))
              .map(({ id, name }) => playerLink({ playerId: id, name }))}
          </p>
        </Card>
      )}
    </Loaded>
  );
}

export function Rankings(): VNode {
  const [{ from, to }, go] = usePlace();
  const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const period = { ...(from && { from }), ...(to && { to }), ...((from || to) && { timeZone }) };
  const frameFor = (event: string): string =>
    `<iframe src="${location.origin}/embed/rankings/${event}${from || to ? `?${new URLSearchParams(period)}` : ""}" title="Rankings" width="400" height="560"></iframe>`;
  const rankings = useLoad(
    () =>
      Promise.all(
        EVENT_OPTIONS.map(([event]) =>
          allItems((query) =>
            api.GET("/v1/battleminton/events/{event}/rankings", {
              params: { path: { event: event as EventId }, query: { ...query, ...period } },
            }),
          ),
        ),
      ),
    [from, to],
  );
  return (
    <Page title="Battleminton" help="rankings" tabs={BATTLEMINTON_TABS}>
      <div class="fields">
        {Object.entries({ from: "Results from", to: "Up to" }).map(([name, label]) => (
          <Field
            key={name}
            label={label}
            type="date"
            min="1900-01-01"
            max="2199-12-31"
            initial={{ from, to }[name]}
            onChange={({ currentTarget: input }) =>
              input.checkValidity() && go({ [name]: input.value || undefined }, true)
            }
          />
        ))}
      </div>
      <Loaded from={rankings}>
        {(tables) => (
          <div class="columns">
            {EVENT_OPTIONS.map(([event, name], index) => (
              <RankingTable
                key={event}
                caption={name}
                rows={tables[index] ?? []}
                empty={`No ${event} battle has finished ${from || to ? "between these dates" : "yet"}.`}
                player={playerLink}
              />
            ))}
          </div>
        )}
      </Loaded>
      <p class="hint">
        Everyone starts at 1,000. A rating rises with each win, and most with a win over a stronger player.
      </p>
      <Disclosure title="Show these rankings on your site">
        {EVENT_OPTIONS.map(([event, name]) => (
          <Snippet key={event} title={`${name}, in any page:`} text={frameFor(event)} />
        ))}
      </Disclosure>
      <AllPlayers />
    </Page>
  );
}
