import type { Config } from "../config.ts";
import type { Database } from "../database/database.ts";
import { Memo } from "../database/memo.ts";
import { fingerprint } from "../secrets.ts";
import type { Route } from "./api.ts";
import { addressOf } from "./limits/addresses.ts";
import { GAMER, WorkBudget } from "./limits/work-budget.ts";
import { isHeavyWithoutKey, takesGamer } from "./operation.ts";
import { type Call, NeedsWorker, perform, type Reply } from "./perform.ts";
import { Workers } from "./workers.ts";

const REMEMBERED_BYTES = 24_000_000;
/** What an answer costs to keep besides its key and body. */
const ENTRY_BYTES = 600;
const DEFAULT_WORK_LIMIT = 20;

/** Decides where a request is answered: from memory, on this thread, or by a worker. */
export class Dispatcher {
  readonly workers: Workers;
  private readonly budget: WorkBudget;
  private readonly gamersBudget: WorkBudget;
  private readonly answers = new Memo<Reply>(
    REMEMBERED_BYTES,
    ({ body }, key) => ENTRY_BYTES + key.length + (body as string | Uint8Array).length,
  );

  constructor(
    private readonly database: Database,
    config: Config,
  ) {
    this.workers = new Workers({ config, address: database.engine.address });
    // With the rate limit turned off, there is a work limit only if one is set.
    const seconds = config.TALLYHOUSE_WORK_LIMIT ?? (config.TALLYHOUSE_RATE_LIMIT && DEFAULT_WORK_LIMIT);
    this.budget = new WorkBudget(seconds);
    this.gamersBudget = new WorkBudget(seconds / 2, GAMER);
  }

  async answer(route: Route<"read" | "write">, call: Call): Promise<Reply> {
    const scopes = route.kind === "read" && route.operation.dependsOn?.(call);
    if (!scopes) {
      const routed: Call = !call.caller && isHeavyWithoutKey(route.operation) ? { ...call, isHeavy: true } : call;
      return this.inTurn(route, routed, (run) => run(routed));
    }

    const key = `${call.caller?.id ?? ""} ${call.url} ${route.operation.variesBy?.() ?? ""}`;
    const version = await this.database.versionOf(scopes);
    // An answer is shared only once its work has begun, so nobody waits in another address's queue.
    return (
      this.answers.recall(key, version) ??
      this.inTurn(route, call, (run) =>
        this.answers.remember(key, version, () => run({ ...call, bearer: "", headers: {} })),
      )
    );
  }

  private inTurn(
    route: Route<"read" | "write">,
    call: Call,
    start: (run: (call: Call) => Promise<Reply>) => Promise<Reply>,
  ): Promise<Reply> {
    if (!route.operation.heavy && !call.isHeavy)
      return start((each) =>
        perform(this.database, route, each).catch((error) => {
          if (!(error instanceof NeedsWorker)) throw error;
          const again: Call = { ...each, isHeavy: true };
          return this.inTurn(route, again, (run) => run(again));
        }),
      );
    if (call.caller) return start((each) => this.workers.perform(route, each));
    // A plain list stays open to everyone in a hall, though one of them has used up its time.
    const isPlainList =
      route.kind === "read" && !route.operation.heavy && isHeavyWithoutKey(route.operation) && !call.url.includes("?");
    const atAddress = (chargeGamer?: (milliseconds: number) => void): Promise<Reply> =>
      this.budget.spend(
        addressOf(call),
        (charge) =>
          start((each) =>
            this.workers.perform(route, each, (milliseconds) => {
              charge(milliseconds);
              chargeGamer?.(milliseconds);
            }),
          ),
        !isPlainList,
      );
    // Gamers share an address, so each may have one request in its queue, and use half of its time.
    return takesGamer(route.operation) ? this.gamersBudget.spend(fingerprint(call.bearer), atAddress) : atAddress();
  }
}
