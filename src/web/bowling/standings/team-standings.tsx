import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import type { LeagueData } from "../league.ts";
import { teamPath } from "../league.ts";
import { myTeamIn } from "./my-team.tsx";

type Standing = Schemas["TeamStanding"];

/** A column that would say nothing is left out. */
export function TeamStandings({ data, caption, rows }: { data: LeagueData; caption: string; rows: Standing[] }): VNode {
  const ifAny = (matters: (row: Standing) => unknown, columns: Columns<Standing>) => rows.some(matters) && columns;
  return (
    <Table
      caption={caption}
      rows={rows}
      empty="There are no teams yet."
      onPhone={["#Place", "Team", "#Won", "#Lost", "#Pins"]}
      highlight={({ teamId }) => teamId === myTeamIn(data.league.id)}
      columns={{
        "#Place": (row) => row.place,
        Team: ({ teamId, name, withdrawnFrom }) => (
          <a href={teamPath(data, teamId)}>{withdrawnFrom ? `${name} (withdrawn)` : name}</a>
        ),
        ...ifAny((row) => row.division, { Division: (row) => row.division }),
        "#Won": (row) => row.pointsWon,
        "#Lost": (row) => row.pointsLost,
        ...ifAny((row) => row.pointsUnearned, { "#Unearned": (row) => row.pointsUnearned }),
        "#% won": (row) => row.percentage?.toFixed(1),
        "#Pins": (row) => row.pins.toLocaleString(),
        ...ifAny((row) => row.scratchPins !== row.pins, { "#Scratch": (row) => row.scratchPins.toLocaleString() }),
      }}
    />
  );
}
