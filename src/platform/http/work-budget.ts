import { LRUCache } from "lru-cache";
import { Problem } from "../problem.ts";

const MINUTE_MS = 60_000;
const MAX_ADDRESSES = 100_000;
export const MAX_WAITING_PER_ADDRESS = 500;

interface Account {
  /** When the work done so far will have been earned back. */
  paidUpAt: number;
  waiting: number;
  lastTurn: Promise<unknown>;
}

/** An address without a key has one worker at a time, for so many seconds a minute. */
export class WorkBudget {
  private readonly accounts = new LRUCache<string, Account>({ maxSize: MAX_ADDRESSES, sizeCalculation: () => 1 });

  /** With 0 seconds, addresses still take their turns, but no time is counted. */
  constructor(private readonly secondsPerMinute: number) {}

  /** Runs `work` after the address's earlier work, unless that has used up its time. */
  async spend<T>(address: string, work: (charge: (milliseconds: number) => void) => Promise<T>): Promise<T> {
    const account = this.accounts.get(address) ?? { paidUpAt: 0, waiting: 0, lastTurn: Promise.resolve() };
    this.accounts.set(address, account);
    if (account.waiting >= MAX_WAITING_PER_ADDRESS)
      throw new Problem(
        "rate-limited",
        "This address has too many long requests waiting. Wait for them, or send a key.",
      );
    account.waiting++;
    const turn = account.lastTurn.then(() => {
      this.refuseIfSpent(account);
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
    const detail = `This address has had its ${this.secondsPerMinute} seconds a minute of reports and replays without a key. Wait ${retryAfter} seconds, or send a key.`;
    throw new Problem("rate-limited", detail, [], { retryAfter });
  }
}
