import type { VNode } from "preact";
import { SIDES } from "../../battleminton/rules/battle.ts";
import type { Schemas } from "../ui/api.ts";
import { ErrorNotice, Waiting } from "../ui/loading.tsx";
import { useTitle } from "../ui/page.tsx";
import { useStream } from "../ui/stream.ts";
import { capitalised } from "../ui/words.ts";
import { describeContact, describeResult } from "./events.ts";

function Board({ id, look }: { id: string; look: "hall" | "overlay" }): VNode {
  const { data: battle, error, stale } = useStream<Schemas["Battle"]>(`/v1/battles/${id}/stream`);
  useTitle(battle?.summary ?? "Scoreboard");
  if (!battle)
    return (
      <main>
        <h1>Scoreboard</h1>
        {error ? <ErrorNotice error={error} /> : <Waiting />}
      </main>
    );
  const { lastContact } = battle;
  return (
    <main class={`scoreboard ${look} ${stale ? "stale" : ""}`}>
      <h1>
        {capitalised(battle.event)}
        {battle.playTo && ` · first to ${battle.playTo}`}
      </h1>
      {SIDES.map((side) => (
        <section key={side} class={`${side} ${battle.winner === side ? "won" : ""}`}>
          <h2>{battle[side].name}</h2>
          <p class={battle[side].score > 999 ? "long" : undefined}>{battle[side].score}</p>
        </section>
      ))}
      <p class="ticker" role="status">
        {stale
          ? "Connection lost: this score may be out of date"
          : battle.status === "finished"
            ? describeResult(battle)
            : lastContact
              ? describeContact(battle, lastContact, lastContact.points)
              : "Ready"}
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
