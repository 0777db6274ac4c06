import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../ui/words.ts";
import type { LiveStatus } from "./live-client.ts";

export const GiveUp = ({ onLeave }: { onLeave(): void }): VNode => (
  <button type="button" onClick={() => confirm("Give up this game? Its score will not count.") && onLeave()}>
    Give up
  </button>
);

function Paused({ status: { session, reason }, onResume }: { status: LiveStatus; onResume(): void }): VNode {
  const { pausesLeft } = session;
  const button = useRef<HTMLButtonElement>(null);
  // The space bar may still be held to fire, and must not cost a game its ranking.
  useEffect(() => void (pausesLeft !== 0 && !reason && button.current?.focus()), []);
  return (
    <>
      <h2>Paused</h2>
      <p role="status">
        {reason}{" "}
        {pausesLeft === null
          ? "This game is not ranked."
          : pausesLeft === 0
            ? "No resumes are left. If you go on, this game is not ranked."
            : `${counted(pausesLeft, "resume")} left in a ranked game.`}
      </p>
      <button type="button" class="primary" ref={button} onClick={onResume}>
        {pausesLeft === 0 ? "Resume unranked" : "Resume"}
      </button>
    </>
  );
}

/** What is said over a game that is neither running nor over. */
export function Interruption({
  status,
  onResume,
  onLeave,
}: {
  status: LiveStatus;
  onResume(): void;
  onLeave(): void;
}): VNode {
  const { phase } = status;
  if (phase === "stalled") return <p role="status">The connection is weak. The game is waiting for you.</p>;
  if (phase === "gone")
    return (
      <>
        <p role="status">This game is no longer on the server.</p>
        <button type="button" onClick={onLeave}>
          Play again
        </button>
      </>
    );
  return (
    <>
      {phase === "paused" ? (
        <Paused status={status} onResume={onResume} />
      ) : (
        <>
          <h2 aria-live="polite">Connecting…</h2>
          {phase === "offline" && <p>Your game is paused, and kept on the server.</p>}
        </>
      )}
      <GiveUp onLeave={onLeave} />
    </>
  );
}
