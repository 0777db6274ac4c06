import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Action, Rename } from "../ui/action.tsx";
import { allItems, answerOf, api, type Schemas } from "../ui/api.ts";
import { patch } from "../ui/edits.ts";
import { Choice, Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card, INVADERS_TABS, Page } from "../ui/page.tsx";
import { chosenOf, Pager, usePlace } from "../ui/place.tsx";
import { useIsAdmin } from "../ui/session.ts";
import { type Columns, Table } from "../ui/table.tsx";
import { mayLeave } from "../ui/unsaved.ts";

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

const PERIODS = { all: "All time", week: "This week", day: "Today (UTC)" };
const SCORE = "/v1/boards/{board}/scores/{id}";

const moderation = (reload: () => Promise<void>): Columns<Score> => ({
  Actions: (score) => (
    <span class="row">
      <Rename name={score.name} to={(name) => patch(SCORE, score, score, { name })} onDone={reload} />
      <Action
        confirm={`Remove ${score.name}'s score of ${score.score.toLocaleString()}? This can't be undone.`}
        run={() => answerOf(api.DELETE(SCORE, { params: { path: score } })).then(reload)}
      >
        Remove
      </Action>
    </span>
  ),
});

function Scores({ board, period, cursor }: { board: string; period: keyof typeof PERIODS; cursor?: string }): VNode {
  const isAdmin = useIsAdmin();
  const page = useLoad(
    () => answerOf(api.GET("/v1/boards/{board}/scores", { params: { path: { board }, query: { period, cursor } } })),
    [cursor],
  );
  return (
    <Loaded from={page}>
      {({ items, nextCursor }) => (
        <>
          <ScoreTable caption="Best first" scores={items} more={isAdmin ? moderation(page.reload) : undefined} />
          <Pager nextCursor={nextCursor} />
        </>
      )}
    </Loaded>
  );
}

function Corrections({ board, reload }: { board: Schemas["Board"]; reload(): Promise<void> }): VNode {
  const { route } = useLocation();
  const path = { board: board.id };
  return (
    <Card title="Correct this board">
      <Form
        submit="Rename board"
        onSubmit={(form) => patch("/v1/boards/{board}", path, board, { name: form.text("name") }).finally(reload)}
      >
        <Field label="Board name" name="name" initial={board.name} required />
      </Form>
      {!board.verified && (
        <Action
          confirm={`Delete the board ${board.name}, with all its scores? This can't be undone.`}
          run={() =>
            answerOf(api.DELETE("/v1/boards/{board}", { params: { path } }))
              .then(() => route("/boards", true))
              .then(reload)
          }
        >
          Delete board
        </Action>
      )}
    </Card>
  );
}

export function Boards({ board = "arcade-live" }: { board?: string }): VNode {
  const { route } = useLocation();
  const isAdmin = useIsAdmin();
  const [place, go] = usePlace();
  const period = chosenOf(PERIODS, place.period);
  const boards = useLoad(() => allItems((query) => api.GET("/v1/boards", { params: { query } })), []);
  const shown = boards.data?.find(({ id }) => id === board);
  const [, render] = useState({});
  async function show(id: string): Promise<void> {
    if (await mayLeave()) route(`/boards/${id}${place.period ? `?period=${period}` : ""}`);
    // The list goes back to the board that is still shown.
    else render({});
  }
  return (
    <Page title="High scores" tabs={INVADERS_TABS}>
      <div class="fields">
        <Choice
          label="Board"
          value={board}
          onChoose={show}
          options={(boards.data ?? []).map(({ id, name }) => [id, name])}
        />
        <Choice
          label="Period"
          value={period}
          onChoose={(chosen) => go({ period: chosen, page: undefined })}
          options={PERIODS}
        />
      </div>
      <Scores key={`${board} ${period}`} board={board} period={period} cursor={place.page} />
      {isAdmin && shown && <Corrections board={shown} reload={boards.reload} />}
    </Page>
  );
}
