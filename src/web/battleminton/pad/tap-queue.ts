// Every action of every pad on this device, kept until the server has answered it. They go in order.
import {
  answerOf,
  newIdempotencyKey,
  type Schemas,
  type TallyhouseClient,
  TallyhouseError,
} from "../../../client/index.ts";
import { stateOf } from "../battle-state.ts";
import { afterTap, type Forecast, forecastOf, type Known, type PadAction, type Tap, updated } from "./forecast.ts";

type Battle = Schemas["Battle"];

const MAX_KNOWN = 20;

export interface Kept {
  unsent: Tap[];
  refused: (Tap & { reason: string })[];
  /**
   * The battles that were open here most recently, latest first. A battle with unsent taps is updated only from those
   * taps' answers, since other updates may or may not include the tap that is being sent.
   */
  known: Known[];
}

export const NOTHING_KEPT: Kept = { unsent: [], refused: [], known: [] };

const takesBack = (action: PadAction, tap: Tap): boolean =>
  action.kind === "void"
    ? action.contactId === tap.key
    : action.kind === "reopen" && ["finish", "forfeit"].includes(tap.action.kind);

export class TapQueue {
  /** The last try got no answer. */
  isOffline = false;
  /** The battles whose taps this device's key may not send. They hold up no others. */
  barred = new Set<string>();

  constructor(
    /** The device's storage, which other tabs change too. */
    private readonly store: { get(): Kept; set(kept: Kept): void },
    private readonly client: TallyhouseClient,
    private readonly describeError: (error: unknown) => string,
  ) {}

  get kept(): Kept {
    return this.store.get();
  }

  known(battleId: string): Known | undefined {
    return this.kept.known.find(({ battle }) => battle.id === battleId);
  }

  unsentFor(battleId: string): Tap[] {
    return this.kept.unsent.filter((tap) => tap.battleId === battleId);
  }

  private withNews(battle: Battle): Known {
    const known = this.known(battle.id);
    return known && this.unsentFor(battle.id).length > 0 ? known : updated(known, battle);
  }

  /** What the pad shows, given the latest that it has heard of a battle. */
  forecast(battle: Battle): Forecast {
    return forecastOf(this.withNews(battle), this.unsentFor(battle.id));
  }

  /**
   * Stores the battle's latest state for when there is no network. `standing` are its latest contacts at that version.
   */
  hear(battle: Battle, standing?: Known["standing"]): void {
    const known = this.withNews(battle);
    const fits = standing && known.battle.version === battle.version && standing.at(-1)?.id === battle.lastContact?.id;
    this.change({}, fits ? { ...known, standing } : known);
  }

  /**
   * Replaces the stored state with the server's older one, as after a restore from a backup, unless the stored state
   * has just changed.
   */
  rewind(battle: Battle, from: number): void {
    if (this.known(battle.id)?.battle.version === from && this.unsentFor(battle.id).length === 0)
      this.change({}, updated(undefined, battle));
  }

  /** Does nothing where the rules refuse the action. */
  add(battle: Battle, action: PadAction, at: number, label: string): void {
    const tap = { key: newIdempotencyKey(), battleId: battle.id, action, at, label };
    if (action.kind === "contact") {
      const occurredAt = new Date(at).toISOString();
      tap.action = { ...action, contact: { ...action.contact, occurredAt, hitId: tap.key } };
    }
    if (!afterTap(this.forecast(battle), tap)) return;
    // A mistaken tap that has not been sent yet is simply dropped, so that it can't end a battle or move a court.
    const slip = this.unsentFor(battle.id).slice(1).at(-1);
    const { unsent } = this.kept;
    this.change(
      { unsent: slip && takesBack(action, slip) ? unsent.filter(({ key }) => key !== slip.key) : [...unsent, tap] },
      this.withNews(battle),
    );
  }

  sendRefusedAgain(): void {
    const { unsent, refused } = this.kept;
    // The server remembers that it held a contact, and would give that answer again. The hit id stays.
    const again = refused.map((tap) => ({ ...tap, key: newIdempotencyKey() }));
    this.change({ unsent: [...unsent, ...again], refused: [] });
  }

  dismissRefused(): void {
    this.change({ refused: [] });
  }

  discardBarred(): void {
    this.change({ unsent: this.kept.unsent.filter(({ battleId }) => !this.barred.has(battleId)) });
  }

