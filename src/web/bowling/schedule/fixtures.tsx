import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { type LeagueData, matchPath, teamNameOf } from "../league.ts";
import { fixturesOf, KIND_NAMES, lanesName } from "../weeks.tsx";

type Row = Schemas["Pairing"] & { week: Schemas["Week"] };

/** The matches of one week or, with `teamId`, those of one team in all of them. */
export function Fixtures({
  data,
  weeks,
  results,
  teamId,
}: {
  data: LeagueData;
  weeks: Schemas["Week"][];
  results: Schemas["TeamMatch"][];
  teamId?: string;
}): VNode {
  const rows = weeks.flatMap((week): Row[] => {
    const all = fixturesOf(data, week);
    if (teamId && all.length === 0) return [{ week, lane: 0, teamIds: [] }];
    return all.filter(({ teamIds }) => !teamId || teamIds.includes(teamId)).map((pairing) => ({ ...pairing, week }));
  });
  function resultOf({ week, teamIds, postponedTo }: Row): string | undefined {
    const { teams } =
      results.find(
        (each) => each.week === week.number && String(each.teams.map((team) => team.teamId)) === String(teamIds),
      ) ?? {};
    const ownFirst = teams?.toSorted((a, b) => Number(b.teamId === teamId) - Number(a.teamId === teamId));
    return ownFirst?.map(({ points }) => points).join("–") ?? (postponedTo && `Postponed to ${longDate(postponedTo)}`);
  }
  const when: Columns<Row> = { "#Week": ({ week }) => week.number, Date: ({ week }) => longDate(week.date) };
  return (
    <Table
      caption={teamId ? `Matches of ${teamNameOf(data, teamId)}` : `Matches of week ${weeks[0]?.number}`}
      rows={rows}
      empty="The pairings are not set yet."
      onPhone={["Date", "#Lanes", "Against", "Match", "Points"]}
      columns={{
        ...(teamId && when),
        "#Lanes": ({ lane }) => (lane > 0 ? lanesName(lane) : null),
        [teamId ? "Against" : "Match"]: ({ week, teamIds }: Row) =>
          teamIds.length === 0 ? (
            `${KIND_NAMES[week.kind]}, not paired yet`
          ) : (
            <a
              href={matchPath(
                data.league.id,
                week.number,
                teamIds.map((id) => ({ teamId: id })),
              )}
            >
              {teamIds
                .filter((id) => id !== teamId)
                .map((id) => teamNameOf(data, id))
                .join(" v ")}
              {teamIds.length === 1 && (teamId ? "Bye" : " (bye)")}
            </a>
          ),
        ...(rows.some(resultOf) && { Points: resultOf }),
      }}
    />
  );
}
