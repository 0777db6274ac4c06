// One league on the home page: its secretary's job for tonight, and where this device's own team bowls next.

import type { VNode } from "preact";
import { addDays } from "../../bowling/rules/season/calendar.ts";
import { actsForLeague } from "../../identity/rules/ownership.ts";
import type { Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { today } from "../ui/words.ts";
import type { LeagueData } from "./league.ts";
import { comingNight, firstSeasonOf, latestNight, loadLeague } from "./league.ts";
import { MyTeam } from "./standings/my-team.tsx";
import { loadWeeks, weekName } from "./weeks.tsx";

/** For so many days after a night, its sheet is still to be printed. */
const DAYS_TO_PRINT = 5;

function jobOf(data: LeagueData): { text: string; label: string; path: string } {
  const [last, next, now] = [latestNight(data), comingNight(data), today()];
  if (data.members.length === 0 || (!last && !next))
    return { text: "This league is not set up yet.", label: "Go on setting it up", path: "/setup" };
  if (next && next.date <= now)
    return {
      text: next.date === now ? `Week ${next.week} is tonight.` : `${weekName(next)} has no scores yet.`,
      label: "Type the scores",
      path: `/scores?date=${next.date}`,
    };
  if (last && (!next || addDays(last.date, DAYS_TO_PRINT) >= now))
    return { text: `The scores of week ${last.week} are in.`, label: "Print the weekly sheet", path: "/sheet" };
  return {
    text: `Next is ${next && weekName(next).replace("W", "w")}.`,
    label: "Print its recap sheets",
    path: `/recaps?week=${next?.week}`,
  };
}

export function LeagueCard({ league }: { league: Schemas["League"] }): VNode {
  const isSecretary = actsForLeague(useCaller(), firstSeasonOf(league));
  const loading = useLoad(() => Promise.all([loadLeague(league.id), loadWeeks(league.id)]));
  const base = `/leagues/${league.id}`;
  return (
    <section class="card job">
      <h2>
        <a href={base}>{league.name}</a>
      </h2>
      <Loaded from={loading}>
        {([data, weeks]) => {
          const { text, label, path } = jobOf(data);
          return (
            <div>
              <MyTeam data={data} weeks={weeks} />
              {isSecretary && <p>{text}</p>}
              <p class="row">
                {isSecretary && (
                  <a class="button primary" href={base + path}>
                    {label}
                  </a>
                )}
                <a class="button" href={base}>
                  Standings
                </a>
              </p>
            </div>
          );
        }}
      </Loaded>
    </section>
  );
}