  /** Sends until nothing is left that can go now. */
  async flush(): Promise<void> {
    const barred = new Set<string>();
    const next = (): Tap | undefined => this.kept.unsent.find(({ battleId }) => !barred.has(battleId));
    for (let tap = next(); tap; tap = next()) {
      const status = await this.deliver(tap);
      this.isOffline = status === 429 || status >= 500;
      if (this.isOffline) return;
      if (status === 401 || status === 403) barred.add(tap.battleId);
    }
    this.barred = barred;
  }

  /** Resolves with the status of the answer. */
  private async deliver(tap: Tap): Promise<number> {
    // Another tab may have had its answer first.
    const isUnsent = (): boolean => this.kept.unsent.some(({ key }) => key === tap.key);
    const others = (): Tap[] => this.kept.unsent.filter(({ key }) => key !== tap.key);
    const undoesIt = ({ action }: Tap): boolean => action.kind === "void" && takesBack(action, tap);
    try {
      const { battle, id: contactId = "" } = await this.send(tap);
      const unsent = others().map(
        (other): Tap => (undoesIt(other) ? { ...other, action: { kind: "void", contactId } } : other),
      );
      if (isUnsent()) this.change({ unsent }, updated(this.known(battle.id), battle));
      return 200;
    } catch (error) {
      const status = error instanceof TallyhouseError ? error.problem.status : 503;
      if (status >= 500 || [401, 403, 429].includes(status) || !isUnsent()) return status;
      const isUndone = others().some(undoesIt);
      // If this fails, the organiser has one more contact to dismiss.
      if (isUndone) await this.dismissHeld(tap).catch(() => {});
      const refusal = isUndone ? [] : [{ ...tap, reason: this.describeError(error) }];
      this.change({
        unsent: others().filter((other) => !undoesIt(other)),
        refused: [...this.kept.refused, ...refusal],
      });
      return status;
    }
  }

  /**
   * The server holds a contact that it refuses. This dismisses one that the referee has undone, so that nobody accepts
   * it.
   */
  private async dismissHeld({ key, battleId }: Tap): Promise<void> {
    const { client } = this;
    const tournamentId = this.known(battleId)?.battle.tournamentId;
    const params = { path: { id: tournamentId ?? battleId }, query: { limit: 200 } };
    const list = tournamentId ? "/v1/tournaments/{id}/held-contacts" : "/v1/battles/{id}/held-contacts";
    const held = (await answerOf(client.GET(list, { params }))).items.find(({ hitId }) => hitId === key);
    if (held) await client.POST("/v1/held-contacts/{id}/dismiss", { params: { path: { id: held.id } } });
  }

  private async send({ key, battleId: id, action, at }: Tap): Promise<{ battle: Battle; id?: string }> {
    const { client } = this;
    const request = { params: { path: { id } }, headers: { "Idempotency-Key": key } };
    const decision = async (call: Parameters<typeof answerOf<Battle>>[0]) => ({ battle: await answerOf(call) });
    switch (action.kind) {
      case "contact":
        return answerOf(client.POST("/v1/battles/{id}/contacts", { ...request, body: action.contact }));
      case "void": {
        const params = { path: { id, contactId: action.contactId } };
        return decision(client.POST("/v1/battles/{id}/contacts/{contactId}/void", { ...request, params }));
      }
      case "forfeit":
        return decision(client.POST("/v1/battles/{id}/forfeit", { ...request, body: { by: action.by } })).catch(
          async (error) => {
            if (!(error instanceof TallyhouseError && error.problem.code === "battle-finished")) throw error;
            // It may have arrived already, under a key that the device had before.
            const battle = await answerOf(client.GET("/v1/battles/{id}", { params: request.params }));
            if (stateOf(battle).forfeitedBy !== action.by) throw error;
            return { battle };
          },
        );
      case "clock": {
        const body = { command: action.command, occurredAt: new Date(at).toISOString() };
        return decision(client.POST("/v1/battles/{id}/clock", { ...request, body }));
      }
      case "finish":
        return decision(client.POST("/v1/battles/{id}/finish", request));
      case "reopen":
        return decision(client.POST("/v1/battles/{id}/reopen", { ...request, body: { ending: action.ending } }));
    }
  }

  private change(changes: Partial<Kept>, latest?: Known): void {
    const kept = { ...this.kept, ...changes };
    const known = latest ? [latest, ...kept.known.filter(({ battle }) => battle.id !== latest.battle.id)] : kept.known;
    const isNeeded = ({ battle }: Known): boolean => kept.unsent.some(({ battleId }) => battleId === battle.id);
    this.store.set({ ...kept, known: known.filter((each, index) => index < MAX_KNOWN || isNeeded(each)) });
  }
}
