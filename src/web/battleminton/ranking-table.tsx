import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../../client/index.ts";
import { Table } from "../ui/table.tsx";

type Ranking = Schemas["Ranking"];

/** The API's rating starts at 0, and falls below it with a first loss. */
export const shownRating = (rating: number): number => Math.max(0, Math.round(1000 + 20 * rating));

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
    onPhone={["#Rank", "Player", "#Rating", "#Battles"]}
    columns={{
      "#Rank": (row) => row.rank,
      Player: player,
      "#Rating": (row) => shownRating(row.rating),
      "#Battles": (row) => row.battles,
    }}
  />
);
