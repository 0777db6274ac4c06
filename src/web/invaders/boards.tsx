import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { allItems, answerOf, api, type Schemas } from "../ui/api.ts";
import { useRole } from "../ui/caller.tsx";
import { Action, Choice } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { INVADERS_TABS, Page } from "../ui/page.tsx";
import { type Columns, Table } from "../ui/table.tsx";

type Score = Schemas["Score"];

export const ScoreTable = ({
  caption,
  scores,
  ownId,
  more,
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
    columns={{
      "#Rank": (row) => row.rank,
      Name: (row) => <bdi>{row.name}</bdi>,
      "#Score": (row) => row.score.toLocaleString(),
      Proof: ({ sessionId }) => (sessionId ? <a href={`/replays/${sessionId}`}>Replay</a> : "Unverified"),
      ...more,
    }}
  />
);

function moderation(reload: () => void): Columns<Score> {
  const path = "/v1/boards/{board}/scores/{id}";
  async function rename(score: Score): Promise<void> {
    const name = prompt("The name to show", score.name);
    if (name) await answerOf(api.PATCH(path, { params: { path: score }, body: { name } })).then(reload);
  }
  return {
    Moderate: (score) => (
      <span class="row">
        <Action run={() => rename(score)}>Rename</Action>
        <Action
          confirm={`Remove ${score.name}'s score?`}
          run={() => answerOf(api.DELETE(path, { params: { path: score } })).then(reload)}
        >
          Remove
        </Action>
      </span>
    ),
  };
}

function Scores({ board, period }: { board: string; period: "all" | "week" | "day" }): VNode {
  const isAdmin = useRole("admin");
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useLoad(
    () =>
      answerOf(
        api.GET("/v1/boards/{board}/scores", {
          params: { path: { board }, query: { period, cursor: cursors.at(-1) } },
        }),
      ),
    [cursors],
  );
  return (
    <Loaded from={page}>
      {({ items, nextCursor }) => (
        <>
          <ScoreTable caption="Best first" scores={items} more={isAdmin ? moderation(page.reload) : undefined} />
          <p class="row">
            {cursors.length > 0 && (
              <button type="button" onClick={() => setCursors(cursors.slice(0, -1))}>
                Previous
              </button>
            )}
            {nextCursor && (
              <button type="button" onClick={() => setCursors([...cursors, nextCursor])}>
                Next
              </button>
            )}
          </p>
        </>
      )}
    </Loaded>
  );
}

export function Boards({ board = "arcade-live" }: { board?: string }): VNode {
  const { route } = useLocation();
  const [period, setPeriod] = useState<"all" | "week" | "day">("all");
  const boards = useLoad(() => allItems((query) => api.GET("/v1/boards", { params: { query } })), []);
  return (
    <Page title="High scores" tabs={INVADERS_TABS}>
      <div class="fields">
        <Choice
          label="Board"
          value={board}
          onChoose={(id) => route(`/boards/${id}`)}
          options={(boards.data ?? []).map(({ id, name }) => [id, name])}
        />
        <Choice
          label="Period"
          value={period}
          onChoose={(chosen) => setPeriod(chosen as typeof period)}
          options={{ all: "All time", week: "This week", day: "Today (UTC)" }}
        />
      </div>
      <Scores key={`${board} ${period}`} board={board} period={period} />
    </Page>
  );
}
