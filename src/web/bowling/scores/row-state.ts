// One row of the score grid: its series, what is typed over that, and how its saving stands.
import { useEffect, useRef, useState } from "preact/hooks";
import { readAbsence } from "../../../bowling/rules/scoring/marks.ts";
import { isSame } from "../../ui/forms/edits.ts";
import { isPageGone, useUnsaved } from "../../ui/forms/unsaved.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { Cancelled, isPassing } from "../../ui/server/errors.ts";
import { forgetUnanswered } from "../../ui/server/resending.ts";
import { draftOf, keepDraft } from "./row-drafts.ts";
import { marksIn } from "./row-marks.ts";
import { Clash, cellOf, type Row, type Saved, saveGames, type Typed } from "./row-saving.ts";

/** The row's series and its team's match, and when they were asked for, by `performance.now`. */
export interface Stored {
  series: Schemas["Series"] | undefined;
  side: Schemas["ExplainedSide"] | undefined;
  askedAt: number;
}

const mapCells = (typed: Typed, change: (cell: Typed[number], game: number) => Typed[number]): Typed =>
  Object.fromEntries(Object.entries(typed).map(([game, cell]) => [game, change(cell, Number(game))]));

export class RowState {
  saved: Saved;
  typed: Typed = {};
  /** What the last save that succeeded has sent. */
  sent: Typed | undefined;
  error: unknown;
  /** Saves that have not ended yet. */
  saving = 0;
  /** Something was typed since the page was loaded, and since the last save began. */
  isTouched = false;

  private draft: Typed;
  private shownAt: number;
  private lastSave = Promise.resolve();

  constructor(
    public row: Row,
    { series, side, askedAt }: Stored,
    private readonly onChange: () => void,
    private readonly onSaved: () => void,
  ) {
    this.saved = { series, marks: marksIn(side, row) };
    this.shownAt = askedAt;
    this.draft = draftOf(row);
    this.keep(this.draft);
  }

  get isUnsaved(): boolean {
    return Object.keys(this.typed).length > 0;
  }

  textOf(game: number): string {
    return this.typed[game]?.text ?? this.scoreOf(game);
  }

  type(game: number, text: string): void {
    const { was, unanswered } = this.typed[game] ?? { was: this.scoreOf(game) };
    this.isTouched = true;
    this.keep({ ...this.typed, [game]: { text, was, unanswered } });
    this.onChange();
  }

  /**
   * A corrected score is saved at once. A new row is saved when it is left, so that it is one write. So is a score that
   * is cleared, since the others may be cleared too.
   */
  enter(game: number): void {
    const text = this.typed[game]?.text.trim();
    if (text === undefined) return;
    if (this.saved.series && readAbsence(text) === undefined && Number(text) !== 0) this.save();
    else this.keep(mapCells(this.typed, (cell, each) => (each === game ? { ...cell, isEntered: true } : cell)));
  }

  /** Shows what others have saved, unless that is older than what the row has, or something is typed over it. */
  follow({ series, side, askedAt }: Stored): void {
    if (askedAt <= this.shownAt || this.isUnsaved || this.saving > 0) return;
    this.shownAt = askedAt;
    const isSameSeries = isSame({ ...series, changes: null }, { ...this.saved.series, changes: null });
    this.saved = { ...this.saved, ...(!isSameSeries && { series }), marks: marksIn(side, this.row) };
  }

  show(saved: Saved): void {
    this.saved = { marks: this.saved.marks, ...saved };
    this.shownAt = performance.now();
    this.onChange();
    this.onSaved();
  }

  discard(): void {
    forgetUnanswered();
    this.error = undefined;
    this.sent = undefined;
    this.keep({});
    this.onChange();
    // A score whose answer was lost may be stored all the same, so the night is read again.
    this.onSaved();
  }

  /** The only way to save over someone else's scores, and only over those that the clash has named. */
  keepMine({ games, current }: Clash): void {
    this.rebase(games, current);
    this.save();
  }

  saveIfDue(): void {
    if (this.isTouched || (this.error && isPassing(this.error))) this.save();
  }

  save(isReview = false): void {
    this.typed = mapCells(this.typed, (cell) => ({ ...cell, isEntered: true }));
    this.saveEntered(isReview);
  }

  /**
   * Saves go one after another, so that a quick second edit corrects the series that the first one creates. A game that
   * is half typed by then is left out.
   */
  saveEntered(isReview = false): void {
    this.isTouched = false;
    this.error = undefined;
    this.saving++;
    this.keep(this.typed);
    this.lastSave = this.lastSave.then(async () => {
      const entered = Object.entries(this.typed).filter(([, cell]) => cell.isEntered);
      if (entered.length > 0) await this.send(Object.fromEntries(entered), isReview);
      this.saving--;
      this.keep(this.typed);
      this.onChange();
    });
    this.onChange();
  }

  private async send(sent: Typed, isReview: boolean): Promise<void> {
    try {
      this.show(await saveGames(this.row, sent, isReview, (games) => this.noteUnanswered(sent, games)));
      this.sent = sent;
      this.error = undefined;
      this.typed = Object.fromEntries(
        Object.entries(this.typed).filter(([game, { text }]) => text !== sent[Number(game)]?.text),
      );
      this.rebase(Object.keys(sent).map(Number), this.saved.series);
    } catch (error) {
      if (error instanceof Cancelled) return this.discard();
      this.error = error;
      if (error instanceof Clash) this.show({ series: error.current });
      // The scores may have been saved, and only the marks refused.
      else if (!isPassing(error)) this.onSaved();
    }
  }

  private noteUnanswered(sent: Typed, games: Schemas["Series"]["games"]): void {
    this.keep(
      mapCells(this.typed, (cell, game) =>
        game in sent ? { ...cell, unanswered: [...(cell.unanswered ?? []), games[game] ?? null] } : cell,
      ),
    );
  }

  /** Whatever is typed in these games now counts as typed over the scores of `series`. */
  private rebase(games: number[], series: Saved["series"]): void {
    this.typed = mapCells(this.typed, (cell, game) =>
      games.includes(game) ? { ...cell, was: this.scoreOf(game, series), unanswered: undefined } : cell,
    );
  }

  private scoreOf(game: number, series = this.saved.series): string {
    return cellOf(series, game) || (this.saved.marks?.[game] ?? "");
  }

  /** A cell that says what is stored is no edit, unless a save is about to change what is stored. */
  private keep(typed: Typed): void {
    const isEdit = ([game, { text }]: [string, Typed[number]]): boolean =>
      this.saving > 0 || Boolean(this.error) || text !== this.scoreOf(Number(game));
    this.typed = Object.fromEntries(Object.entries(typed).filter(isEdit));
    // After a reload, what was entered is saved by itself, unless saving it has failed.
    const hasFailed = this.error && !isPageGone();
    const draft = hasFailed ? mapCells(this.typed, (cell) => ({ ...cell, isEntered: false })) : this.typed;
    keepDraft(this.row, this.draft, draft);
    this.draft = draft;
  }
}

export function useRowState(row: Row, stored: Stored, onSaved: () => void): RowState {
  const [, render] = useState({});
  const held = useRef<RowState>(undefined);
  held.current ??= new RowState(row, stored, () => render({}), onSaved);
  const state = held.current;
  state.row = row;
  state.follow(stored);
  useUnsaved(state.isUnsaved, state.saving > 0);
  useEffect(() => {
    if (Object.values(state.typed).some(({ isEntered }) => isEntered)) state.saveEntered();
    const retry = (): unknown => state.error && state.saveIfDue();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  return state;
}
