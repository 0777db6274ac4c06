import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Conflict, fieldErrors, isPassing } from "../server/errors.ts";
import { ErrorNotice } from "../server/loading.tsx";
import { forgetUnanswered } from "../server/resending.ts";
import { andRefresh, useAttempt } from "./attempt.ts";
import { Draft, isChanged } from "./draft.ts";
import { isSame } from "./edits.ts";
import { type Control, FormState } from "./fields.tsx";
import { type Entry, entriesIn } from "./lists.ts";
import { useUnsaved } from "./unsaved.ts";

export interface FormValues {
  text(name: string): string;
  optional(name: string): string | undefined;
  number(name: string): number | undefined;
  list(name: string): string[];
  /** The text of each field that the form has now. */
  all: Record<string, string>;
  /** The label of the button. */
  pressed: string;
}

interface FormProps {
  /** The label of its button, or of each. */
  submit: string | string[];
  /** Tells apart forms with the same button on one page, such as one for each bowler. */
  subject?: string;
  /** For input that is not work to be saved, such as a key. It has no draft, no clashes and no warning on leaving. */
  noDraft?: true;
  /** It may resolve with a few words to show. The page is then loaded again, and the fields go back to their initial values. */
  onSubmit(form: FormValues): Promise<unknown>;
  onDiscard?(): void;
  children: ComponentChildren;
}

const controlsOf = (form: HTMLFormElement | null): Control[] => [...(form?.querySelectorAll<Control>("[name]") ?? [])];

const allIn = (form: HTMLFormElement | null): Record<string, string> =>
  Object.fromEntries(controlsOf(form).map(({ name, value }) => [name, value.trim()]));

const entriesOf = (form: HTMLFormElement | null): Record<string, Entry[]> =>
  Object.fromEntries(controlsOf(form).map((control) => [control.name, entriesIn(control)]));

function valuesOf(form: HTMLFormElement | null, pressed: string): FormValues {
  const values = allIn(form);
  const entries = entriesOf(form);
  const optional = (name: string): string | undefined => values[name] || undefined;
  return {
    text: (name) => values[name] ?? "",
    optional,
    number: (name) => (optional(name) ? Number(values[name]) : undefined),
    list: (name) => (entries[name] ?? []).map(({ text }) => text),
    all: values,
    pressed,
  };
}

function DraftedForm({ name, submit, noDraft, onSubmit, onDiscard, children }: FormProps & { name: string }): VNode {
  const element = useRef<HTMLFormElement>(null);
  const lastPressed = useRef<HTMLButtonElement>(null);
  const [draft] = useState(() => new Draft(name));
  const [isEdited, setEdited] = useState(false);
  const [outcome, setOutcome] = useState<string>();
  const { busy, error, attempt, clearError } = useAttempt();
  useUnsaved(isEdited, busy && !noDraft);
  useLayoutEffect(() => draft.afterRender(controlsOf(element.current)));

  const errors = useMemo(() => {
    const labels = controlsOf(element.current).map((each) => [each.name, each.labels?.[0]?.textContent ?? ""]);
    return fieldErrors(error, Object.fromEntries(labels), entriesOf(element.current));
  }, [error]);
  useEffect(() => element.current?.querySelector<Control>("[aria-invalid=true]")?.focus(), [errors]);

  function noteEdits(): void {
    if (noDraft) return;
    const controls = controlsOf(element.current);
    draft.keep(controls);
    setEdited(controls.some(isChanged));
    setOutcome(undefined);
  }

  function reset(): void {
    draft.clear();
    clearError();
    element.current?.reset();
    // Other fields may depend on a choice.
    for (const choice of element.current?.querySelectorAll("select") ?? []) choice.dispatchEvent(new Event("change"));
    noteEdits();
  }

  function discard(): void {
    forgetUnanswered();
    onDiscard?.();
    reset();
  }

  async function send(button: HTMLButtonElement): Promise<void> {
    lastPressed.current = button;
    const conflict = !noDraft && draft.takeConflict(controlsOf(element.current));
    if (conflict) throw conflict;
    const sent = allIn(element.current);
    const edited = controlsOf(element.current).filter(isChanged);
    const words = await andRefresh(onSubmit(valuesOf(element.current, button.value))).catch((failure: unknown) => {
      // The page has been reloaded by now, and may show more changes than the request that failed could see.
      throw failure instanceof Conflict ? draft.takeConflict(controlsOf(element.current), failure) : failure;
    });
    draft.markSeen(edited);
    // Whatever was typed while it was being saved stays.
    if (!element.current || isSame(allIn(element.current), sent)) reset();
    else noteEdits();
    if (!noDraft) setOutcome(typeof words === "string" ? words : "Saved.");
  }

  return (
    <form
      ref={element}
      onInput={noteEdits}
      onChange={noteEdits}
      onSubmit={(event) => {
        event.preventDefault();
        const button = event.submitter ?? event.currentTarget.querySelector("[type=submit]");
        void attempt(() => send(button as HTMLButtonElement));
      }}
    >
      <div class="fields">
        <FormState.Provider value={{ errors, restore: (control) => draft.restore(control) }}>
          {children}
        </FormState.Provider>
        {[submit].flat().map((label, index) => (
          <button
            key={label}
            type="submit"
            value={label}
            class={index === 0 ? "primary" : undefined}
            aria-disabled={busy}
          >
            {label}
          </button>
        ))}
      </div>
      {error && Object.keys(errors).length === 0 ? <ErrorNotice error={error} /> : null}
      <p class="row saving">
        <span role="status" class={outcome && !busy ? "notice" : undefined}>
          {busy ? (noDraft ? "Sending…" : "Saving…") : (outcome ?? (isEdited && "Not saved."))}
        </span>
        {error && isPassing(error) ? (
          <button type="button" onClick={() => element.current?.requestSubmit(lastPressed.current)}>
            Try again
          </button>
        ) : null}
        {isEdited && !busy && (
          <button type="button" class="quiet" onClick={discard}>
            Discard
          </button>
        )}
      </p>
    </form>
  );
}

/** Sends once however often it is pressed, shows errors beside their fields, and keeps what is typed until it is saved. */
export function Form(props: FormProps): VNode {
  const name = [useLocation().path, props.submit, props.subject].join(" ");
  return <DraftedForm key={name} name={name} {...props} />;
}
