import type { VNode } from "preact";
import { counted } from "../../ui/words.ts";
import { pairingOf } from "../events.ts";
import { useTapQueue } from "./device-queue.ts";
import type { Tap } from "./forecast.ts";

/** What this device has not got through. On the pad of a battle, it also tells of taps that are on their way. */
export function Outbox({ pad }: { pad?: { battleId?: string; stale: boolean } }): VNode {
  const queue = useTapQueue();
  const { unsent, refused } = queue.kept;
  const barred = unsent.filter(({ battleId }) => queue.barred.has(battleId));
  const isStuck = pad?.stale || (unsent.length > 0 && (queue.isOffline || barred.length > 0));

  function describe({ label, battleId }: Tap): string {
    if (battleId === pad?.battleId) return label;
    const known = queue.known(battleId);
    return `${label} (${known ? pairingOf(known.battle) : "another battle"})`;
  }

  return (
    <>
      {(pad || isStuck) && (
        <p role="status" class={isStuck ? "notice warn" : "notice"}>
          {unsent.length > 0
            ? `${counted(unsent.length, "tap")} not sent yet: ${unsent.map(describe).join("; ")}`
            : pad?.stale
              ? "Offline. Taps are kept here and sent later."
              : "Everything is sent."}
        </p>
      )}
      {barred.length > 0 && (
        <p class="notice bad row" role="alert">
          These taps wait on this device until it has a key for their battle.
          <button
            type="button"
            onClick={() =>
              confirm(`Discard ${barred.map(describe).join("; ")}? They will never be sent.`) && queue.discardBarred()
            }
          >
            Discard them
          </button>
        </p>
      )}
      {refused.length > 0 && (
        <div class="notice bad" role="alert">
          {refused.map((tap) => (
            <p key={tap.key}>
              <b>Refused: {describe(tap)}.</b> {tap.reason}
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
