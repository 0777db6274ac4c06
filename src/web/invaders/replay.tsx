import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { between, checkpoints, play, type Replay, type State, stateOf } from "../../invaders/rules/play.ts";
import { type Game, TICKS_PER_SECOND } from "../../invaders/rules/ruleset.ts";
import { rulesetFor } from "../../invaders/rules/rulesets.ts";
import { WatchBoard } from "../boards/changes.ts";
import { Page } from "../ui/page.tsx";
import { answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { dateAndTime } from "../ui/words.ts";
import { Screen } from "./screen.tsx";

const CHECKPOINT_TICKS = 300;

const clockAt = (tick: number): string =>
  new Date((tick * 1000) / TICKS_PER_SECOND).toISOString().slice(12, 19).replace(/^0:/, "");

/** Plays the replay through once, so that seeking only has to go on from the nearest checkpoint. */
function load(replay: Replay): { lastTick: number; stateAt(tick: number): State } {
  const rules = rulesetFor(replay);
  const games = [...checkpoints(replay, CHECKPOINT_TICKS)];
  return {
    lastTick: games.at(-1)?.tick ?? 0,
    stateAt(tick) {
      const from = games[Math.floor(tick / CHECKPOINT_TICKS)] as Game;
      return stateOf(rules, play(rules, from, between(replay.inputs, from.tick, tick)));
    },
  };
}

function Player({ replay, session }: { replay: Replay; session: Schemas["Session"] }): VNode {
  const { lastTick, stateAt } = useMemo(() => load(replay), [replay]);
  const [isPlaying, setPlaying] = useState(true);
  const [shownTick, setShownTick] = useState(0);
  const head = useRef({ tick: 0, now: 0 }).current;
  const agrees = useMemo(() => JSON.stringify(stateAt(lastTick)) === JSON.stringify(session.state), [replay, session]);

  function nextState(now: number): State {
    if (isPlaying)
      head.tick = Math.min(lastTick, head.tick + (Math.min(100, now - (head.now || now)) * TICKS_PER_SECOND) / 1000);
    head.now = now;
    if (head.tick === lastTick) setPlaying(false);
    setShownTick(Math.floor(head.tick));
    return stateAt(Math.floor(head.tick));
  }

  function toggle(): void {
    if (head.tick === lastTick) head.tick = 0;
    setPlaying(!isPlaying);
  }

  return (
    <>
      <Screen stateAt={nextState} highScore={session.highScore} />
      <div class="transport">
        <button type="button" class="primary" onClick={toggle}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={clockAt(shownTick)}
          min={0}
          max={lastTick}
          value={shownTick}
          onInput={({ currentTarget }) => Object.assign(head, { tick: currentTarget.valueAsNumber })}
        />
        <span>
          {clockAt(shownTick)} / {clockAt(lastTick)}
        </span>
      </div>
      <p class={agrees ? "notice" : "notice warn"}>
        {agrees
          ? `Your browser has played this game through, and reached the same state as the server: ${session.state.score} points.`
          : "Your browser did not reach the server's state. The game may still be going on."}{" "}
        <a download="replay.json" href={`/v1/invaders/sessions/${session.id}/replay`}>
          Download the replay
        </a>
      </p>
    </>
  );
}

/** The session, and its score if that was reported. A score that is removed or hidden takes the replay with it. */
async function standingOf(id: string): Promise<[Schemas["Session"], Schemas["Score"]?]> {
  const session = await answerOf(api.GET("/v1/invaders/sessions/{id}", at(id)));
  if (!session.board || !session.scoreId) return [session];
  const path = { board: session.board, id: session.scoreId };
  return [session, await answerOf(api.GET("/v1/boards/{board}/scores/{id}", { params: { path } }))];
}

export function ReplayViewer({ id }: { id: string }): VNode {
  const loading = useLoad(() => answerOf(api.GET("/v1/invaders/sessions/{id}/replay", at(id))), [id]);
  const standing = useLoad(() => standingOf(id), [id]);
  return (
    <Page title="Replay" help="invaders" class="arcade">
      <Loaded from={loading}>
        {(replay) => (
          <Loaded from={standing}>
            {([session, score]) => (
              <>
                {score && (
                  <p class="credit">
                    <WatchBoard id={score.board} reload={standing.reload} />
                    <bdi>{score.name}</bdi> scored {score.score.toLocaleString()} on {dateAndTime(score.createdAt)}.
                  </p>
                )}
                <Player replay={replay} session={session} />
              </>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
