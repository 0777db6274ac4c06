// One row of the score grid: its series, what is typed over that, and how its saving stands.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../ui/api.ts";
import { Cancelled, isPassing } from "../ui/errors.ts";
import { forgetUnanswered } from "../ui/resending.ts";
import { stored } from "../ui/storage.ts";
import { useUnsaved } from "../ui/unsaved.ts";
import { Clash, cellOf, type Row, type Saved, saveGames, type Typed } from "./row-saving.ts";

export class RowState {
  saved: Saved;
  typed: Typed = {};
  error: unknown;
  /** Saves that have not ended yet. */
  saving = 0;
  hasSaved = false;
  /** Something was typed since the page was loaded, and since the last save began. */
  isTouched = false;

  private readonly draft;
  private lastSave = Promise.resolve();

  constructor(
    private readonly row: Row,
    series: Schemas["Series"] | undefined,
    private readonly onChange: () => void,
  ) {
    const { member, date, squad } = row;
    this.saved = { series };
    this.draft = stored<Typed>(`draft ${member.leagueId} ${member.bowlerId} ${date} ${squad}`, {}, sessionStorage);
    this.keep(this.draft.get());
  }

  get isUnsaved(): boolean {
    return Object.keys(this.typed).length > 0;
  }

  textOf(game: number): string {
    return this.typed[game]?.text ?? this.scoreOf(game);
  }

  type(game: number, text: string): void {
    const { was } = this.typed[game] ?? { was: this.scoreOf(game) };
    this.isTouched = true;
    this.keep({ ...this.typed, [game]: { text, was } });
    this.onChange();
  }

  show(saved: Saved): void {
    this.saved = saved;
    this.onChange();
  }

  discard(): void {
    forgetUnanswered();
    this.error = undefined;
    this.keep({});
    this.onChange();
  }

  /** The only way to save over someone else's scores, and only over those that the clash has named. */
  keepMine({ games, current }: Clash): void {
    this.rebase(games, current);
    this.save();
  }

  saveIfDue(): void {
    if (this.isTouched || (this.error && isPassing(this.error))) this.save();
  }

  /** Saves go one after another, so that a quick second edit corrects the series that the first one creates. */
  save(isReview = false): void {
    this.isTouched = false;
    this.error = undefined;
    this.saving++;
    this.lastSave = this.lastSave.then(async () => {
      if (this.isUnsaved) await this.send(this.typed, isReview);
      this.saving--;
      this.keep(this.typed);
      this.onChange();
    });
    this.onChange();
  }

  private async send(sent: Typed, isReview: boolean): Promise<void> {
    try {
      this.saved = await saveGames(this.row, sent, isReview);
      this.hasSaved = true;
      this.error = undefined;
      this.typed = Object.fromEntries(Object.entries(this.typed).filter(([game, cell]) => cell !== sent[Number(game)]));
      this.rebase(Object.keys(sent).map(Number), this.saved.series);
    } catch (error) {
      if (error instanceof Cancelled) return this.discard();
      this.error = error;
      if (error instanceof Clash) this.saved = { series: error.current };
    }
  }

  /** Whatever is typed in these games now counts as typed over the scores of `series`. */
  private rebase(games: number[], series: Saved["series"]): void {
    this.typed = Object.fromEntries(
      Object.entries(this.typed).map(([game, cell]) => [
        game,
        games.includes(Number(game)) ? { ...cell, was: cellOf(series, Number(game)) } : cell,
      ]),
    );
  }

  private scoreOf(game: number): string {
    return cellOf(this.saved.series, game);
  }

  /** A cell that says what is stored is no edit, unless a save is about to change what is stored. */
  private keep(typed: Typed): void {
    const isEdit = ([game, { text }]: [string, Typed[number]]): boolean =>
      this.saving > 0 || Boolean(this.error) || text !== this.scoreOf(Number(game));
    this.typed = Object.fromEntries(Object.entries(typed).filter(isEdit));
    this.draft.set(this.isUnsaved ? this.typed : null);
  }
}

export function useRowState(row: Row, series: Schemas["Series"] | undefined): RowState {
  const [, render] = useState({});
  const held = useRef<RowState>(undefined);
  held.current ??= new RowState(row, series, () => render({}));
  const state = held.current;
  useUnsaved(state.isUnsaved, state.saving > 0);
  useEffect(() => {
    const retry = (): unknown => state.error && state.saveIfDue();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  return state;
}
