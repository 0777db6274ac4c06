import type { VNode } from "preact";
import { hasPhase } from "../../../battleminton/rules/tournament/formats.ts";
import { TIE_BREAKS } from "../../../battleminton/rules/tournament/table.ts";
import type { Schemas } from "../../ui/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { capitalised } from "../../ui/words.ts";
import { RECORD_COLUMNS } from "../rankings.tsx";
import type { Tournament } from "./following.ts";

type Standing = Schemas["TournamentStanding"];

/** Before a ball is hit, everyone is parted by seed, which is nothing to remark on. */
const tieBreakOf = ({ decidedBy, played }: Standing): string | null =>
  decidedBy && played > 0 ? TIE_BREAKS[decidedBy].name : null;

const noteOn = (rows: Standing[], isKnockout: boolean): Columns<Standing> => {
  const note = ({ departure, stillIn }: Standing) =>
    departure ? capitalised(departure) : isKnockout && stillIn ? "Still in" : null;
  return rows.some(note) ? { Note: note } : {};
};

function GroupTable({ group, standings }: { group: number; standings: Standing[] }): VNode {
  const rows = standings
    .filter((row) => row.group === group)
    .map((row) => ({ ...row, ...row.groupRecord }))
    .sort((a, b) => Number(a.groupPlace) - Number(b.groupPlace));
  return (
    <Table
      caption={`Group ${group} table`}
      rows={rows}
      columns={{
        "#Place": (row) => row.groupPlace,
        ...RECORD_COLUMNS,
        "Tie-break": tieBreakOf,
        ...noteOn(rows, false),
      }}
    />
  );
}

export function Standings({ standings, tournament }: { standings: Standing[]; tournament: Tournament }): VNode {
  const { id, groups, format, tieBreaks } = tournament;
  const isKnockout = hasPhase(format, "knockout");
  const placeOf = ({ place }: Standing): string =>
    standings.filter((row) => row.place === place).length > 1 ? `=${place}` : String(place);
  return (
    <>
      {Array.from({ length: groups ?? 0 }, (_, index) => (
        <GroupTable key={index} group={index + 1} standings={standings} />
      ))}
      <Table
        caption="Standings"
        rows={standings}
        columns={{
          "#Place": placeOf,
          ...RECORD_COLUMNS,
          ...(!isKnockout && { "Tie-break": tieBreakOf }),
          ...noteOn(standings, isKnockout),
        }}
      />
      {hasPhase(format, "table") && (
        <p class="hint">
          Players with as many wins are parted by{" "}
          {[...new Set([...tieBreaks, "seed" as const])]
            .map((each) => TIE_BREAKS[each].name.toLowerCase())
            .join(", then ")}
          .
        </p>
      )}
      <p class="row">
        {["standings", "results"].flatMap((report) =>
          Object.entries({ csv: "CSV", xlsx: "Excel" }).map(([format, name]) => (
            <a key={report + format} download href={`/v1/tournaments/${id}/exports/${report}?format=${format}`}>
              {capitalised(report)} ({name})
            </a>
          )),
        )}
      </p>
    </>
  );
}
