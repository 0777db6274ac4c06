import type { VNode } from "preact";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { Choice } from "../ui/fields.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { usePlace } from "../ui/place.tsx";
import { Table } from "../ui/table.tsx";
import { longDate } from "../ui/words.ts";
import { Downloads } from "./downloads.tsx";
import { latestNight, type TabProps, teamNameOf } from "./league.ts";

const HIGHS: Record<keyof Schemas["Highs"], string> = {
  scratchGame: "High game",
  scratchSeries: "High series",
  handicapGame: "Handicap game",
  handicapSeries: "Handicap series",
  mostImproved: "Most improved",
};

const loadSheet = (id: string, week: number | undefined) =>
  Promise.all([
    allItems((page) => api.GET("/v1/leagues/{id}/standings", at(id, { ...page, week }))),
    allItems((page) => api.GET("/v1/leagues/{id}/averages", at(id, { ...page, week }))),
    answerOf(api.GET("/v1/leagues/{id}/highs", at(id, { week }))),
    week ? allItems((page) => api.GET("/v1/leagues/{id}/matches", at(id, { ...page, week }))) : [],
  ]);

export function Standings(data: TabProps): VNode {
  const { league, nights } = data;
  const [place, go] = usePlace();
  const night = nights.find((each) => String(each.week) === place.week) ?? latestNight(data);
  const week = night?.week;
  const sheet = useLoad(() => loadSheet(league.id, week), [week]);

  return (
    <div class="sheet">
      <div class="fields screen-only">
        {night && (
          <Choice
            label="As of"
            value={String(week)}
            onChoose={(value) => go({ week: value })}
            options={nights.map((each) => [String(each.week), `Week ${each.week}, ${longDate(each.date)}`])}
          />
        )}
        <button type="button" onClick={() => print()}>
          Print
        </button>
        <Downloads leagueId={league.id} report="standings" week={week} />
        <Downloads leagueId={league.id} report="averages" week={week} />
      </div>
      {night && (
        <p class="print-only">
          Week {night.week} of {nights.length}, {longDate(night.date)}
        </p>
      )}
      <Loaded from={sheet}>
        {([standings, averages, highs, matches]) => (
          <>
            <div class="columns wide">
              <Table
                caption="Team standings"
                rows={standings}
                empty="There are no teams yet."
                columns={{
                  "#Place": (row) => row.place,
                  Team: (row) => row.name,
                  "#Won": (row) => row.pointsWon,
                  "#Lost": (row) => row.pointsLost,
                  "#Pins": (row) => row.pins.toLocaleString(),
                }}
              />
              <Table
                caption={`Week ${week} results`}
                rows={matches.flatMap(({ lane, teams }) => teams.map((team) => ({ ...team, lane })))}
                columns={{
                  "#Lanes": ({ lane }) => `${lane}–${lane + 1}`,
                  Team: ({ teamId }) => teamNameOf(data, teamId),
                  Games: ({ games }) => games.join(" · "),
                  "#Points": ({ points }) => points,
                }}
              />
            </div>
            <div class="highs">
              {Object.entries(HIGHS).map(([list, label]) => (
                <Table
                  key={list}
                  caption={label}
                  rows={!league.handicap && list.startsWith("handicap") ? [] : highs[list as keyof typeof HIGHS]}
                  columns={{
                    Bowler: (row) => row.name,
                    "#Pins": (row) => (list === "mostImproved" ? `+${row.value}` : row.value),
                  }}
                />
              ))}
            </div>
            <Table
              caption="Averages"
              rows={averages}
              empty="There are no bowlers yet. Import a roster to begin."
              columns={{
                Bowler: (row) => <a href={`/leagues/${league.id}/bowlers/${row.bowlerId}`}>{row.name}</a>,
                Team: (row) => row.teamName ?? "Substitute",
                "#Average": (row) => row.average,
                ...(league.handicap && { "#Handicap": (row: Schemas["BowlerAverage"]) => row.handicap }),
                "#Games": (row) => row.games,
                "#Pins": (row) => row.pins.toLocaleString(),
                "#High game": (row) => row.highGame,
                "#High series": (row) => row.highSeries,
              }}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}
