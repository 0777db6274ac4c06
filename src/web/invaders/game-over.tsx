import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { answerOf, at, clientWith, type Schemas } from "../ui/api.ts";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { stored } from "../ui/storage.ts";
import { ScoreTable } from "./boards.tsx";
import { sound } from "./sound.ts";

const lastName = stored("player name", "");
/** Long enough to let go of the fire key, which would otherwise type spaces. */
const SETTLE_MS = 700;

function Placing({ score }: { score: Schemas["Score"] }): VNode {
  const around = useLoad(
    () =>
      answerOf(
        clientWith().GET("/v1/boards/{board}/scores/{id}/around", { params: { path: score, query: { reach: 2 } } }),
      ),
    [],
  );
  return (
    <>
      <p role="status">You are number {score.rank} on the board.</p>
      <Loaded from={around}>
        {({ items }) => <ScoreTable caption="Around you" scores={items} ownId={score.id} />}
      </Loaded>
    </>
  );
}

export function GameOver({
  session,
  token,
  onReported,
}: {
  session: Schemas["Session"];
  token: string;
  onReported(): void;
}): VNode {
  const [score, setScore] = useState<Schemas["Score"]>();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (session.newHighScore) sound("fanfare");
    const timer = setTimeout(() => panel.current?.querySelector("input")?.focus(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  async function report(name: string): Promise<void> {
    setScore(
      await answerOf(clientWith(token).POST("/v1/invaders/sessions/{id}/score", { ...at(session.id), body: { name } })),
    );
    lastName.set(name);
    onReported();
  }

  return (
    <div ref={panel}>
      <h2 class={session.newHighScore ? "celebrate" : undefined}>
        {session.newHighScore ? "★ New high score ★" : "Game over"}
      </h2>
      <p class="final">{session.state.score}</p>
      {score ? (
        <Placing score={score} />
      ) : session.ranked ? (
        <Form submit="Enter" passing onSubmit={(form) => report(form.text("name"))}>
          <Field label="Your name" name="name" initial={lastName.get()} maxLength={64} required />
        </Form>
      ) : (
        <p>This game was paused too often to be ranked.</p>
      )}
    </div>
  );
}
