import type { ComponentType, VNode } from "preact";
import { actsForLeague } from "../../identity/rules/ownership.ts";
import type { Guide } from "../ui/page.tsx";
import { Nav, Page } from "../ui/page.tsx";
import { usePlace } from "../ui/place.tsx";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { Awards } from "./awards/awards.tsx";
import { Program } from "./awards/program.tsx";
import { Import } from "./import/import.tsx";
import { firstSeasonOf, loadLeague, type TabProps } from "./league.ts";
import { Match } from "./matches/match.tsx";
import { Money } from "./money/money.tsx";
import { Certificates } from "./print/certificates.tsx";
import { FinalAverages } from "./print/final-averages.tsx";
import { Recaps } from "./print/recaps.tsx";
import { Reports } from "./print/reports.tsx";
import { WeeklySheet } from "./print/weekly-sheet.tsx";
import { MovingIn } from "./roster/moving-in.tsx";
import { Roster } from "./roster/roster.tsx";
import { CarryOver } from "./saving/carry-over.tsx";
import { Schedule } from "./schedule/schedule.tsx";
import { WeekPage } from "./schedule/week.tsx";
import { ScoreGrid } from "./scores/score-grid.tsx";
import { Settings } from "./settings/settings.tsx";
import { SetUp, SetUpReminder } from "./setup/setup.tsx";
import { BowlerSeason } from "./standings/bowler.tsx";
import { Prizes } from "./standings/prizes.tsx";
import { Standings } from "./standings/standings.tsx";
import { TeamPage } from "./standings/team.tsx";

/** …/schedule/3 is a week, and with a `team` it is that team's match. */
function ScheduleOrWeek(data: TabProps): VNode {
  const [{ team, opponent }] = usePlace();
  if (!data.item) return <Schedule {...data} />;
  if (!team) return <WeekPage {...data} />;
  return <Match key={`${team} ${opponent}`} data={data} teamId={team} opponentId={opponent} />;
}

const RosterOrTotals = (data: TabProps): VNode =>
  data.item === "moving-in" ? <MovingIn {...data} /> : <Roster {...data} />;

const AwardsTab = (data: TabProps): VNode => (
  <>
    {data.isSecretary && (
      <Nav
        label="Awards"
        class="pills screen-only"
        links={{
          "Awards won": `/leagues/${data.league.id}/awards`,
          "Award rules": `/leagues/${data.league.id}/awards/rules`,
        }}
      />
    )}
    {data.item === "rules" ? (
      <Restricted allowed={data.isSecretary} to="change this league's awards">
        <Program {...data} />
      </Restricted>
    ) : (
      <Awards {...data} />
    )}
  </>
);

interface Tab {
  view: ComponentType<TabProps>;
  help: Guide;
  /** A page without a label has no tab. It is reached by links, and marks the tab that it is `under`. */
  label?: string;
  under?: string;
  forSecretary?: true;
}

const STANDINGS: Tab = { label: "Standings", view: Standings, help: "standings" };

const TABS: Record<string, Tab> = {
  "": STANDINGS,
  schedule: { label: "Schedule", view: ScheduleOrWeek, help: "schedule" },
  scores: { label: "Scores", view: ScoreGrid, help: "scores", forSecretary: true },
  roster: { label: "Roster", view: RosterOrTotals, help: "roster", forSecretary: true },
  awards: { label: "Awards", view: AwardsTab, help: "awards" },
  money: { label: "Money", view: Money, help: "money", forSecretary: true },
  reports: { label: "Reports", view: Reports, help: "weekly-sheet" },
  import: { label: "Import", view: Import, help: "import", forSecretary: true },
  settings: { label: "Settings", view: Settings, help: "league-rules", forSecretary: true },
  setup: { view: SetUp, help: "new-league", under: "setup", forSecretary: true },
  teams: { view: TeamPage, help: "standings" },
  bowlers: { view: BowlerSeason, help: "standings" },
  prizes: { view: Prizes, help: "standings" },
  certificates: { view: Certificates, help: "awards", under: "awards" },
  sheet: { view: WeeklySheet, help: "weekly-sheet", under: "reports" },
  recaps: { view: Recaps, help: "weekly-sheet", under: "reports" },
  "final-averages": { view: FinalAverages, help: "weekly-sheet", under: "reports" },
};

function LeagueDesk({ id, tab = "", item }: { id: string; tab?: string; item?: string }): VNode {
  const caller = useCaller();
  const loading = useLoad(() => loadLeague(id), [caller?.id]);
  const league = loading.data?.league;
  const isSecretary = actsForLeague(caller, league ? firstSeasonOf(league) : id);
  const { view: View, help, under, forSecretary } = TABS[tab] ?? STANDINGS;
  const pathOf = (name: string): string => `/leagues/${id}${name && `/${name}`}`;
  const links = Object.entries(TABS).flatMap(([name, each]) =>
    each.label && (isSecretary || !each.forSecretary) ? [[each.label, pathOf(name)]] : [],
  );
  return (
    <Page
      title={league?.name ?? "League"}
      help={help}
      tabs={Object.fromEntries(links)}
      currentTab={under && pathOf(under)}
    >
      <Loaded from={loading}>
        {(data) => (
          <Restricted allowed={isSecretary || !forSecretary} to="run this league">
            {isSecretary && tab === "" && <SetUpReminder {...data} />}
            <View {...data} item={item} isSecretary={isSecretary} />
            {isSecretary && <CarryOver leagueId={id} />}
          </Restricted>
        )}
      </Loaded>
    </Page>
  );
}

/** Each tab starts from what is stored now, since another may just have changed it. */
export const Desk = (props: { id: string; tab?: string; item?: string }): VNode => (
  <LeagueDesk key={`${props.id} ${props.tab} ${props.item}`} {...props} />
);
