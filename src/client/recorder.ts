// Plays a verified game: it steps the rules, keeps the inputs, and has the server work out the score from them.
import { type HeldInput, hold } from "../games/rules/inputs.ts";
import { answerOf, createClient, type Schemas, TallyhouseError } from "./calls.ts";

/** The module that was uploaded. */
export interface GameRules<State, Input> {
  start(seed: number): State;
  step(state: State, input: Input): State;
  isOver(state: State): boolean;
  score(state: State): number;
}

export interface RecorderOptions<State, Input> {
  baseUrl: string;
  /** The gamer's token. */
  token: string;
  board: string;
  rules: GameRules<State, Input>;
  /** The version that `rules` is. Given this, a game that is out of date learns so before it is played. */
  version?: number;
  /** Such as `localStorage`. A run that is over waits there until the server has answered for it. */
  storage?: { getItem(key: string): string | null; setItem(key: string, value: string): void };
}

export interface Recording<State, Input> {
  readonly run: Schemas["Run"];
  readonly state: State;
  readonly isOver: boolean;
  /** How many steps have been played. */
  readonly tick: number;
  /** Plays one step, unless the game is over. Returns the new state. */
  step(input: Input): State;
  /**
   * Reports the run and the score that it has here, which the server refuses if it works out another. It keeps trying
   * while the server can't be reached, until the run has expired.
   */
  finish(metadata?: Record<string, unknown>): Promise<Schemas["Score"]>;
}

export interface Recorder<State, Input> {
  start(): Promise<Recording<State, Input>>;
  /** Reports the runs that an earlier visit left in `storage`, and gives the scores of those that were taken. */
  finishKept(): Promise<Schemas["Score"][]>;
}

interface Played {
  id: string;
  /** The token of the gamer who played the run, who may not be today's player. */
  token: string;
  body: Schemas["RunInputs"];
}

const PATIENCE_MS = 60_000;
const LONGEST_WAIT_MS = 15_000;
/** No run stays open for longer. */
const DAY_MS = 86_400_000;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

const isFinal = (error: unknown): boolean =>
  error instanceof TallyhouseError &&
  error.problem.status < 500 &&
  !["rate-limited", "too-fast"].includes(error.problem.code);

export function createRecorder<State, Input>(options: RecorderOptions<State, Input>): Recorder<State, Input> {
  const { baseUrl, token, board, rules, version, storage } = options;
  const shelf = `tallyhouse runs ${baseUrl} ${board}`;
  const kept = (): Played[] => JSON.parse(storage?.getItem(shelf) ?? "[]") as Played[];

  function keepOnly(runs: Played[]): void {
    try {
      storage?.setItem(shelf, JSON.stringify(runs));
    } catch {
      // With the storage full, a run is still reported for as long as the page is open.
    }
  }

  /** The run's id is its Idempotency-Key, so a try after a lost answer gets that answer. */
  async function report(played: Played): Promise<Schemas["Score"]> {
    const { id, body } = played;
    const api = createClient({ baseUrl, key: played.token, retries: 0 });
    const params = { path: { id }, header: { "Idempotency-Key": id } };
    const until = Date.now() + DAY_MS;
    try {
      for (let attempt = 0; ; attempt++) {
        try {
          return await answerOf(
            api.POST("/v1/runs/{id}/finish", { params, body, signal: AbortSignal.timeout(PATIENCE_MS) }),
          );
        } catch (error) {
          if (isFinal(error) || Date.now() > until) throw error;
          if (error instanceof TallyhouseError) console.warn(`${error.message} Trying again.`);
          await sleep(Math.min(LONGEST_WAIT_MS, 250 * 2 ** attempt));
        }
      }
    } finally {
      keepOnly(kept().filter((other) => other.id !== id));
    }
  }

  async function start(): Promise<Recording<State, Input>> {
    const run = await answerOf(
      createClient({ baseUrl, key: token }).POST("/v1/boards/{board}/runs", { params: { path: { board } } }),
    );
    if (version !== undefined && run.version !== version)
      throw new Error(`This game has version ${version} of its rules, and the server ${run.version}. Update the game.`);
    const inputs: HeldInput[] = [];
    let reporting: Promise<Schemas["Score"]> | undefined;
    const state = rules.start(run.seed);
    const recording = {
      run,
      state,
      isOver: rules.isOver(state),
      tick: 0,
      step(given: Input): State {
        if (recording.isOver) return recording.state;
        // The rules see it just as they will on the server.
        const input = JSON.parse(JSON.stringify(given ?? null), (_key, value) => Object.freeze(value)) as Input;
        const last = inputs.at(-1)?.input;
        const held = JSON.stringify(last) === JSON.stringify(input) ? (last as Input) : input;
        recording.state = rules.step(recording.state, held);
        recording.isOver = rules.isOver(recording.state);
        recording.tick++;
        hold(inputs, held, 1);
        return recording.state;
      },
      async finish(metadata?: Record<string, unknown>): Promise<Schemas["Score"]> {
        if (!recording.isOver) throw new Error("The game is not over yet, so it has no score.");
        if (reporting) return reporting;
        const score = rules.score(recording.state);
        if (!Number.isSafeInteger(score)) throw new Error(`The rules' score is ${score}, and not a whole number.`);
        const played = { id: run.id, token, body: { inputs, score, metadata } };
        keepOnly([...kept(), played]);
        reporting = report(played);
        // A run that was refused stays open, so it may be sent again, with other metadata for one.
        reporting.catch(() => {
          reporting = undefined;
        });
        return reporting;
      },
    };
    return recording;
  }

  async function finishKept(): Promise<Schemas["Score"][]> {
    const scores: Schemas["Score"][] = [];
    for (const played of kept())
      await report(played).then(
        (score) => scores.push(score),
        () => {},
      );
    return scores;
  }

  return { start, finishKept };
}
