import type { VNode } from "preact";
import type { Schemas } from "../../ui/server/api.ts";
import { Table } from "../../ui/table.tsx";

const HIGHS: Record<keyof Schemas["Highs"], string> = {
  scratchGame: "High game",
  scratchSeries: "High series",
  handicapGame: "Handicap game",
  handicapSeries: "Handicap series",
  mostImproved: "Most improved",
};

export const Leaders = ({ highs, hasHandicap }: { highs: Partial<Schemas["Highs"]>; hasHandicap: boolean }): VNode => (
  <div class="highs">
    {Object.entries(HIGHS).map(([list, label]) => (
      <Table
        key={list}
        caption={label}
        rows={!hasHandicap && list.startsWith("handicap") ? [] : (highs[list as keyof typeof HIGHS] ?? [])}
        onPhone={["Bowler", "#Pins"]}
        columns={{
          Bowler: (row) => row.name,
          "#Pins": (row) => (list === "mostImproved" ? `+${row.value}` : row.value),
        }}
      />
    ))}
  </div>
);
