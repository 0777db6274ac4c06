const FIRST_DELAY_MS = 1000;

/** Runs `work` soon, and again after each rest. Returns a function that stops that, and waits for a run under way. */
export function repeat(
  restMs: number,
  work: (stopped: () => boolean) => Promise<void>,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout;
  let run: Promise<void> | undefined;
  const schedule = (delay: number): void => {
    timer = setTimeout(() => {
      run = work(() => stopped)
        .catch(onFailure)
        .then(() => schedule(restMs));
    }, delay).unref();
  };
  schedule(Math.min(restMs, FIRST_DELAY_MS));
  return async () => {
    stopped = true;
    await run;
    clearTimeout(timer);
  };
}
