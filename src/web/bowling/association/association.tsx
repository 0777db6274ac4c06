// The manager's page: the lists that span all leagues.
import type { ComponentType, VNode } from "preact";
import { runsBowling } from "../../../identity/rules/ownership.ts";
import { Page } from "../../ui/page.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { Restricted } from "../../ui/sign-in.tsx";
import { Duplicates } from "./duplicates.tsx";
import { HonorScores } from "./honor-scores.tsx";
import { Programs } from "./programs.tsx";
import { ScoresSent } from "./scores-sent.tsx";
import { ToOrder } from "./to-order.tsx";
import { Yearbook } from "./yearbook.tsx";

const TABS: Record<string, [label: string, view: ComponentType]> = {
  "": ["To order", ToOrder],
  "honor-scores": ["Honor scores", HonorScores],
  yearbook: ["Yearbook", Yearbook],
  leagues: ["Leagues", ScoresSent],
  duplicates: ["Duplicates", Duplicates],
  programs: ["Award rules", Programs],
};

export function Association({ tab = "" }: { tab?: string }): VNode {
  const isManager = runsBowling(useCaller());
  const [, View = ToOrder] = (Object.hasOwn(TABS, tab) && TABS[tab]) || [];
  const links = Object.entries(TABS).map(([path, [label]]) => [label, `/association${path && `/${path}`}`]);
  return (
    <Page help="association" title="Association" tabs={isManager ? Object.fromEntries(links) : undefined}>
      <Restricted allowed={isManager} to="manage the association">
        <View key={tab} />
      </Restricted>
    </Page>
  );
}
