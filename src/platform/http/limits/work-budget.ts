import { LRUCache } from "lru-cache";
import { Problem } from "../../problem.ts";

const MINUTE_MS = 60_000;
const MAX_ADDRESSES = 100_000;
export const MAX_WAITING_PER_ADDRESS = 500;

const ADDRESS = { called: "address", maxWaiting: MAX_WAITING_PER_ADDRESS, orElse: ", or send a key" };
export const GAMER = { called: "gamer", maxWaiting: 10, orElse: "" };

interface Account {
  /** The time at which the work done so far will no longer count against the budget. */
  paidUpAt: number;
  waiting: number;
  lastTurn: Promise<unknown>;
}

/** An address without a key, or a gamer, has one worker at a time, for so many seconds a minute. */
export class WorkBudget {
  private readonly accounts = new LRUCache<string, Account>({ maxSize: MAX_ADDRESSES, sizeCalculation: () => 1 });

  /** With 0 seconds, addresses still take their turns, but no time is counted. */
  constructor(
    private readonly secondsPerMinute: number,
    private readonly spender = ADDRESS,
  ) {}

  /** Runs `work` after the address's earlier work, unless that has used up its time and it may be refused. */
  async spend<T>(
    address: string,
    work: (charge: (milliseconds: number) => void) => Promise<T>,
    mayRefuse = true,
  ): Promise<T> {
    const account = this.accounts.get(address) ?? { paidUpAt: 0, waiting: 0, lastTurn: Promise.resolve() };
    this.accounts.set(address, account);
    const { called, maxWaiting, orElse } = this.spender;
    if (account.waiting >= maxWaiting)
      throw new Problem("rate-limited", `This ${called} has too many long requests waiting. Wait for them${orElse}.`);
    account.waiting++;
    const turn = account.lastTurn.then(() => {
      if (mayRefuse) this.refuseIfSpent(account);
      return work((milliseconds) => this.charge(account, milliseconds));
    });
    const leave = (): void => void account.waiting--;
    account.lastTurn = turn.then(leave, leave);
    return turn;
  }

  private charge(account: Account, milliseconds: number): void {
    if (this.secondsPerMinute > 0)
      account.paidUpAt = Math.max(account.paidUpAt, performance.now()) + (milliseconds * 60) / this.secondsPerMinute;
  }

  private refuseIfSpent({ paidUpAt }: Account): void {
    const retryAfter = Math.ceil((paidUpAt - performance.now() - MINUTE_MS) / 1000);
    if (retryAfter <= 0) return;
    const { called, orElse } = this.spender;
    const detail = `This ${called} has had its ${this.secondsPerMinute} seconds a minute of reports and replays without a key. Wait ${retryAfter} seconds${orElse}.`;
    throw new Problem("rate-limited", detail, [], { retryAfter });
  }
}
