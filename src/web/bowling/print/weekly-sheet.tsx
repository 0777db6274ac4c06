import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { bowled, totalOf } from "../../../bowling/rules/scoring/series.ts";
import { THE_END } from "../../../bowling/rules/season/calendar.ts";
import { squadOf, weekNumbered } from "../../../bowling/rules/season/schedule.ts";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { patch } from "../../ui/forms/edits.ts";
import { Lines } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { groupBy } from "../../ui/grouping.ts";
import { usePlace } from "../../ui/place.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { type LeagueData, latestNight, nameOf, rulesAt, type TabProps, teamNameOf } from "../league.ts";
import { MarksKey, teamGames } from "../marks.tsx";
import { Leaders } from "../standings/leaders.tsx";
import { TeamStandings } from "../standings/team-standings.tsx";
import {
  fixturesOf,
  KIND_NAMES,
  lanesName,
  loadMatches,
  loadWeeks,
  partCount,
  partName,
  useChosenNight,
  WeekChoice,
  weekName,
} from "../weeks.tsx";
import { wasPrinted } from "./printed.ts";
import { ShareSheet } from "./share-sheet.tsx";
import { SheetRosters } from "./sheet-rosters.tsx";

const TOP_SCORES = 3;

async function loadSheet(id: string, night: Schemas["LeagueNight"] | undefined) {
  const week = night?.week;
  const [weeks, standings, averages, highs, prizes, awards, series] = await Promise.all([
    loadWeeks(id),
    allItems((page) => api.GET("/v1/leagues/{id}/standings", at(id, { ...page, week }))),
    allItems((page) => api.GET("/v1/leagues/{id}/averages", at(id, { ...page, week }))),
    answerOf(api.GET("/v1/leagues/{id}/highs", at(id, { week }))),
    allItems((page) => api.GET("/v1/leagues/{id}/prizes", at(id, { ...page, week }))),
    week ? allItems((page) => api.GET("/v1/leagues/{id}/awards", at(id, { ...page, week }))) : [],
    night
      ? allItems((page) => api.GET("/v1/leagues/{id}/series", at(id, { ...page, from: night.date, to: night.date })))
      : [],
  ]);
  const scheduled = weekNumbered(weeks, week ?? 0);
  const squad = scheduled && squadOf(weeks, scheduled);
  return {
    night,
    standings,
    averages,
    highs,
    teamHighs: prizes.filter((list) => /^team.*(Game|Series)$/.test(list.id) && list.winners.length > 0),
    awards,
    series: series.filter((each) => !squad || each.squad === squad),
    matches: scheduled ? await loadMatches(id, scheduled.number) : [],
    next: weeks.find(({ number }) => number > (week ?? 0)),
  };
}

/** The night's best three games and series, and any that are level with the third. */
function topScores(data: LeagueData, series: Schemas["Series"][]): Partial<Schemas["Highs"]> {
  function best(figureOf: (series: Schemas["Series"]) => number): Schemas["Leader"][] {
    const all = series
      .map((each) => ({ bowlerId: each.bowlerId, value: figureOf(each) }))
      .sort((a, b) => b.value - a.value);
    return all
      .filter(({ value }) => value > 0 && value >= (all[TOP_SCORES - 1]?.value ?? 0))
      .map((each) => ({ ...each, name: nameOf(data, each.bowlerId) }));
  }
  return {
    scratchGame: best(({ scores }) => Math.max(0, ...bowled(scores))),
    scratchSeries: best(({ scores, contestDate }) => {
      const { seriesGames, gamesPerNight } = rulesAt(data, contestDate);
      const games = bowled(scores.slice(0, seriesGames ?? gamesPerNight));
      return games.length === (seriesGames ?? gamesPerNight) ? totalOf(games) : 0;
    }),
  };
}

const Results = ({ matches }: { matches: Schemas["ExplainedMatch"][] }): VNode => (
  <Table
    caption="Last week's results"
    rows={matches
      .filter(({ hasTakenPlace, isCarried, teams }) => hasTakenPlace || (teams.length > 1 && !isCarried))
      .flatMap((match) => match.teams.map((side) => ({ match, side })))}
    onPhone={["Team", "Games", "#Points"]}
    startsGroup={({ match, side }) => side === match.teams[0]}
    columns={{
      "#Lanes": ({ match, side }) => (side === match.teams[0] ? lanesName(match.lane) : ""),
      Team: ({ side }) => side.name,
      Games: ({ match: { hasTakenPlace, postponedTo }, side }) => {
        if (!hasTakenPlace)
          return postponedTo
            ? `Postponed to ${longDate(postponedTo)}`
            : side.total > 0
              ? "Not finished"
              : "Not bowled yet";
        return teamGames(side);
      },
      "#Total": ({ match, side }) => (match.hasTakenPlace ? side.total : null),
      "#Points": ({ match, side }) => (match.hasTakenPlace ? side.points : null),
    }}
  />
);

