import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { stateOf } from "../../invaders/rules/play.ts";
import { latestVersion, RULESETS, type RulesetId, rulesetFor } from "../../invaders/rules/rulesets.ts";
import { Action } from "../ui/action.tsx";
import { answerOf, at, clientWith } from "../ui/api.ts";
import { Choice } from "../ui/fields.tsx";
import { useLoad } from "../ui/loading.tsx";
import { INVADERS_TABS, Page } from "../ui/page.tsx";
import { chosenOf, usePlace } from "../ui/place.tsx";
import { stored } from "../ui/storage.ts";
import { capitalised, counted } from "../ui/words.ts";
import { GameOver } from "./game-over.tsx";
import { Joystick, TouchButtons } from "./joystick.tsx";
import { LiveClient, type LiveStatus } from "./live-client.ts";
import { Screen } from "./screen.tsx";

/** Lets a game outlast a reload of its tab. */
const unfinished = stored<{ id: string; token: string } | null>("game", null, sessionStorage);

function titleScene(ruleset: RulesetId) {
  const rules = rulesetFor({ ruleset, rulesetVersion: latestVersion(ruleset) });
  return stateOf(rules, rules.start(1, {}));
}

/** While a game runs, it has the keys. P pauses it, and so does leaving the tab. */
function usePlaying(client: LiveClient | undefined, isPlaying: boolean, joystick: Joystick): void {
  useEffect(() => {
    if (!client || !isPlaying) return;
    const listening = new AbortController();
    addEventListener("keydown", ({ code }) => code === "KeyP" && client.pause(), listening);
    document.addEventListener("visibilitychange", () => client.pause(), listening);
    listening.signal.onabort = joystick.listen();
    return () => listening.abort();
  }, [client, isPlaying]);
  useEffect(() => () => client?.pause(), [client]);
}

export function Play(): VNode {
  const [place, go] = usePlace();
  const ruleset = chosenOf(RULESETS, place.game ?? "arcade");
  const [client, setClient] = useState<LiveClient>();
  const [status, setStatus] = useState<LiveStatus>();
  const joystick = useMemo(() => new Joystick(), []);
  const title = useMemo(() => titleScene(ruleset), [ruleset]);
  const best = useLoad(
    () => answerOf(clientWith().GET("/v1/invaders/high-score", { params: { query: { board: `${ruleset}-live` } } })),
    [ruleset, client],
  );
  usePlaying(client, status?.phase === "playing", joystick);

  useEffect(() => {
    const game = unfinished.get();
    if (!game) return;
    answerOf(clientWith().GET("/v1/invaders/sessions/{id}", at(game.id))).then(
      (session) => {
        go({ game: session.ruleset }, true);
        if (!session.scoreId) setClient(new LiveClient(session, game.token, setStatus));
      },
      () => unfinished.set(null),
    );
  }, []);

  async function start(): Promise<void> {
    const { token, ...session } = await answerOf(
      clientWith().POST("/v1/invaders/sessions", { body: { ruleset, mode: "live" } }),
    );
    unfinished.set({ id: session.id, token });
    const next = new LiveClient(session, token, setStatus);
    setClient(next);
    next.resume();
  }

  function leave(): void {
    unfinished.set(null);
    setClient(undefined);
  }

  function panel(): VNode | false {
    if (!client || !status) {
      return (
        <>
          <h2>Hold the line</h2>
          <p>Arrow keys move, space fires, P pauses.</p>
          <div class="fields">
            <Choice
              label="Game"
              value={ruleset}
              onChoose={(chosen) => go({ game: chosen }, true)}
              options={Object.keys(RULESETS).map((id) => [id, capitalised(id)])}
            />
            <Action primary run={start}>
              Start
            </Action>
          </div>
        </>
      );
    }
    const { phase, session, reason } = status;
    const { pausesLeft } = session;
    return (
      phase !== "playing" && (
        <>
          {phase === "connecting" && <h2 aria-live="polite">Connecting…</h2>}
          {phase === "over" && <GameOver session={session} token={client.token} onReported={best.reload} />}
          {phase === "paused" && (
            <>
              <h2>Paused</h2>
              <p>
                {reason}{" "}
                {pausesLeft
                  ? `${counted(pausesLeft, "resume")} left in a ranked game.`
                  : "If you go on, this game is not ranked."}
              </p>
              <button type="button" class="primary" ref={(button) => button?.focus()} onClick={() => client.resume()}>
                Resume
              </button>
            </>
          )}
          <button
            type="button"
            onClick={() => (phase === "over" || confirm("Give up this game? Its score will not count.")) && leave()}
          >
            {phase === "over" ? "Play again" : "Give up"}
          </button>
        </>
      )
    );
  }

  return (
    <Page title="Invaders" tabs={INVADERS_TABS} class="arcade">
      <Screen
        stateAt={(now) => client?.stateAt(now, joystick.read()) ?? title}
        highScore={best.data?.highScore ?? null}
      >
        {panel()}
      </Screen>
      <TouchButtons joystick={joystick} />
    </Page>
  );
}
