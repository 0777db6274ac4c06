// The taps that this device has not yet delivered to the server.
import type { VNode } from "preact";
import { counted } from "../../ui/words.ts";
import { pairingOf } from "../events.ts";
import { useTapQueue } from "./device-queue.ts";
import type { Tap } from "./forecast.ts";
import type { TapQueue } from "./tap-queue.ts";

/** A tap for another battle than the one shown is described with its players' names. */
function describe(queue: TapQueue, taps: Tap[], shownId: string | undefined): string {
  const words = taps.map(({ label, battleId }) => {
    const known = queue.known(battleId);
    return battleId === shownId ? label : `${label} (${known ? pairingOf(known.battle) : "another battle"})`;
  });
  return words.join("; ");
}

/** On pages other than the pad, it mentions only taps that are delayed. */
export function Unsent({ pad }: { pad?: { battleId?: string; stale: boolean } }): VNode | null {
  const queue = useTapQueue();
  const { unsent, refused } = queue.kept;
  const isStuck = pad?.stale || (unsent.length > 0 && (queue.isOffline || queue.barred.size > 0));
  if (!pad && !isStuck) return null;
  const atRest =
    refused.length > 0 ? `${counted(refused.length, "tap")} refused, as listed above.` : "Everything is sent.";
  return (
    <p role="status" class={isStuck || refused.length > 0 ? "notice warn" : "notice"}>
      {unsent.length > 0
        ? `${counted(unsent.length, "tap")} not sent yet: ${describe(queue, unsent, pad?.battleId)}`
        : pad?.stale
          ? "Offline. Taps are kept here and sent later."
          : atRest}
    </p>
  );
}

/** Taps that need the referee. */
export function Troubles({ battleId }: { battleId?: string }): VNode {
  const queue = useTapQueue();
  const { unsent, refused } = queue.kept;
  const barred = unsent.filter((tap) => queue.barred.has(tap.battleId));
  const discard = (): unknown =>
    confirm(`Discard ${describe(queue, barred, battleId)}? They will never be sent.`) && queue.discardBarred();
  return (
    <>
      {barred.length > 0 && (
        <p class="notice bad row" role="alert">
          Some taps wait on this device until it has a key for their battle, or that is moved back to its court.
          <button type="button" onClick={discard}>
            Discard them
          </button>
        </p>
      )}
      {refused.length > 0 && (
        <div class="notice bad" role="alert">
          {[...new Set(refused.map(({ reason }) => reason))].map((reason) => (
            <p key={reason}>
              <b>
                Refused:{" "}
                {describe(
                  queue,
                  refused.filter((tap) => tap.reason === reason),
                  battleId,
                )}
                .
              </b>{" "}
              {reason}
            </p>
          ))}
          <span class="row">
            <button type="button" onClick={() => queue.sendRefusedAgain()}>
              Send again
            </button>
            <button type="button" onClick={() => queue.dismissRefused()}>
              Dismiss
            </button>
          </span>
        </div>
      )}
    </>
  );
}

export const Outbox = (): VNode => (
  <>
    <Troubles />
    <Unsent />
  </>
);
