import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { stateOf } from "../../invaders/rules/play.ts";
import { latestVersion, RULESETS, type RulesetId, rulesetFor } from "../../invaders/rules/rulesets.ts";
import { WatchBoard } from "../boards/changes.ts";
import { Action } from "../ui/forms/action.tsx";
import { Choice } from "../ui/forms/fields.tsx";
import { Page } from "../ui/page.tsx";
import { chosenOf, usePlace } from "../ui/place.tsx";
import { answerOf, clientWith, problemIn } from "../ui/server/api.ts";
import { ErrorNotice, useLoad } from "../ui/server/loading.tsx";
import { stored } from "../ui/storage.ts";
import { capitalised } from "../ui/words.ts";
import { GameOver } from "./game-over.tsx";
import { Identities } from "./identities.tsx";
import { GiveUp, Interruption } from "./interruption.tsx";
import { Joystick, TouchButtons } from "./joystick.tsx";
import { fetchSession, LiveClient, type LiveStatus } from "./live-client.ts";
import { Screen } from "./screen.tsx";

const GAMES: Record<string, string> = {
  ...Object.fromEntries(Object.keys(RULESETS).map((id) => [id, capitalised(id)])),
  daily: "Daily challenge",
};

/** Lets a game outlast a reload of its tab, until the player has been told its place on the board. */
const unfinished = stored<{ id: string; token: string; isPlaced?: true } | null>("game", null, sessionStorage);

function titleScene(ruleset: RulesetId) {
  const rules = rulesetFor({ ruleset, rulesetVersion: latestVersion(ruleset) });
  return stateOf(rules, rules.start(1, {}));
}

/** While a game runs, it has the keys, and leaving the tab pauses it. P pauses and resumes, unless that would unrank it. */
function useControls(client: LiveClient | undefined, status: LiveStatus | undefined, joystick: Joystick): void {
  const isRunning = ["connecting", "playing", "stalled"].includes(status?.phase ?? "");
  const mayResume = status?.phase === "paused" && status.session.pausesLeft !== 0;
  useLayoutEffect(() => {
    if (!client || !(isRunning || mayResume)) return;
    const listening = new AbortController();
    function onKey({ code, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
      if (code === "KeyP" && !repeat && !ctrlKey && !metaKey) client?.[isRunning ? "pause" : "resume"]();
    }
    addEventListener("keydown", onKey, listening);
    document.addEventListener("visibilitychange", () => client.pause(), listening);
    if (isRunning) listening.signal.onabort = joystick.listen();
    return () => listening.abort();
  }, [client, isRunning, mayResume]);
  useEffect(() => () => client?.hangUp(), [client]);
}

export function Play(): VNode {
  const [place, go] = usePlace();
  const game = chosenOf(GAMES, place.game ?? "arcade");
  const ruleset = game === "daily" ? "arcade" : (game as RulesetId);
  const board = `${game as RulesetId | "daily"}-live` as const;
  const [client, setClient] = useState<LiveClient>();
  const [latest, setStatus] = useState<LiveStatus>();
  const status = client && latest;
  const joystick = useMemo(() => new Joystick(), []);
  const title = useMemo(() => titleScene(ruleset), [ruleset]);
  const best = useLoad(
    () => answerOf(clientWith().GET("/v1/invaders/high-score", { params: { query: { board } } })),
    [board, client],
  );
  useControls(client, status, joystick);

  const reopening = useLoad(
    async () => {
      const kept = unfinished.get();
      if (!kept) return;
      try {
        const session = await fetchSession(kept.id);
        // It may have been given up meanwhile.
        if (unfinished.get()?.id !== kept.id) return;
        if (session.scoreId && kept.isPlaced) return unfinished.set(null);
        go({ game: session.challenge ? "daily" : session.ruleset }, true);
        setClient(new LiveClient(session, kept.token, setStatus));
      } catch (error) {
        if (problemIn(error)?.status !== 404) throw error;
        unfinished.set(null);
      }
    },
    [],
    { once: true },
  );

  async function start(): Promise<void> {
    const { token, ...session } = await answerOf(
      clientWith().POST("/v1/invaders/sessions", { body: { ruleset, mode: "live", daily: game === "daily" } }),
    );
    unfinished.set({ id: session.id, token });
    const next = new LiveClient(session, token, setStatus);
    setClient(next);
    if (!document.hidden) next.resume();
  }

  function notePlaced(): void {
    const kept = unfinished.get();
    unfinished.set(kept && { ...kept, isPlaced: true });
    void best.reload();
  }

  function leave(): void {
    unfinished.set(null);
    setClient(undefined);
    void reopening.reload();
  }

  function panel(): VNode | false {
    if (status?.phase === "over" && client)
      return <GameOver session={status.session} token={client.token} onReported={notePlaced} onLeave={leave} />;
    if (status)
      return (
        status.phase !== "playing" && <Interruption status={status} onResume={() => client?.resume()} onLeave={leave} />
      );
    if (unfinished.get())
      return (
        <>
          <h2>Opening your game…</h2>
          {reopening.error ? (
            <>
              <ErrorNotice error={reopening.error} />
              <Action primary run={reopening.reload}>
                Try again
              </Action>
              <GiveUp onLeave={leave} />
            </>
          ) : null}
        </>
      );
    return (
      <>
        <h2>Hold the line</h2>
        <p class="by-keys">Arrow keys move, space fires, P pauses.</p>
        <p class="by-touch">Hold ◀ or ▶ to move, and Fire to shoot.</p>
        {game === "daily" && <p>Everyone gets the same game today. Your best try counts.</p>}
        <div class="fields">
          <Choice label="Game" value={game} onChoose={(chosen) => go({ game: chosen }, true)} options={GAMES} />
          <Action primary run={start}>
            Start
          </Action>
        </div>
      </>
    );
  }

  const isOn = status && status.phase !== "over";
  const isRunning = status?.phase === "playing" || status?.phase === "stalled";
  const isLastChance = status?.session.pausesLeft === 0;
  return (
    <Page title="Invaders" help="invaders" class={isOn ? "arcade on" : "arcade"}>
      <Screen
        stateAt={(now) => client?.stateAt(now, joystick.read()) ?? title}
        highScore={best.data?.highScore ?? null}
        buttons={
          isRunning && (
            <button type="button" onClick={() => client?.pause()}>
              Pause{isLastChance && <small> unranks</small>}
            </button>
          )
        }
      >
        {panel()}
      </Screen>
      {!status && <WatchBoard id={board} reload={best.reload} />}
      {!isOn && (
        <p>
          <a href={`/boards/${board}`}>High scores of this game</a>
        </p>
      )}
      {isOn ? <TouchButtons joystick={joystick} /> : !status && <Identities />}
    </Page>
  );
}
