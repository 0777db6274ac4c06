// One team's page: where it stands, where it bowls next, its lineup and its results.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Figures } from "../../ui/page.tsx";
import { allItems, api, at } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import type { TabProps } from "../league.ts";
import { lineupOf } from "../league.ts";
import { useLiveLeague } from "../live.ts";
import { Fixtures } from "../schedule/fixtures.tsx";
import { loadWeeks } from "../weeks.tsx";
import { Averages } from "./averages.tsx";
import { myTeam, myTeamIn, nextMatchInWords } from "./my-team.tsx";

function CalendarLinks({ teamId }: { teamId: string }): VNode {
  const path = `/v1/teams/${teamId}/calendar`;
  return (
    <p class="screen-only">
      Put these nights in your calendar: <a href={`webcal://${location.host}${path}`}>subscribe</a>, which follows
      changes, or{" "}
      <a download href={path}>
        download them
      </a>
      . The address to subscribe to is <code>{location.origin + path}</code>
    </p>
  );
}

export function TeamPage(data: TabProps): VNode {
  const { league, item: teamId = "" } = data;
  const { id } = league;
  const [isMine, setMine] = useState(myTeamIn(id) === teamId);
  const loading = useLoad(() =>
    Promise.all([
      allItems((page) => api.GET("/v1/leagues/{id}/standings", at(id, page))),
      allItems((page) => api.GET("/v1/leagues/{id}/averages", at(id, page))),
      allItems((page) => api.GET("/v1/leagues/{id}/matches", at(id, page))),
      loadWeeks(id),
    ]),
  );
  useLiveLeague(id);
  const team = data.teams.find((each) => each.id === teamId);
  if (!team) return <p class="empty">This league has no such team.</p>;
  function remember(): void {
    myTeam(id).set(isMine ? null : teamId);
    setMine(!isMine);
  }
  return (
    <>
      <div class="row spread">
        <h2>{team.name}</h2>
        <button type="button" class="screen-only" aria-pressed={isMine} onClick={remember}>
          {isMine ? "★ My team" : "This is my team"}
        </button>
      </div>
      <Loaded from={loading}>
        {([standings, averages, results, weeks]) => {
          const own = standings.find((row) => row.teamId === teamId);
          const next = nextMatchInWords(data, weeks, teamId);
          const lineup = lineupOf(data, teamId).flatMap(
            ({ bowlerId }) => averages.find((row) => row.bowlerId === bowlerId) ?? [],
          );
          return (
            <>
              {next && <p class="notice">Next, on {next}.</p>}
              <Figures
                of={{
                  Place: own && `${own.place} of ${standings.length}`,
                  Won: own?.pointsWon,
                  Lost: own?.pointsLost,
                  Pins: own?.pins.toLocaleString(),
                }}
              />
              <Averages data={data} caption="Lineup" rows={lineup} />
              {weeks.length > 0 && <Fixtures data={data} weeks={weeks} results={results} teamId={teamId} />}
              {weeks.length > 0 && <CalendarLinks teamId={teamId} />}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
