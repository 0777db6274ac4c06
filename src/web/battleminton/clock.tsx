import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BattleState, isFinished, needsDecider } from "../../battleminton/rules/battle.ts";
import { isUnstarted, remainingMs } from "../../battleminton/rules/clock.ts";
import { Field } from "../ui/forms/fields.tsx";
import type { FormValues } from "../ui/forms/form.tsx";
import { serverTime } from "../ui/server/server-time.ts";

const TICK_MS = 200;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function TimeLeft({ state }: { state: BattleState }): VNode | null {
  const { clock } = state;
  const secondsLeft = (): number => (clock ? Math.ceil(remainingMs(clock, serverTime()) / 1000) : 0);
  const [, show] = useState(0);
  useEffect(() => {
    const timer = clock?.runningSince ? setInterval(() => show(secondsLeft()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [clock?.runningSince, clock?.elapsedMs]);
  if (!clock) return null;
  const seconds = secondsLeft();
  const isOver = seconds === 0 && !isFinished(state);
  const isPaused = !clock.runningSince && !isUnstarted(clock) && !isFinished(state);
  return (
    <b role="timer" class={isOver || isPaused ? "time up" : "time"}>
      {isOver ? (needsDecider(state) ? "Next score wins" : "Time is up") : minutesAndSeconds(seconds)}
      {isPaused && " paused"}
    </b>
  );
}

export const TimeLimitField = ({ seconds }: { seconds?: number | null }): VNode => (
  <Field
    label="Minutes on the clock (optional)"
    name="timeLimitSeconds"
    type="number"
    min="0.1"
    max="1440"
    step="any"
    initial={seconds && seconds / 60}
  />
);

export function timeLimitIn(form: FormValues): number | undefined {
  const minutes = form.number("timeLimitSeconds");
  return minutes && Math.round(minutes * 60);
}
