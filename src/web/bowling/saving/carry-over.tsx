// A correction can change a final average that next season has taken over. The desk then offers to carry it over.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Action } from "../../ui/forms/action.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { useLoad } from "../../ui/server/loading.tsx";
import { stored } from "../../ui/storage.ts";
import { Table } from "../../ui/table.tsx";
import { loadLeague } from "../league.ts";
import { onSaved, saveWithConfirmation } from "./saving.ts";

type Offer = Schemas["EnteringAverageChange"];

async function carryOver(offer: Offer): Promise<void> {
  const path = { id: offer.leagueId, bowlerId: offer.bowlerId };
  await saveWithConfirmation(await loadLeague(offer.leagueId), (query) =>
    api.PUT("/v1/leagues/{id}/members/{bowlerId}", { params: { path, query }, body: { enteringAverage: offer.after } }),
  );
}

/** The offers that a later correction has not made needless. */
async function stillDue(leagueId: string, offers: Offer[]): Promise<Offer[]> {
  if (offers.length === 0) return [];
  const rows = await allItems((page) => api.GET("/v1/leagues/{id}/averages", at(leagueId, page)));
  return offers.filter(({ bowlerId, after }) =>
    rows.some((row) => row.bowlerId === bowlerId && [row.average, row.enteringAverage].includes(after)),
  );
}

export function CarryOver({ leagueId }: { leagueId: string }): VNode | false {
  const offers = stored<Offer[]>(`averages to carry over ${leagueId}`, [], sessionStorage);
  const { data: shown = [], reload } = useLoad(() => stillDue(leagueId, offers.get()), [leagueId]);
  function replace(old: Offer[], added: Offer[] = []): Promise<void> {
    const isOld = (offer: Offer): boolean =>
      old.some((each) => each.leagueId === offer.leagueId && each.bowlerId === offer.bowlerId);
    offers.set([...offers.get().filter((offer) => !isOld(offer)), ...added]);
    return reload();
  }
  useEffect(() => onSaved(({ enteringAverages }) => replace(enteringAverages, enteringAverages)), [leagueId]);
  async function carryAll(): Promise<void> {
    for (const offer of shown) await carryOver(offer).then(() => replace([offer]));
  }
  return (
    shown.length > 0 && (
      <section class="card carry-over" role="status">
        <Table
          caption="Carry these corrected averages over to next season?"
          rows={shown}
          columns={{
            Bowler: ({ name }) => name,
            Season: ({ leagueName }) => leagueName,
            "#Entered with": ({ before }) => before ?? "none",
            "#Final average": ({ after }) => after ?? "none",
          }}
        />
        <p class="row">
          <Action primary run={carryAll}>
            Use the final averages
          </Action>
          <button type="button" onClick={() => replace(shown)}>
            Leave them
          </button>
        </p>
      </section>
    )
  );
}
