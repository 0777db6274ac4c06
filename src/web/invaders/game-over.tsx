import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBoardChanges, useReloadOn } from "../boards/changes.ts";
import { type Score, ScoreTable } from "../boards/score-table.tsx";
import { Field } from "../ui/forms/fields.tsx";
import { Form } from "../ui/forms/form.tsx";
import { answerOf, at, clientWith, problemIn, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { fetchSession } from "./live-client.ts";
import { forgetGamer, gamerCalled, lastName } from "./own-gamers.ts";
import { sound } from "./sound.ts";

type Session = Schemas["Session"];

/** Long enough to let go of the fire key, which would otherwise type spaces. */
const SETTLE_MS = 700;

/** The score that stands for this one on its board, and its neighbours. */
async function placingOf(board: string, id: string, challenge: string | null): Promise<[own: Score, around: Score[]]> {
  const api = clientWith();
  const query = challenge ? ({ period: "day", date: challenge } as const) : {};
  let own = await answerOf(api.GET("/v1/boards/{board}/scores/{id}", { params: { path: { board, id }, query } }));
  if (!own.listed && own.playerId) {
    const path = { board, playerId: own.playerId };
    own = await answerOf(api.GET("/v1/boards/{board}/players/{playerId}", { params: { path, query } }));
  }
  const params = { path: own, query: { ...query, reach: 2 } };
  return [own, (await answerOf(api.GET("/v1/boards/{board}/scores/{id}/around", { params }))).items];
}

function Placing({ board, id, challenge }: { board: string; id: string; challenge: string | null }): VNode {
  const placing = useLoad(() => placingOf(board, id, challenge));
  useReloadOn(useBoardChanges(board).scores, placing.reload);
  return (
    <Loaded from={placing}>
      {([own, around]) => (
        <>
          <p role="status">
            {own.id !== id && `Your best is still ${own.display}. `}You are number {own.rank} on the board.
          </p>
          <ScoreTable caption="Around you" scores={around} ownId={own.id} />
        </>
      )}
    </Loaded>
  );
}

/** Returns the score's id, also when an earlier try got through and only its answer was lost. */
async function report(id: string, token: string, name: string): Promise<string | null> {
  const gamer = await gamerCalled(name);
  lastName.set(gamer?.name ?? name);
  const body = { name, gamerToken: gamer?.token };
  try {
    return (await answerOf(clientWith(token).POST("/v1/invaders/sessions/{id}/score", { ...at(id), body }))).id;
  } catch (error) {
    const code = problemIn(error)?.code;
    if (code === "already-reported") return (await fetchSession(id)).scoreId;
    if (code !== "unknown-key" || !gamer) throw error;
    // That gamer has been erased, so the name starts afresh.
    forgetGamer(gamer);
    return report(id, token, name);
  }
}

/** The last name is selected, so that typing replaces it. */
function selectLastName({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  if (input.value === input.defaultValue) input.select();
}

export function GameOver({
  session,
  token,
  onReported,
  onLeave,
}: {
  session: Session;
  token: string;
  onReported(): void;
  onLeave(): void;
}): VNode {
  const { board, challenge, newHighScore, state } = session;
  const [scoreId, setScoreId] = useState(session.scoreId);
  const panel = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (newHighScore) sound("fanfare");
    const timer = setTimeout(() => panel.current?.querySelector("input")?.focus(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  async function enter(name: string): Promise<void> {
    setScoreId(await report(session.id, token, name));
    onReported();
    // The field that had the focus has gone.
    heading.current?.focus();
  }

  function leave(): void {
    const isUnreported = board && !scoreId && state.score > 0;
    if (!isUnreported || confirm(`Your ${state.score} points are not on the board yet. Play again, and lose them?`))
      onLeave();
  }

  return (
    <>
      <div ref={panel}>
        <h2 ref={heading} tabIndex={-1} class={newHighScore ? "celebrate" : undefined}>
          {newHighScore ? "★ New high score ★" : "Game over"}
        </h2>
        <p class="final">{state.score}</p>
        {!board ? (
          <p>This game was paused too often to be ranked.</p>
        ) : scoreId ? (
          <Placing board={board} id={scoreId} challenge={challenge} />
        ) : (
          <Form submit="Enter" noDraft onSubmit={(form) => enter(form.text("name"))}>
            <Field
              label="Your name"
              name="name"
              initial={lastName.get()}
              maxLength={64}
              required
              onFocus={selectLastName}
              onClick={selectLastName}
              onKeyDown={(event) => event.repeat && event.code === "Space" && event.preventDefault()}
            />
          </Form>
        )}
      </div>
      <button type="button" onClick={leave}>
        Play again
      </button>
    </>
  );
}
