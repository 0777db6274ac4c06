import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  adjustedBefore,
  averagedOn,
  averageOf,
  inAveragingOrder,
  NO_PINFALL,
  plusPinfall,
  plusScores,
} from "../../../bowling/rules/season/averages.ts";
import { addDays } from "../../../bowling/rules/season/calendar.ts";
import { netAdjustments } from "../../../bowling/rules/season/carried.ts";
import { Figures } from "../../ui/page.tsx";
import { allItems, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { statusOf } from "../awards/award-status.ts";
import { nameOf, rulesAt, type TabProps, teamPath } from "../league.ts";
import { MarksKey, markedAverage, markedGames } from "../marks.tsx";
import { Explanation } from "../scores/explanation.tsx";
import { AverageChart, type ChartPoint } from "./average-chart.tsx";

function chartPoints(data: TabProps, series: Schemas["Series"][], adjustments: Schemas["Adjustment"][]): ChartPoint[] {
  const net = netAdjustments(adjustments, series);
  let pinfall = NO_PINFALL;
  return series
    .map((each) => ({ ...each, averagedOn: averagedOn(each, rulesAt(data, each.contestDate)) }))
    .sort(inAveragingOrder)
    .flatMap(({ averagedOn: date, scores }) => {
      pinfall = plusScores(pinfall, scores);
      const night = averageOf(plusScores(NO_PINFALL, scores));
      const season = averageOf(plusPinfall(pinfall, adjustedBefore(net, addDays(date, 1))));
      return night === null || season === null ? [] : [{ date, night, season }];
    });
}

/** Newest season first, with the composite of each that has several leagues. */
function AllLeagues({ bowlerId, years }: { bowlerId: string; years: Schemas["BowlerYear"][] }): VNode {
  const rows = years
    .toReversed()
    .flatMap(({ season, leagues, ...composite }) => [
      ...leagues.map((league) => ({ ...league, season })),
      ...(leagues.length > 1 ? [{ ...composite, season, leagueId: "", leagueName: "Composite" }] : []),
    ]);
  return (
    <Table
      caption="All leagues"
      rows={rows.length > 1 ? rows : []}
      highlight={({ leagueId }) => !leagueId}
      columns={{
        Season: ({ season }) => season,
        League: ({ leagueId, leagueName }) =>
          leagueId ? <a href={`/leagues/${leagueId}/bowlers/${bowlerId}`}>{leagueName}</a> : leagueName,
        "#Games": ({ games }) => games,
        "#Pins": ({ pins }) => pins.toLocaleString(),
        "#Average": ({ average }) => average,
      }}
    />
  );
}

function Why({ series }: { series: Schemas["Series"] }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Why?</summary>
      {isOpen && <Explanation series={series} />}
    </details>
  );
}

export function BowlerSeason(data: TabProps): VNode {
  const { league, item: bowlerId = "", isSecretary } = data;
  const season = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/leagues/{id}/series", at(league.id, { ...page, bowlerId }))),
        allItems((page) => api.GET("/v1/leagues/{id}/averages", at(league.id, page))),
        allItems((page) => api.GET("/v1/leagues/{id}/adjustments", at(league.id, page))),
        allItems((page) =>
          api.GET("/v1/leagues/{id}/awards", at(league.id, { ...page, bowlerId, status: "all" as const })),
        ),
        allItems((page) => api.GET("/v1/bowlers/{id}/averages", at(bowlerId, page))),
      ]),
    [],
  );
  const isMember = data.members.some((member) => member.bowlerId === bowlerId);
  if (!isMember && (problemIn(season.error)?.status === 404 || season.data?.[3].length === 0))
    return (
      <p class="empty">
        This league has no such bowler. The address may be wrong, or they may have been taken off the roster.
      </p>
    );
  return (
    <Loaded from={season}>
      {([series, averages, allAdjustments, awards, years]) => {
        const own = averages.find((row) => row.bowlerId === bowlerId);
        const adjustments = allAdjustments.filter((each) => each.bowlerId === bowlerId);
        const points = chartPoints(data, series, adjustments);
        return (
          <>
            <h2>{isMember ? nameOf(data, bowlerId) : awards[0]?.bowlerName}</h2>
            <Figures
              of={{
                Team: own?.teamId ? <a href={teamPath(data, own.teamId)}>{own.teamName}</a> : own?.teamName,
                Average: own?.average,
                ...(own && own.nextAverage !== own.average && { "Next night's average": markedAverage(own) }),
                ...(league.handicap && { Handicap: own?.handicap }),
                Games: own?.games,
                "High game": own?.highGame,
                "High series": own?.highSeries,
              }}
            />
            {points.length > 0 && <AverageChart points={points} />}
            <AllLeagues bowlerId={bowlerId} years={years} />
            <Table
              caption="Series"
              rows={series.toReversed()}
              empty="No series yet."
              columns={{
                Date: ({ contestDate, bowledOn }) =>
                  longDate(contestDate) + (bowledOn === contestDate ? "" : ` (bowled ${longDate(bowledOn)})`),
                Games: (row) =>
                  markedGames(row)
                    .map((game) => game ?? "–")
                    .join(" · "),
                "#Total": (row) => row.total,
                "#Average going in": (row) => row.average,
                Awards: (row) => (
                  <>
                    {row.awards.map(({ id, name }) => (
                      <span key={id} class="chip">
                        {name}
                      </span>
                    ))}
                    {isSecretary && <Why series={row} />}
                  </>
                ),
              }}
            />
            <Table
              caption="Awards"
              rows={awards.toReversed()}
              columns={{
                Date: (award) => longDate(award.contestDate),
                Award: (award) => award.name,
                "#Score": (award) => award.score,
                Status: statusOf,
              }}
            />
            <Table
              caption="Adjustments"
              rows={adjustments}
              columns={{
                After: ({ date }) => longDate(date),
                "#Pins": ({ pins }) => pins.toLocaleString(),
                "#Games": ({ games }) => games,
                Reason: ({ reason }) => reason,
              }}
            />
            <MarksKey of={["teamOnly", "entering"]} />
          </>
        );
      }}
    </Loaded>
  );
}
