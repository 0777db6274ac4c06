import type { ComponentType, VNode } from "preact";
import { actsForLeague } from "../../identity/rules/reach.ts";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Page } from "../ui/page.tsx";
import { usePlace } from "../ui/place.tsx";
import { useCaller } from "../ui/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { Awards } from "./awards.tsx";
import { BowlerSeason } from "./bowler.tsx";
import { CarryOver } from "./carry-over.tsx";
import { Certificates } from "./certificates.tsx";
import { FinalAverages } from "./final-averages.tsx";
import { Import } from "./import/import.tsx";
import { firstSeasonOf, loadLeague, type TabProps } from "./league.ts";
import { Match } from "./match.tsx";
import { Money } from "./money/money.tsx";
import { MovingIn } from "./moving-in.tsx";
import { Prizes } from "./prizes.tsx";
import { Program } from "./program.tsx";
import { Recaps } from "./recaps.tsx";
import { Roster } from "./roster.tsx";
import { Schedule } from "./schedule.tsx";
import { ScoreGrid } from "./score-grid.tsx";
import { Settings } from "./settings.tsx";
import { Standings } from "./standings.tsx";
import { WeekPage } from "./week.tsx";
import { WeeklySheet } from "./weekly-sheet.tsx";

/** …/schedule/3 is a week, and with a `team` it is that team's match. */
function ScheduleOrWeek(data: TabProps): VNode {
  const [{ team, opponent }] = usePlace();
  if (!data.item) return <Schedule {...data} />;
  if (!team) return <WeekPage {...data} />;
  return <Match key={`${team} ${opponent}`} data={data} teamId={team} opponentId={opponent} />;
}

const RosterOrTotals = (data: TabProps): VNode =>
  data.item === "moving-in" ? <MovingIn {...data} /> : <Roster {...data} />;

const TABS: Record<string, { label?: string; view: ComponentType<TabProps>; forSecretary?: true }> = {
  "": { label: "Standings", view: Standings },
  scores: { label: "Scores", view: ScoreGrid, forSecretary: true },
  import: { label: "Import", view: Import, forSecretary: true },
  awards: { label: "Awards", view: Awards },
  roster: { label: "Roster", view: RosterOrTotals, forSecretary: true },
  schedule: { label: "Schedule", view: ScheduleOrWeek },
  money: { label: "Money", view: Money, forSecretary: true },
  program: { label: "Program", view: Program, forSecretary: true },
  settings: { label: "Settings", view: Settings, forSecretary: true },
  bowlers: { view: BowlerSeason },
  certificates: { view: Certificates },
  prizes: { view: Prizes },
  sheet: { view: WeeklySheet },
  recaps: { view: Recaps },
  "final-averages": { view: FinalAverages },
};

function LeagueDesk({ id, tab = "", item }: { id: string; tab?: string; item?: string }): VNode {
  const caller = useCaller();
  const loading = useLoad(() => loadLeague(id), [caller?.id]);
  const league = loading.data?.league;
  const isSecretary = actsForLeague(caller, league ? firstSeasonOf(league) : id);
  const { view: View = Standings, forSecretary } = TABS[tab] ?? {};
  const links = Object.entries(TABS).flatMap(([path, each]) =>
    each.label && (isSecretary || !each.forSecretary) ? [[each.label, `/leagues/${id}${path && `/${path}`}`]] : [],
  );
  return (
    <Page title={league?.name ?? "League"} tabs={Object.fromEntries(links)}>
      <Loaded from={loading}>
        {(data) => (
          <Restricted allowed={isSecretary || !forSecretary} to="run this league">
            <View {...data} item={item} isSecretary={isSecretary} reload={loading.reload} />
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
