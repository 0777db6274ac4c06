// How much callers without a key may store on the boards in a day.
import type { Write } from "../../platform/database/source.ts";
import { addressOf } from "../../platform/http/limits/addresses.ts";
import type { Target } from "../../platform/http/operation.ts";
import { enforceDailyQuota } from "../../platform/quotas.ts";

const MAX_TRIES = 1000;
/** So that one address can't close a board to everyone. */
const ADDRESSES_PER_BOARD = 10;
/** About what a score costs besides its inputs and metadata: its row, its indexes and its stored answer. */
const SCORE_BYTES = 2000;

/** Counts a gamer's report, or the start of their run. The write must hold the board. */
export const countTry = (write: Write, boardId: string, gamerId: string): Promise<void> =>
  enforceDailyQuota(write, {
    of: `tries ${boardId} ${gamerId}`,
    limit: MAX_TRIES,
    whenUsedUp: `This gamer has had ${MAX_TRIES} tries on this board`,
  });

/** Counts a score and what is stored with it. The write must hold the board, and `addressScopes`. */
export type CountBytes = (write: Write, boardId: string, stored: unknown) => Promise<void>;

/** `megabytes` is the limit for one address. */
export const byteCounter =
  (target: Pick<Target, "ip">, megabytes: number): CountBytes =>
  async (write, boardId, stored) => {
    const bytes = SCORE_BYTES + Buffer.byteLength(JSON.stringify(stored));
    for (const [of, limit, subject] of [
      [`bytes from ${addressOf(target)}`, megabytes, "This address has stored"],
      [`bytes on ${boardId}`, megabytes * ADDRESSES_PER_BOARD, "This board has taken"],
    ] as const) {
      const whenUsedUp = `${subject} ${limit.toLocaleString("en")} MB of scores and replays without a key`;
      await enforceDailyQuota(write, { of, limit: limit * 1e6, whenUsedUp }, bytes);
    }
  };
