import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { Table } from "../../ui/table.tsx";
import type { LeagueData } from "../league.ts";

type Row = Schemas["BowlerAverage"];

export const Averages = ({
  data: { league },
  caption,
  rows,
  showsTeams,
}: {
  data: LeagueData;
  caption: string;
  rows: Row[];
  showsTeams?: boolean;
}): VNode => (
  <Table
    caption={caption}
    rows={rows}
    empty="There are no bowlers yet."
    onPhone={["Bowler", "#Average", "#Handicap is from", "#Handicap"]}
    columns={{
      Bowler: (row) => <a href={`/leagues/${league.id}/bowlers/${row.bowlerId}`}>{row.name}</a>,
      ...(showsTeams && { Team: (row: Row) => row.teamName ?? "Substitute" }),
      "#Average": (row) => row.average,
      ...(league.handicap &&
        rows.some((row) => row.nextAverage !== row.average) && { "#Handicap is from": (row: Row) => row.nextAverage }),
      ...(league.handicap && { "#Handicap": (row: Row) => row.handicap }),
      "#Games": (row) => row.games,
      "#Pins": (row) => row.pins.toLocaleString(),
      "#High game": (row) => row.highGame,
      "#High series": (row) => row.highSeries,
    }}
  />
);
