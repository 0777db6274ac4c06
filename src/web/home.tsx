import type { VNode } from "preact";
import { actsForLeague } from "../identity/rules/ownership.ts";
import { AdminWarnings } from "./admission/admin-warnings.tsx";
import { loadPlanned } from "./battleminton/tournament/sign-ups.ts";
import { firstSeasonOf } from "./bowling/league.ts";
import { LeagueCard } from "./bowling/league-card.tsx";
import { myTeamIn } from "./bowling/standings/my-team.tsx";
import { Latest } from "./feed/latest.tsx";
import { PURPOSES, Welcome } from "./sections.tsx";
import { Card, Page } from "./ui/page.tsx";
import type { Schemas } from "./ui/server/api.ts";
import { allItems, api } from "./ui/server/api.ts";
import { useLoad, Waiting } from "./ui/server/loading.tsx";
import type { Caller } from "./ui/server/session.ts";
import { homeOf, useCaller } from "./ui/server/session.ts";
import { useLeagues } from "./ui/server/shared-lists.ts";
import type { Section } from "./ui/server/site.ts";
import { useSections, useSite } from "./ui/server/site.ts";
import { longDate, today } from "./ui/words.ts";

/** An admin who runs more leagues than this picks one from the list. */
const LEAGUES_SHOWN = 3;

async function loadTournaments() {
  const [live, planned] = await Promise.all([
    allItems((page) => api.GET("/v1/tournaments", { params: { query: { ...page, status: "live" as const } } })),
    loadPlanned(),
  ]);
  return { live: live.toReversed(), planned: planned.filter(({ date }) => date >= today()) };
}

/** The newest season of each that this device runs, or has a team in. */
function ownLeagues(caller: Caller | undefined, leagues: Schemas["League"][]): Schemas["League"][] {
  const earlier = new Set(leagues.flatMap(({ earlierSeasons }) => earlierSeasons));
  return leagues
    .filter(
      (league) => !earlier.has(league.id) && (actsForLeague(caller, firstSeasonOf(league)) || myTeamIn(league.id)),
    )
    .toReversed()
    .slice(0, LEAGUES_SHOWN);
}

function Purposes({ sections }: { sections: Section[] }): VNode {
  return (
    <div class="columns jobs">
      {sections.map((section) => (
        <section key={section} class={`card job ${section}`}>
          <h2>{PURPOSES[section].title}</h2>
          <p>{PURPOSES[section].text}</p>
          <p class="row">
            {Object.entries(PURPOSES[section].links).map(([label, href]) => (
              <a key={href} href={href} class="button">
                {label}
              </a>
            ))}
          </p>
        </section>
      ))}
    </div>
  );
}

export function Home(): VNode {
  const [caller, site, sections, leagues] = [useCaller(), useSite(), useSections(), useLeagues()];
  const tournaments = useLoad(loadTournaments);
  const { live = [], planned = [] } = tournaments.data ?? {};
  const own = ownLeagues(caller, leagues.data ?? []);
  const isAdmin = caller?.role === "admin";
  const isKnown = [site, leagues, tournaments].every(({ data, error }) => data || error);
  const isNew = isAdmin && site.data?.sections === null && own.length + live.length + planned.length === 0;
  if (isKnown && isNew)
    return (
      <Page title="What are you here for?" help="start">
        <Welcome />
      </Page>
    );
  return (
    <Page title={caller ? "Today" : "Scores and standings"} help="start">
      {isAdmin && <AdminWarnings />}
      {isKnown ? (
        <>
          <div class="columns">
            {own.map((league) => (
              <LeagueCard key={league.id} league={league} />
            ))}
            {live.length + planned.length > 0 && (
              <Card title="Tournaments">
                <ul class="latest">
                  {live.slice(0, 5).map(({ id, name }) => (
                    <li key={id}>
                      <a href={caller?.tournamentId === id ? homeOf(caller) : `/tournaments/${id}`}>{name}</a>
                      <span class="chip">Being played</span>
                    </li>
                  ))}
                  {planned.slice(0, 5).map(({ id, name, date }) => (
                    <li key={id}>
                      <a href={`/planned/${id}`}>{name}</a>
                      <span class="hint">{longDate(date)}</span>
                    </li>
                  ))}
                </ul>
              </Card>
            )}
          </div>
          <Latest />
          <Purposes sections={sections} />
        </>
      ) : (
        <Waiting />
      )}
      <p class="hint">
        Writing a program? Everything on these pages is done through <a href="/docs">the API</a>.
      </p>
    </Page>
  );
}

export const NotFound = (): VNode => (
  <Page title="No such page" help="start">
    <p>
      Check the address, or go to the <a href="/">home page</a>.
    </p>
  </Page>
);
