// A referee's taps, kept on the device until the server has answered each. They go in order, and each carries one
// Idempotency-Key for life, so that a tap whose answer was lost is not counted twice.

import { answerOf, deviceClient, newIdempotencyKey, problemIn, type Schemas } from "../ui/api.ts";
import { describeError } from "../ui/errors.ts";
import { stored } from "../ui/storage.ts";

const ANSWER_WITHIN_MS = 8000;
const RETRY_MS = 1500;

const client = deviceClient(ANSWER_WITHIN_MS, 0);

/** `undoes` is a contact's id or, until the server has given it one, the key of the tap that made it. */
type Action = { contact: Schemas["NewContact"] } | { undoes: string } | { finish: true };

export type Tap = Action & { key: string; label: string };

export interface Taps {
  unsent: Tap[];
  refused: (Tap & { reason: string })[];
}

export class TapQueue {
  /** Why sending has stalled, if it has. */
  trouble: "offline" | "key" | undefined;
  private readonly store;
  private sending = false;
  private stopped = false;

  constructor(
    private readonly battleId: string,
    private readonly onChange: (battle?: Schemas["Battle"]) => void,
  ) {
    this.store = stored<Taps>(`taps ${battleId}`, { unsent: [], refused: [] });
  }

  get taps(): Taps {
    return this.store.get();
  }

  add(action: Action, label: string): void {
    this.update({ unsent: [...this.taps.unsent, { ...action, label, key: newIdempotencyKey() }] });
    void this.flush();
  }

  dismissRefused(): void {
    this.update({ refused: [] });
  }

  /** Whatever is still unsent is sent first, for as long as that goes well. */
  stop(): void {
    this.stopped = true;
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let [tap] = this.taps.unsent; tap; [tap] = this.taps.unsent) {
      await this.deliver(tap);
      if (this.trouble && this.stopped) break;
      if (this.trouble) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.sending = false;
  }

  private async deliver(tap: Tap): Promise<void> {
    const others = (): Tap[] => this.taps.unsent.filter(({ key }) => key !== tap.key);
    const undoesThis = (other: Tap): boolean => "undoes" in other && other.undoes === tap.key;
    try {
      const { battle, id } = await this.send(tap);
      this.trouble = undefined;
      this.update({ unsent: others().map((other) => (undoesThis(other) ? { ...other, undoes: id } : other)) }, battle);
    } catch (error) {
      const status = problemIn(error)?.status ?? 503;
      this.trouble = status === 401 || status === 403 ? "key" : status === 429 || status >= 500 ? "offline" : undefined;
      this.update(
        this.trouble
          ? {}
          : {
              unsent: others().filter((other) => !undoesThis(other)),
              refused: [...this.taps.refused, { ...tap, reason: describeError(error) }],
            },
      );
    }
  }

  private async send(tap: Tap): Promise<{ battle: Schemas["Battle"]; id: string }> {
    const path = { id: this.battleId };
    const options = {
      params: { path },
      headers: { "Idempotency-Key": tap.key },
    };
    if ("contact" in tap) return answerOf(client.POST("/v1/battles/{id}/contacts", { ...options, body: tap.contact }));
    const call =
      "undoes" in tap
        ? client.POST("/v1/battles/{id}/contacts/{contactId}/void", {
            ...options,
            params: { path: { ...path, contactId: tap.undoes } },
          })
        : client.POST("/v1/battles/{id}/finish", options);
    return { battle: await answerOf(call), id: "" };
  }

  private update(change: Partial<Taps>, battle?: Schemas["Battle"]): void {
    this.store.set({ ...this.taps, ...change });
    this.onChange(battle);
  }
}
