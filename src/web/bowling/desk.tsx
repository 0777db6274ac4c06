import type { ComponentType, VNode } from "preact";
import { actsForLeague } from "../../identity/rules/reach.ts";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { Awards } from "./awards.tsx";
import { BowlerSeason } from "./bowler.tsx";
import { Certificates } from "./certificates.tsx";
import { Import } from "./import.tsx";
import { firstSeasonOf, loadLeague, type TabProps } from "./league.ts";
import { Program } from "./program.tsx";
import { Roster } from "./roster.tsx";
import { Schedule } from "./schedule.tsx";
import { ScoreGrid } from "./score-grid.tsx";
import { Settings } from "./settings.tsx";
import { Standings } from "./standings.tsx";

const TABS: Record<string, { label?: string; view: ComponentType<TabProps>; forSecretary?: true }> = {
  "": { label: "Standings", view: Standings },
  scores: { label: "Scores", view: ScoreGrid, forSecretary: true },
  import: { label: "Import", view: Import, forSecretary: true },
  awards: { label: "Awards", view: Awards },
  roster: { label: "Roster", view: Roster, forSecretary: true },
  schedule: { label: "Schedule", view: Schedule },
  program: { label: "Program", view: Program, forSecretary: true },
  settings: { label: "Settings", view: Settings, forSecretary: true },
  bowlers: { view: BowlerSeason },
  certificates: { view: Certificates },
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
