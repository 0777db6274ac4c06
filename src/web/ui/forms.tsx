import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ErrorNotice } from "./loading.tsx";

function useAttempt(): { busy: boolean; error: unknown; attempt(work: () => Promise<unknown>): Promise<void> } {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: undefined });
  return {
    ...state,
    async attempt(work) {
      if (state.busy) return;
      setState({ busy: true, error: undefined });
      setState({
        busy: false,
        error: await work().then(
          () => undefined,
          (error: unknown) => error,
        ),
      });
    },
  };
}

export interface FormValues {
  text(name: string): string;
  optional(name: string): string | undefined;
  number(name: string): number | undefined;
  reset(): void;
}

function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? "").trim();
  return {
    text,
    optional: (name) => text(name) || undefined,
    number: (name) => (text(name) ? Number(text(name)) : undefined),
    reset: () => form.reset(),
  };
}

/** `onSubmit` may resolve with a few words to show. */
export function Form({
  submit,
  onSubmit,
  children,
}: {
  submit: string;
  onSubmit(form: FormValues): Promise<unknown>;
  children: ComponentChildren;
}): VNode {
  const { busy, error, attempt } = useAttempt();
  const [outcome, setOutcome] = useState<unknown>();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const values = valuesOf(event.currentTarget);
        setOutcome(undefined);
        void attempt(() => onSubmit(values).then(setOutcome));
      }}
    >
      <div class="fields">
        {children}
        <button type="submit" class="primary" aria-disabled={busy}>
          {submit}
        </button>
      </div>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        typeof outcome === "string" && (
          <p class="notice" role="status">
            {outcome}
          </p>
        )
      )}
    </form>
  );
}

/** Waits for the next frame, so that the field may belong to a form that is about to appear. */
export const focusField = (name: string): void =>
  void requestAnimationFrame(() => document.querySelector<HTMLElement>(`input[name=${name}]`)?.focus());

export function Labelled({ label, children }: { label: string; children(id: string): VNode }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export const Field = ({ label, ...input }: { label: string } & ComponentProps<"input">): VNode => (
  <Labelled label={label}>{(id) => <input id={id} {...input} />}</Labelled>
);

/** Values with their labels, as a table or as pairs. */
type Options = Record<string, string> | string[][];

const optionsOf = (options: Options): VNode[] =>
  (Array.isArray(options) ? options : Object.entries(options)).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** With `value` and `onChoose` it is controlled. Otherwise it starts at `initial`. */
export function Choice({
  label,
  name,
  options,
  value,
  initial,
  onChoose,
}: {
  label: string;
  name?: string;
  options: Options;
  value?: string;
  initial?: string;
  onChoose?(value: string): void;
}): VNode {
  const [chosen, setChosen] = useState(initial);
  return (
    <Labelled label={label}>
      {(id) => (
        <select
          id={id}
          name={name}
          value={value ?? chosen}
          onChange={({ currentTarget }) => (onChoose ?? setChosen)(currentTarget.value)}
        >
          {optionsOf(options)}
        </select>
      )}
    </Labelled>
  );
}

/** A button that does something on the server, and shows why when it can't. */
export function Action({
  run,
  confirm: question,
  primary,
  children,
}: {
  run(): Promise<unknown>;
  confirm?: string;
  primary?: boolean;
  children: ComponentChildren;
}): VNode {
  const { busy, error, attempt } = useAttempt();
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : undefined}
        aria-disabled={busy}
        onClick={() => (!question || confirm(question)) && attempt(run)}
      >
        {children}
      </button>
      {error ? <ErrorNotice error={error} /> : null}
    </>
  );
}

export function FileDrop({ label, onFile }: { label: string; onFile(file: File): void }): VNode {
  return (
    <label class="drop">
      <span>{label}</span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) onFile(file);
          // So that the same file, once corrected, can be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}
