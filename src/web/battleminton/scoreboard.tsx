import type { VNode } from "preact";
import { SIDES } from "../../battleminton/rules/battle.ts";
import { courtName } from "../../identity/rules/courts.ts";
import { HelpLink, useTitle } from "../ui/page.tsx";
import type { Schemas } from "../ui/server/api.ts";
import { describeError } from "../ui/server/errors.ts";
import { ErrorNotice, Waiting } from "../ui/server/loading.tsx";
import { useStream, type Watched } from "../ui/server/stream.ts";
import { capitalised } from "../ui/words.ts";
import { stateOf } from "./battle-state.ts";
import { TimeLeft } from "./clock.tsx";
import { courtPath, describeContact, describeResult, describeSet, WAITS } from "./events.ts";

type Battle = Schemas["Battle"];

/** An overlay is on a transparent page, for a video stream's browser source. */
type Look = "hall" | "overlay";

function tickerOf(battle: Battle, previous: Battle | null | undefined): string {
  const { status, lastContact, waitsFor } = battle;
  if (status === "finished") return describeResult(battle);
  if (waitsFor) return WAITS[waitsFor];
  if (lastContact) return describeContact(battle, lastContact, lastContact.points);
  return previous ? `Last battle: ${previous.summary}. ${describeResult(previous)}` : "Ready";
}

/** The style sheet sets long text smaller. */
const fitting = (text: string) => ({ "--letters": text.length });

export const FullScreen = (): VNode => (
  <div class="full-screen">
    <HelpLink guide="refereeing" />
    <button type="button" onClick={() => document.documentElement.requestFullscreen()}>
      Full screen
    </button>
  </div>
);

function Board({
  look,
  watched: { data, error, stale },
  battle,
  court,
}: {
  look: Look;
  watched: Watched<unknown>;
  battle: Battle | null | undefined;
  court?: Schemas["Court"];
}): VNode {
  const where = court && courtName(court.name);
  useTitle(battle?.summary ?? where ?? "Scoreboard");
  if (!data && look === "hall")
    return (
      <main>
        <h1>Scoreboard</h1>
        {error ? <ErrorNotice error={error} /> : <Waiting />}
      </main>
    );
  const words = battle
    ? tickerOf(battle, court?.previous)
    : data
      ? "No battle yet"
      : error
        ? describeError(error)
        : "Loading…";
  const ticker = stale && data ? "Connection lost: this score may be out of date" : words;
  const heading = [
    where,
    battle && capitalised(battle.event),
    battle?.playTo && `first to ${battle.playTo}`,
    battle && describeSet(battle),
  ];
  return (
    <main class={`scoreboard ${look} ${stale ? "stale" : ""}`}>
      <h1>
        {heading.filter(Boolean).join(" · ") || "Scoreboard"} {battle && <TimeLeft state={stateOf(battle)} />}
      </h1>
      {battle &&
        SIDES.map((side) => (
          <section key={side} class={`${side} ${battle.winner === side ? "won" : ""}`}>
            <h2 style={fitting(battle[side].name)}>{battle[side].name}</h2>
            <p class={battle[side].score > 999 ? "long" : undefined}>{battle[side].score}</p>
          </section>
        ))}
      <p class="ticker" role="status" style={fitting(ticker)}>
        {ticker}
      </p>
      {look === "hall" && <FullScreen />}
    </main>
  );
}

export function Scoreboard({ id, look = "hall" }: { id: string; look?: Look }): VNode {
  const watched = useStream<Battle>(`/v1/battles/${id}`);
  return <Board look={look} watched={watched} battle={watched.data} />;
}

export function CourtScoreboard({ id, court, look = "hall" }: { id: string; court: string; look?: Look }): VNode {
  const watched = useStream<Schemas["Court"]>(`/v1${courtPath(id, court)}`);
  const { data } = watched;
  return <Board look={look} watched={watched} battle={data?.battle ?? data?.previous} court={data} />;
}
