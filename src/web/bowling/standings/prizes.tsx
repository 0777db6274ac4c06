import type { VNode } from "preact";
import { PRIZE_LISTS } from "../../../bowling/rules/season/prizes.ts";
import { PrintButton } from "../../ui/print-button.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import type { TabProps } from "../league.ts";
import { useChosenNight, WeekChoice, weekName } from "../weeks.tsx";
import { ListTabs } from "./list-tabs.tsx";

/** More than this many who are not eligible are folded away. */
const FEW = 3;

function PrizeList({ list: { id, name, division, winners, missing } }: { list: Schemas["PrizeList"] }): VNode {
  const caption = division ? `${name}, ${division}` : name;
  const figure = (value: number): string => `${/improved/i.test(id) ? "+" : ""}${value}`;
  return (
    <div class="prize">
      <Table
        caption={caption}
        rows={winners}
        empty={`${caption}: nobody is eligible.`}
        columns={{
          "#Place": ({ place }) => place,
          ["ofTeam" in PRIZE_LISTS[id] ? "Team" : "Bowler"]: (row: { name: string }) => row.name,
          "#Pins": ({ value }) => figure(value),
        }}
      />
      {missing.length > 0 && (
        <details class="hint" open={missing.length <= FEW}>
          <summary>{missing.length} not eligible</summary>
          <ul>
            {missing.map((each) => (
              <li key={each.id}>
                {each.name} ({figure(each.value)}) is left out: {each.reason}.
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

export function Prizes(data: TabProps): VNode {
  const night = useChosenNight(data);
  const week = night?.week;
  const lists = useLoad(
    () => allItems((page) => api.GET("/v1/leagues/{id}/prizes", at(data.league.id, { ...page, week }))),
    [week],
  );
  return (
    <>
      <ListTabs leagueId={data.league.id} current="prizes" week={week} />
      <h2 class="print-only">Prize lists</h2>
      <div class="fields screen-only">
        <WeekChoice label="As of" nights={data.nights} night={night} none="Latest" />
        <PrintButton />
      </div>
      {night && <p class="print-only">{weekName(night)}</p>}
      <Loaded from={lists}>
        {(all) =>
          all.length === 0 ? (
            <p class="empty">There is nobody on a prize list yet.</p>
          ) : (
            <div class="columns">
              {all.map((list) => (
                <PrizeList key={`${list.id} ${list.division}`} list={list} />
              ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}
