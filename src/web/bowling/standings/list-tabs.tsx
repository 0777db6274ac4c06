import type { VNode } from "preact";
import { Nav } from "../../ui/page.tsx";

const LIST_NAMES = { teams: "Teams", results: "Results", averages: "Averages", highs: "Highs", prizes: "Prizes" };

/** The lists under Standings. Going from one to another keeps the week. */
export function ListTabs({
  leagueId,
  current,
  week,
}: {
  leagueId: string;
  current: keyof typeof LIST_NAMES;
  week?: number;
}): VNode {
  function pathOf(list: string): string {
    const query = new URLSearchParams({
      ...(list !== "prizes" && { show: list }),
      ...(week && { week: String(week) }),
    });
    return `/leagues/${leagueId}${list === "prizes" ? "/prizes" : ""}${query.size > 0 ? `?${query}` : ""}`;
  }
  const links = Object.fromEntries(Object.entries(LIST_NAMES).map(([list, name]) => [name, pathOf(list)]));
  return <Nav label="Lists" class="pills screen-only" links={links} current={pathOf(current)} />;
}
