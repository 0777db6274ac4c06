import type { VNode } from "preact";
import { SIDES } from "../../battleminton/rules/battle.ts";
import type { Schemas } from "../ui/api.ts";
import { ErrorNotice, Waiting } from "../ui/loading.tsx";
import { useTitle } from "../ui/page.tsx";
import { useStream } from "../ui/stream.ts";
import { capitalised } from "../ui/words.ts";
import { describeContact, describeResult } from "./events.ts";

function tickerOf(battle: Schemas["Battle"]): string {
  const { status, lastContact } = battle;
  if (status === "finished") return describeResult(battle);
  return lastContact ? describeContact(battle, lastContact, lastContact.points) : "Ready";
}

/** The style sheet sets long text smaller. */
const fitting = (text: string) => ({ "--letters": text.length });

function Board({ id, look }: { id: string; look: "hall" | "overlay" }): VNode {
  const { data: battle, error, stale } = useStream<Schemas["Battle"]>(`/v1/battles/${id}`);
  useTitle(battle?.summary ?? "Scoreboard");
  if (!battle)
    return (
      <main>
        <h1>Scoreboard</h1>
        {error ? <ErrorNotice error={error} /> : <Waiting />}
      </main>
    );
  const ticker = stale ? "Connection lost: this score may be out of date" : tickerOf(battle);
  return (
    <main class={`scoreboard ${look} ${stale ? "stale" : ""}`}>
      <h1>
        {capitalised(battle.event)}
        {battle.playTo && ` · first to ${battle.playTo}`}
      </h1>
      {SIDES.map((side) => (
        <section key={side} class={`${side} ${battle.winner === side ? "won" : ""}`}>
          <h2 style={fitting(battle[side].name)}>{battle[side].name}</h2>
          <p class={battle[side].score > 999 ? "long" : undefined}>{battle[side].score}</p>
        </section>
      ))}
      <p class="ticker" role="status" style={fitting(ticker)}>
        {ticker}
      </p>
      {look === "hall" && (
        <button type="button" onClick={() => document.documentElement.requestFullscreen()}>
          Full screen
        </button>
      )}
    </main>
  );
}

export const Scoreboard = ({ id }: { id: string }): VNode => <Board key={id} id={id} look="hall" />;

/** On a transparent page, for a video stream's browser source. */
export const Overlay = ({ id }: { id: string }): VNode => <Board key={id} id={id} look="overlay" />;
