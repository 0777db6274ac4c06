import type { VNode } from "preact";
import { hasPhase } from "../../../battleminton/rules/tournament/formats.ts";
import { TIE_BREAKS } from "../../../battleminton/rules/tournament/table.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { capitalised } from "../../ui/words.ts";
import { RECORD_COLUMNS } from "../rankings.tsx";
import type { Tournament } from "./following.ts";

type Standing = Schemas["TournamentStanding"];

/** Before the first match, everyone is in the order of their seeds, which is nothing to remark on. */
const tieBreakOf = ({ decidedBy, played }: Standing): string | null =>
  decidedBy && played > 0 ? TIE_BREAKS[decidedBy].name : null;

const noteOn = (rows: Standing[], isKnockout: boolean): Columns<Standing> => {
  const note = ({ departure, stillIn }: Standing) =>
    departure ? capitalised(departure) : isKnockout && stillIn ? "Still in" : null;
  return rows.some(note) ? { Note: note } : {};
};

const ON_PHONE = ["#Place", "Player", "#Won", "#Lost", "#Points"];

/** Without a `group`, it is a round robin's. */
export function GroupTable({
  name,
  group,
  standings,
  litId,
}: {
  name: string;
  group: number | null;
  standings: Standing[];
  litId: string | undefined;
}): VNode {
  const rows = standings
    .filter((row) => row.group === group)
    .map((row) => ({ ...row, ...row.groupRecord, place: row.groupPlace ?? row.place }))
    .sort((a, b) => a.place - b.place);
  return (
    <Table
      caption={`${name} table`}
      rows={rows}
      onPhone={ON_PHONE}
      highlight={({ playerId }) => playerId === litId}
      columns={{
        "#Place": (row) => row.place,
        ...RECORD_COLUMNS,
        ...(rows.some(tieBreakOf) && { "Tie-break": tieBreakOf }),
        ...noteOn(rows, false),
      }}
    />
  );
}

export function Standings({ standings, tournament }: { standings: Standing[]; tournament: Tournament }): VNode {
  const { id, format, tieBreaks } = tournament;
  const isKnockout = hasPhase(format, "knockout");
  const placeOf = ({ place }: Standing): string =>
    standings.filter((row) => row.place === place).length > 1 ? `=${place}` : String(place);
  return (
    <>
      <Table
        caption="Standings"
        rows={standings}
        onPhone={ON_PHONE}
        columns={{
          "#Place": placeOf,
          ...RECORD_COLUMNS,
          ...(!isKnockout && { "Tie-break": tieBreakOf }),
          ...noteOn(standings, isKnockout),
        }}
      />
      {hasPhase(format, "table") && (
        <p class="hint">
          Players with as many wins are separated by{" "}
          {[...new Set([...tieBreaks, "seed" as const])]
            .map((each) => TIE_BREAKS[each].name.toLowerCase())
            .join(", then ")}
          .
        </p>
      )}
      <p class="row screen-only">
        Download:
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