function NextLanes({ data, week }: { data: LeagueData; week: Schemas["Week"] }): VNode {
  const pairings = fixturesOf(data, week);
  return (
    <section>
      <h3>
        Next: {weekName({ week: week.number, date: week.date })}
        {week.kind !== "regular" && ` (${KIND_NAMES[week.kind].toLowerCase()})`}
      </h3>
      {pairings.length === 0 && <p>The pairings are not set yet.</p>}
      <ul class="next-lanes">
        {pairings.map(({ lane, teamIds, postponedTo }) => (
          <li key={String(teamIds)}>
            <b>{lanesName(lane)}</b>
            <span>
              {teamIds.map((id) => teamNameOf(data, id)).join(" v ")}
              {lane > 0 && teamIds.length === 1 && " (bye)"}
              {postponedTo && ` (postponed to ${longDate(postponedTo)})`}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const TeamHighs = ({ lists }: { lists: Schemas["PrizeList"][] }): VNode => (
  <div class="highs">
    {lists.map(({ id, name, division, winners }) => (
      <Table
        key={`${id} ${division}`}
        caption={division ? `${name}, ${division}` : name}
        rows={winners}
        onPhone={["Team", "#Pins"]}
        columns={{ Team: (row) => row.name, "#Pins": ({ value }) => value }}
      />
    ))}
  </div>
);

const WeeksAwards = ({ awards }: { awards: Schemas["Award"][] }): VNode => (
  <section>
    <h3>Last week's awards</h3>
    <ul class="weeks-awards">
      {[...groupBy(awards, ({ bowlerId }) => bowlerId)].map(([bowlerId, own]) => (
        <li key={bowlerId}>
          <b>{own[0]?.bowlerName}:</b> {[...new Set(own.map(({ name }) => name))].join(", ")}
        </li>
      ))}
    </ul>
  </section>
);

function NoticeForm({ league }: TabProps): VNode {
  const save = (form: FormValues) =>
    patch(
      "/v1/leagues/{id}",
      league,
      { notice: league.notice },
      { notice: form.optional("notice")?.replaceAll("\t", " ") ?? null },
    );
  return (
    <div class="screen-only">
      <Disclosure title={league.notice ? "Change the notice" : "Add a notice to the sheet"}>
        <Form submit="Save notice" onSubmit={save}>
          <Lines
            label="Notice, which everyone can read"
            name="notice"
            initial={[league.notice ?? ""]}
            rows={3}
            maxLength={1000}
            required={false}
          />
        </Form>
      </Disclosure>
    </div>
  );
}

/** What is pinned up at the lanes after each night. */
export function WeeklySheet(data: TabProps): VNode {
  const { league, nights } = data;
  const chosen = useChosenNight(data) ?? latestNight(data);
  const sheet = useLoad(() => loadSheet(league.id, chosen), [chosen?.week]);
  const [place, go] = usePlace();
  function printSheet(): void {
    wasPrinted(league.id).set(true);
    print();
  }
  // Print, on the standings, leads here.
  useEffect(() => {
    if (!place.print || !sheet.data) return;
    go({ print: undefined }, true);
    printSheet();
  }, [sheet.data]);
  return (
    <div class="sheet">
      <div class="fields screen-only">
        <WeekChoice
          label="Sheet after"
          nights={nights}
          night={chosen}
          none={latestNight(data) ? undefined : "No week yet"}
        />
        <button type="button" class="primary" onClick={printSheet}>
          Print
        </button>
        <button
          type="button"
          aria-expanded={Boolean(place.share)}
          onClick={() => go({ share: place.share ? undefined : "open" }, true)}
        >
          Share
        </button>
      </div>
      {place.share && <ShareSheet data={data} week={chosen?.week} />}
      {data.isSecretary && <NoticeForm {...data} />}
      <Loaded from={sheet}>
        {({ night, standings, averages, highs, teamHighs, awards, series, matches, next }) => (
          <>
            <h2>
              {night
                ? `Week ${night.week} of ${nights.at(-1)?.week}, ${longDate(night.date)}`
                : `Before week ${nights[0]?.week ?? 1}`}
              {league.centre && ` · ${league.centre}`}
            </h2>
            {night && !night.isBowled && (
              <p class="notice warn">Week {night.week} has not been bowled yet, so this sheet is not final.</p>
            )}
            {league.notice && <p class="secretarys-notice">{league.notice}</p>}
            <div class="abreast">
              <TeamStandings
                data={data}
                caption={
                  partCount(data) > 1 ? `Standings, ${partName(data, night?.part ?? 1).toLowerCase()}` : "Standings"
                }
                rows={standings}
              />
              <Results matches={matches} />
            </div>
            {next && <NextLanes data={data} week={next} />}
            {series.length > 0 && (
              <section>
                <h3>Last week's top scores</h3>
                <Leaders highs={topScores(data, series)} hasHandicap={false} />
              </section>
            )}
            {awards.length > 0 && <WeeksAwards awards={awards} />}
            {highs.scratchGame.length > 0 && (
              <section>
                <h3>Season highs</h3>
                <Leaders highs={highs} hasHandicap={league.handicap !== null} />
                {league.teamSize > 1 && <TeamHighs lists={teamHighs} />}
              </section>
            )}
            {averages.length > 0 && (
              <>
                <h3>Next week's averages, and last week's games</h3>
                <MarksKey />
              </>
            )}
            <SheetRosters
              data={data}
              averages={averages}
              nextPairings={next ? fixturesOf(data, next) : []}
              series={series}
              sides={matches.flatMap(({ hasTakenPlace, teams }) => (hasTakenPlace ? teams : []))}
              nextDate={nights.find(({ week }) => week > (night?.week ?? 0))?.date ?? night?.date ?? THE_END}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}
