import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../../client/index.ts";
import { Table } from "../ui/table.tsx";

type Ranking = Schemas["Ranking"];

export const RankingTable = ({
  caption,
  rows,
  empty,
  player,
}: {
  caption: string;
  rows: Ranking[];
  empty: string;
  player(row: Ranking): ComponentChildren;
}): VNode => (
  <Table
    caption={caption}
    rows={rows}
    empty={empty}
    columns={{
      "#Rank": (row) => row.rank,
      Player: player,
      "#Rating": (row) => row.rating.toFixed(1),
      "#Battles": (row) => row.battles,
    }}
  />
);
