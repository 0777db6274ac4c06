import type { VNode } from "preact";
import { Figures } from "../../ui/page.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { type LeagueData, teamNameOf } from "../league.ts";
import { partName } from "../weeks.tsx";
import { TeamStandings } from "./team-standings.tsx";

/** Who leads each part, how the roll-offs went, and the champion. */
export function Title({
  data,
  title: { parts, rollOffs, championId },
}: {
  data: LeagueData;
  title: Schemas["Title"];
}): VNode {
  const leaders = parts
    .filter(({ leaderIds }) => leaderIds.length > 0 && parts.length > 1)
    .map(({ part, leaderIds }) => [
      `${partName(data, part)}: ${leaderIds.length > 1 ? "level" : "leader"}`,
      leaderIds.map((id) => teamNameOf(data, id)).join(", "),
    ]);
  const figures = [...(championId ? [["Champion", teamNameOf(data, championId)]] : []), ...leaders];
  return (
    <>
      {figures.length > 0 && <Figures of={Object.fromEntries(figures)} />}
      {rollOffs.map(
        ({ week, standings }) =>
          standings.length > 0 && (
            <TeamStandings key={week} data={data} caption={`Roll-off, week ${week}`} rows={standings} />
          ),
      )}
    </>
  );
}
