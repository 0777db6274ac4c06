import type { VNode } from "preact";
import { addDays } from "../../../bowling/rules/season/calendar.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import { chosenOf, usePlace } from "../../ui/place.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { allItems, answerOf, api, at } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { today } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { latestNight, matchPath, teamNameOf } from "../league.ts";
import { useLiveLeague } from "../live.ts";
import { teamGames } from "../marks.tsx";
import { lanesName, loadMatches, loadWeeks, partCount, partName, useChosenNight, WeekChoice } from "../weeks.tsx";
import { Averages } from "./averages.tsx";
import { Leaders } from "./leaders.tsx";
import { ListTabs } from "./list-tabs.tsx";
import { MyTeam, myTeamIn } from "./my-team.tsx";
import { TeamStandings } from "./team-standings.tsx";
import { Title } from "./title.tsx";

const UnderWay = ({ leagueId, matches }: { leagueId: string; matches: Schemas["ExplainedMatch"][] }): VNode => (
  <Table
    caption="Being bowled now"
    rows={matches
      .filter(({ hasTakenPlace, teams }) => !hasTakenPlace && teams.length > 1 && teams.some(({ total }) => total > 0))
      .flatMap((match) => match.teams.map((team) => ({ ...team, match })))}
    startsGroup={(row) => row.teamId === row.match.teams[0]?.teamId}
    columns={{
      "#Lanes": ({ match }) => lanesName(match.lane),
      Team: ({ name, match }) => <a href={matchPath(leagueId, match.week, match.teams)}>{name}</a>,
      Games: ({ games, pending }) => games.map((pins, game) => (pending[game] ? "–" : pins)).join(" · "),
      "#Points so far": ({ points }) => points,
    }}
  />
);

interface ListProps {
  data: TabProps;
  /** Without one, every series counts, whatever its date, as on a bowler's page. */
  week: number | undefined;
  night: Schemas["LeagueNight"] | undefined;
  part: number | undefined;
}

function TeamList({ data, week, night, part }: ListProps): VNode {
  const { id } = data.league;
  const tonight = data.nights.findLast(
    ({ date, series }) => series > 0 && date <= today() && date >= addDays(today(), -1),
  )?.week;
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/leagues/{id}/standings", at(id, { ...page, week, part }))),
        week ? undefined : answerOf(api.GET("/v1/leagues/{id}/title", at(id))),
        tonight && !week ? loadMatches(id, tonight) : [],
        myTeamIn(id) ? loadWeeks(id) : [],
      ]),
    [week, part, tonight],
  );
  return (
    <Loaded from={loading}>
      {([standings, title, underWay, weeks]) => (
        <>
          <MyTeam data={data} weeks={weeks} />
          <TeamStandings
            data={data}
            caption={`${part === undefined ? "Team standings" : partName(data, part)}${night ? `, after week ${night.week}` : ""}`}
            rows={standings}
          />
          {!week && night?.isCarried && <p class="hint">These are the totals that the league carried in.</p>}
          <UnderWay leagueId={id} matches={underWay} />
          {title && <Title data={data} title={title} />}
        </>
      )}
    </Loaded>
  );
}

function ResultList({ data, night }: ListProps): VNode {
  const { id } = data.league;
  const week = night?.week;
  const loading = useLoad(
    async () => (week ? allItems((page) => api.GET("/v1/leagues/{id}/matches", at(id, { ...page, week }))) : []),
    [week],
  );
  return (
    <Loaded from={loading}>
      {(matches) => (
        <Table
          caption={`Week ${week} results`}
          rows={matches.flatMap((match) =>
            match.teams.map((team, index) => ({ ...team, match, isFirst: index === 0 })),
          )}
          empty="No match has been bowled yet."
          onPhone={["Team", "Games", "#Points"]}
          startsGroup={({ isFirst }) => isFirst}
          highlight={({ teamId }) => teamId === myTeamIn(id)}
          columns={{
            "#Lanes": ({ match, isFirst }) => (isFirst ? lanesName(match.lane) : ""),
            Team: ({ teamId, match }) => (
              <a href={matchPath(id, match.week, match.teams)} title="See the match">
                {teamNameOf(data, teamId)}
              </a>
            ),
            Games: teamGames,
            "#Points": ({ points }) => points,
          }}
        />
      )}
    </Loaded>
  );
}

function AverageList({ data, week }: ListProps): VNode {
  const loading = useLoad(
    () => allItems((page) => api.GET("/v1/leagues/{id}/averages", at(data.league.id, { ...page, week }))),
    [week],
  );
  return <Loaded from={loading}>{(rows) => <Averages data={data} caption="Averages" rows={rows} showsTeams />}</Loaded>;
}

function HighList({ data: { league }, week }: ListProps): VNode {
  const loading = useLoad(() => answerOf(api.GET("/v1/leagues/{id}/highs", at(league.id, { week }))), [week]);
  return (
    <Loaded from={loading}>
      {(highs) =>
        highs.scratchGame.length > 0 ? (
          <Leaders highs={highs} hasHandicap={league.handicap !== null} />
        ) : (
          <p class="empty">No game has been bowled yet.</p>
        )
      }
    </Loaded>
  );
}

const LISTS = { teams: TeamList, results: ResultList, averages: AverageList, highs: HighList };

export function Standings(data: TabProps): VNode {
  const { league, nights, teams } = data;
  const [place, go] = usePlace();
  const chosen = useChosenNight(data);
  const [week, night] = [chosen?.week, chosen ?? latestNight(data)];
  const list = chosenOf(LISTS, place.show ?? (teams.length > 0 ? "teams" : "averages"));
  const List = LISTS[list];
  const parts = list === "teams" && partCount(data) > 1 ? [...new Set(nights.map((each) => each.part)), 0] : [];
  const part = parts.find((each) => String(each) === place.part) ?? parts[(night?.part ?? 1) - 1];
  useLiveLeague(league.id);
  return (
    <>
      <ListTabs leagueId={league.id} current={list} week={week} />
      <List data={data} week={week} night={night} part={part} />
      <div class="fields screen-only">
        <WeekChoice label="As of" nights={nights} night={chosen} none="Latest" />
        {part !== undefined && (
          <Choice
            label="Part"
            value={String(part)}
            onChoose={(value) => go({ part: value })}
            options={parts.map((each) => [String(each), partName(data, each)])}
          />
        )}
        <a class="button" href={`/leagues/${league.id}/sheet?print=now${week ? `&week=${week}` : ""}`}>
          Print
        </a>
        <a class="button" href={`/leagues/${league.id}/sheet?share=open${week ? `&week=${week}` : ""}`}>
          Share
        </a>
      </div>
    </>
  );
}
