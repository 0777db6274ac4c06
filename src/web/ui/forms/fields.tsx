import { type ComponentProps, createContext, type VNode } from "preact";
import { useContext, useEffect, useId } from "preact/hooks";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface ForFields {
  /** By the field's name. */
  errors: Record<string, string>;
  /** Puts back what was typed in a field before a reload. */
  restore?(control: Control): void;
}

export const FormState = createContext<ForFields>({ errors: {} });

interface Labelling {
  id: string;
  name?: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

/** A field's `name` is the API's for its value, which is how an error finds it. */
function Labelled({
  label,
  name,
  children,
}: {
  label: string;
  name?: string;
  children(props: Labelling): VNode;
}): VNode {
  const id = useId();
  const { errors, restore } = useContext(FormState);
  const error = errors[name ?? ""];
  useEffect(() => restore?.(document.getElementById(id) as Control), []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, name, ...(error && { "aria-invalid": true, "aria-describedby": `${id}-error` }) })}
      {error && (
        <p id={`${id}-error`} class="notice bad" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

type InputProps = { label: string; name?: string; initial?: string | number | null } & ComponentProps<"input">;

export const Field = ({ label, name, initial, ...input }: InputProps): VNode => (
  <Labelled label={label} name={name}>
    {(labelling) => <input defaultValue={String(initial ?? "")} {...labelling} {...input} />}
  </Labelled>
);

type LinesProps = { label: string; name: string; initial?: string[] } & ComponentProps<"textarea">;

export const Lines = ({ label, name, initial = [], ...textarea }: LinesProps): VNode => (
  <Labelled label={label} name={name}>
    {(labelling) => <textarea rows={6} required defaultValue={initial.join("\n")} {...labelling} {...textarea} />}
  </Labelled>
);

/** In a form it starts at `initial`. Outside one, it shows `value`. */
export function Choice({
  label,
  name,
  options,
  value,
  initial,
  required,
  onChoose,
}: {
  label: string;
  name?: string;
  /** Values with their labels, as a table or as pairs. */
  options: Record<string, string> | string[][];
  value?: string;
  initial?: string | null;
  required?: boolean;
  onChoose?(value: string): void;
}): VNode {
  return (
    <Labelled label={label} name={name}>
      {(labelling) => (
        <select
          {...labelling}
          required={required}
          {...(value !== undefined && { value })}
          onChange={({ currentTarget }) => onChoose?.(currentTarget.value)}
        >
          {(Array.isArray(options) ? options : Object.entries(options)).map(([each, text]) => (
            <option key={each} value={each} {...{ defaultSelected: each === initial }}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** Waits for the next frame, so that the field may belong to a form that is about to appear. */
export const focusField = (name: string): void =>
  void requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(`:is(input, select, textarea)[name=${name}]`)?.focus(),
  );

/** Just over what the server takes, so that it can refuse a larger file without all of it in memory. */
const MOST_BYTES_READ = 10 * 1024 * 1024 + 1;

export function FileDrop({ label, onFile }: { label: string; onFile(file: File): void }): VNode {
  // A browser can't read a file that has been saved again since it was chosen, so this takes a copy.
  const take = async (file: File): Promise<void> =>
    onFile(new File([await file.slice(0, MOST_BYTES_READ).arrayBuffer()], file.name));
  return (
    <label class="drop">
      <span>{label}</span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,.pdf,.htm,.html"
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) void take(file);
          // So that the same file, once corrected, can be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}
