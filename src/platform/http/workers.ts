// Heavy routes run on worker threads. Each is like another instance, with database connections of its own.

import { availableParallelism, totalmem } from "node:os";
import { Piscina } from "piscina";
import type { Config } from "../config.ts";
import type { Address } from "../database/engine.ts";
import { describeError } from "../log.ts";
import { packaged } from "../package.ts";
import { Problem } from "../problem.ts";
import type { Route } from "./api.ts";
import { BODY_LIMIT } from "./operation.ts";
import type { Call, Reply } from "./perform.ts";

const MAX_WAITING_TASKS = 1000;
const THREADS = { read: Math.min(4, Math.max(2, availableParallelism() - 1)), write: 2 };
/** A thread that reaches this heap size is ended. Without a limit, the system would end the whole process first. */
const HEAP_MB = Math.min(2048, Math.floor(Math.min(process.constrainedMemory() || Infinity, totalmem()) / 3e6));
/** Twice the default, so that what a large draw builds for one request is dropped before it is copied to the old heap. */
const YOUNG_HEAP_MB = 96;
const IDLE_MS = 900_000;
/** The main thread goes first when the cores are full. Only Linux gives a thread a niceness, and Windows refuses this one. */
const NICENESS = process.platform === "linux" ? 10 : 0;

export interface WorkerData {
  config: Config;
  address: Address;
}

export interface Task {
  operationId: string;
  call: Call;
}

/** An error loses its class on the way between threads. */
export type TaskResult = { milliseconds: number } & (
  | { reply: Reply }
  | { problem: Pick<Problem, "code" | "status" | "message" | "faults" | "extensions" | "retryAfter">; cause?: Failure }
  | { failure: Failure }
);

type Failure = ReturnType<typeof describeError>;

/** On the worker's side. Text goes back as bytes, which spares the main thread encoding it. */
export async function resultOf(work: () => Promise<Reply>): Promise<TaskResult> {
  const began = performance.now();
  const outcome = await work().then(
    ({ headers, body }) => ({
      reply: { headers, body: typeof body === "string" ? new TextEncoder().encode(body) : body },
    }),
    (error: Error) => {
      if (!(error instanceof Problem)) return { failure: describeError(error) };
      const { code, status, message, faults, extensions, retryAfter, cause } = error;
      return {
        problem: { code, status, message, faults, extensions, retryAfter },
        cause: cause ? describeError(cause as Error) : undefined,
      };
    },
  );
  return { ...outcome, milliseconds: performance.now() - began };
}

const toError = ({ type, message, stack }: Failure): Error =>
  Object.assign(new Error(`${type}: ${message}`), { stack });

const outOfMemory = (cause: unknown): Problem =>
  new Problem("too-large", "This needs more memory than the server has for one request. Do less at a time.", [], {
    cause,
  });

/** Reads have threads of their own, and so have each domain's writes, so that no import holds up a draw or a report. */
export class Workers {
  private readonly pools: Record<string, Piscina<Task, TaskResult>> = {};

  constructor(private readonly workerData: WorkerData) {}

  get waiting(): number {
    return Object.values(this.pools).reduce((sum, pool) => sum + pool.queueSize, 0);
  }

  /** `charge` is told how long the work took, whatever came of it. */
  async perform(route: Route<"read" | "write">, call: Call, charge?: (milliseconds: number) => void): Promise<Reply> {
    const pool = this.poolFor(route);
    if (pool.queueSize >= MAX_WAITING_TASKS)
      throw new Problem("overloaded", "Too many long requests are waiting. Try again shortly.");
    // A large body has a buffer to itself, which is handed over rather than copied.
    const bytes = call.body?.bytes;
    const transferList = bytes && bytes.length > BODY_LIMIT ? [bytes.buffer as ArrayBuffer] : [];
    const began = performance.now();
    const result = await pool.run({ operationId: route.operation.id, call }, { transferList }).catch((error) => {
      charge?.(performance.now() - began);
      throw error.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory(error) : error;
    });
    charge?.(result.milliseconds);
    if ("reply" in result) return result.reply;
    if ("failure" in result) throw toError(result.failure);
    const { problem, cause } = result;
    const options = { retryAfter: problem.retryAfter, ...(cause && { cause: toError(cause) }) };
    throw new Problem(problem, problem.message, problem.faults, options).with(problem.extensions);
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
  }

  private poolFor(route: Route<"read" | "write">): Piscina<Task, TaskResult> {
    const name = route.kind === "read" ? route.kind : (route.operation.pool ?? route.tag);
    this.pools[name] ??= new Piscina({
      filename: packaged("dist/worker.js"),
      workerData: this.workerData,
      execArgv: [],
      minThreads: 0,
      maxThreads: THREADS[route.kind],
      idleTimeout: IDLE_MS,
      niceIncrement: NICENESS,
      stricterFIFO: true,
      recordTiming: false,
      // A worker that slept between tasks would leave its connections unattended.
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      // A worker that fails between tasks is replaced. Unheard, its error would end the process.
    }).on("error", () => {});
    return this.pools[name];
  }
}
