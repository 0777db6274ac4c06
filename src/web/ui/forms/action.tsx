import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, Cancelled } from "../server/errors.ts";
import { ErrorNotice } from "../server/loading.tsx";
import { forgetUnanswered } from "../server/resending.ts";
import { andRefresh, useAttempt } from "./attempt.ts";

const SLOW_MS = 800;

/** Appears only after a moment, or every press would make the page jump. */
function StillWaiting(): VNode | false {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <span class="hint" role="status">
        Waiting for the server…
      </span>
    )
  );
}

/** A button that does something on the server, and shows why when it can't. */
export function Action({
  run,
  confirm: question,
  primary,
  label,
  pressed,
  children,
}: {
  run(): Promise<unknown>;
  /** For what can't be undone. It names what will be lost. */
  confirm?: string;
  primary?: boolean;
  /** For a button whose own words do not say enough. */
  label?: string;
  /** For one that is on or off. */
  pressed?: boolean;
  children: ComponentChildren;
}): VNode {
  const { busy, error, attempt } = useAttempt();
  const isUnanswered = useRef(false);
  // Once this button has gone, pressing a similar one is a new request and not a retry.
  useEffect(() => () => isUnanswered.current && forgetUnanswered(), []);
  async function work(): Promise<void> {
    if (question) ask(question);
    isUnanswered.current = true;
    await andRefresh(
      run().then(() => {
        isUnanswered.current = false;
      }),
    );
  }
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={busy}
        onClick={() => attempt(work)}
      >
        {children}
      </button>
      {busy && <StillWaiting />}
      {error ? <ErrorNotice error={error} /> : null}
    </>
  );
}

/** For a name in a table's row. */
export function Rename({ name, to }: { name: string; to(name: string): Promise<unknown> }): VNode {
  async function rename(): Promise<void> {
    const typed = prompt(`A new name for ${name}`, name);
    if (!typed) throw new Cancelled();
    await to(typed.trim());
  }
  return <Action run={rename}>Rename</Action>;
}
