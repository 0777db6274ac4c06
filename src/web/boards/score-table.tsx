import type { VNode } from "preact";
import type { Schemas } from "../../client/index.ts";
import { type Columns, Table } from "../ui/table.tsx";

export type Score = Schemas["Score"];

export const PERIOD_NAMES = { all: "All time", month: "This month", week: "This week", day: "Today" };

/** A plain number has its thousands separated as the reader is used to. */
export const shown = ({ score, display }: Score): string =>
  display === String(score) ? score.toLocaleString() : display;

export const PROOF: Columns<Score> = {
  Proof: ({ sessionId, runId }) =>
    sessionId ? (
      <a href={`/replays/${sessionId}`}>Replay</a>
    ) : runId ? (
      <a download="replay.json" href={`/v1/runs/${runId}/replay`}>
        Replay file
      </a>
    ) : (
      "Unverified"
    ),
};

export const ScoreTable = ({
  caption,
  scores,
  ownId,
  more = PROOF,
}: {
  caption: string;
  scores: Score[];
  ownId?: string;
  more?: Columns<Score>;
}): VNode => (
  <Table
    caption={caption}
    rows={scores}
    highlight={({ id }) => id === ownId}
    empty="There are no scores here yet."
    columns={{ "#Rank": (row) => row.rank, Name: (row) => <bdi>{row.name}</bdi>, "#Score": shown, ...more }}
  />
);
