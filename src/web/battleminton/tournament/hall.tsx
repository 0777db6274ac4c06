import type { VNode } from "preact";
import { opponentOf, SIDES } from "../../../battleminton/rules/battle.ts";
import { courtName } from "../../../identity/rules/courts.ts";
import { useTitle } from "../../ui/page.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Loaded } from "../../ui/server/loading.tsx";
import { usePublicUrl } from "../../ui/server/site.ts";
import { isThisComputer } from "../../ui/share-link.tsx";
import { stateOf } from "../battle-state.ts";
import { TimeLeft } from "../clock.tsx";
import { describeResult, describeSet } from "../events.ts";
import { FullScreen } from "../scoreboard.tsx";
import { courtsOf, pairingIn, queueOf, useTournament } from "./following.ts";

const SHOWN_OF_QUEUE = 6;

/** The style sheet sizes the courts by these, so that all of them fit. */
function gridFor(courts: number): Record<string, number> {
  const across = Math.ceil(Math.sqrt(courts / 3));
  return { "--across": across, "--down": Math.ceil(courts / across) };
}

function describeOutcome(battle: Schemas["Battle"]): string {
  const { winner, forfeitedBy, set } = battle;
  if (!winner || forfeitedBy) return describeResult(battle);
  const [won, lost] = [battle[winner], battle[opponentOf(winner)]];
  return `${won.name} beat ${lost.name} ${won.score}–${lost.score}${set ? ` in ${describeSet(battle)}` : ""}`;
}

function Now({ court: { name, battle, previous } }: { court: Schemas["Court"] }): VNode {
  return (
    <section>
      <h2>
        <span>
          {courtName(name)}
          {battle?.set && ` · ${describeSet(battle)}`}
        </span>
        {battle && <TimeLeft state={stateOf(battle)} />}
      </h2>
      {battle ? (
        SIDES.map((side) => (
          <p key={side} class={side}>
            <span>{battle[side].name}</span>
            <b>{battle[side].score}</b>
          </p>
        ))
      ) : (
        <p>Free</p>
      )}
      {previous && <small>Last: {describeOutcome(previous)}</small>}
    </section>
  );
}

/** For the big screen: what is on each court, and who is next. */
export function Hall({ id }: { id: string }): VNode {
  const [{ data, stale }, loading] = useTournament(id, async () => {
    const [courts, queue] = await Promise.all([courtsOf(id), queueOf(id, SHOWN_OF_QUEUE)]);
    return { courts, queue };
  });
  const publicUrl = usePublicUrl();
  useTitle(data?.name ?? "Hall screen");
  return (
    <main class={loading.data && "now-and-next"}>
      <h1>{data?.name ?? "Hall screen"}</h1>
      {stale && loading.data && (
        <p class="notice warn" role="status">
          Connection lost: this may be out of date.
        </p>
      )}
      <Loaded from={{ ...loading, error: loading.data ? undefined : loading.error }}>
        {({ tournament: { winner }, courts, queue }) => (
          <>
            <div class="now" style={gridFor(courts.length || 1)}>
              {winner ? (
                <h2 class="champion">{winner} wins the tournament</h2>
              ) : (
                courts.map((court) => <Now key={court.name} court={court} />)
              )}
            </div>
            <div class="next">
              <h2>Next</h2>
              {queue.length === 0 && <p>Nobody is waiting.</p>}
              <ol>
                {queue.map((match) => (
                  <li key={match.number}>{pairingIn(match)}</li>
                ))}
              </ol>
              <a href={`/tournaments/${id}/next`}>
                <QrCode text={`${publicUrl}/tournaments/${id}/next`} label="QR code" />
                Find your next match
              </a>
              {isThisComputer(publicUrl) && <small>Phones can't connect until Tallyhouse is started with --lan.</small>}
            </div>
            <FullScreen />
          </>
        )}
      </Loaded>
    </main>
  );
}
