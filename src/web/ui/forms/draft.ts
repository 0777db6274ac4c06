// What is typed in a form's fields, and the value that each was typed over.
import { Conflict } from "../server/errors.ts";
import { stored } from "../storage.ts";
import type { Control } from "./fields.tsx";

type Typed = Record<string, { text: string; was: string }>;

const storedIn = (control: Control): string =>
  "options" in control
    ? ([...control.options].find((option) => option.defaultSelected)?.value ?? "")
    : control.defaultValue;

/** A choice with nothing stored starts at its first option. */
const initialOf = (control: Control): string =>
  storedIn(control) || ("options" in control ? (control.options[0]?.value ?? "") : "");

const inWords = (control: Control): string | undefined =>
  "options" in control
    ? [...control.options].find(({ value }) => value === initialOf(control))?.text
    : control.defaultValue;

export const isChanged = (control: Control): boolean => control.value !== initialOf(control);

export class Draft {
  private readonly store;
  private beforeReload: Typed;
  private typed: Typed = {};
  /** By field: what was stored when the field last showed that, or when the person was last told of it. */
  private seen: Record<string, string> = {};

  constructor(name: string) {
    this.store = stored<Typed>(`draft ${name}`, {}, sessionStorage);
    this.beforeReload = this.store.get();
  }

  restore(control: Control): void {
    const typed = this.beforeReload[control.name];
    if (!typed) return;
    control.value = typed.text;
    this.seen[control.name] = typed.was;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** A browser moves a choice to its new default, even one that the person has made, so that is put back. */
  afterRender(controls: Control[]): void {
    for (const control of controls) {
      const chosen = this.typed[control.name]?.text;
      const option = "options" in control && [...control.options].find(({ value }) => value === chosen);
      if (option) option.selected = true;
    }
    this.follow(controls);
  }

  /** A field that shows what is stored has no edit that could clash. */
  private follow(controls: Control[]): void {
    this.markSeen(controls.filter((control) => !isChanged(control) || !(control.name in this.seen)));
  }

  markSeen(controls: Control[]): void {
    for (const control of controls) this.seen[control.name] = storedIn(control);
  }

  keep(controls: Control[]): void {
    this.follow(controls);
    const typed = controls.filter(isChanged).map(({ name, value }) => [name, { text: value, was: this.seen[name] }]);
    this.typed = Object.fromEntries(typed);
    this.store.set(typed.length > 0 ? this.typed : null);
  }

  clear(): void {
    this.beforeReload = {};
    this.typed = {};
    this.seen = {};
  }

  /** Adds the fields that changed under the person's edits to `known`. Each counts as seen from then on. */
  takeConflict(controls: Control[], known?: Conflict): Conflict | undefined {
    this.follow(controls);
    const stale = controls.filter(
      (control) => this.seen[control.name] !== storedIn(control) && control.value.trim() !== storedIn(control),
    );
    if (stale.length === 0) return known;
    this.markSeen(stale);
    this.keep(controls);
    const messages = stale.map((control) => [control.name, Conflict.messageFor(inWords(control))]);
    return new Conflict({ ...known?.messages, ...Object.fromEntries(messages) });
  }
}
