import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice, type Control, Field } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { INPUT_GROUPS, type Inputs, mainInputs, type Situation } from "./rule-inputs.ts";
import type { Texts } from "./rule-texts.ts";

/** The texts of a form with `RuleFields`. A field that does not apply, and so is not there, stays as it is stored. */
export const textsIn = (form: FormValues, stored: Texts): Texts =>
  Object.fromEntries(
    Object.entries({ ...stored, ...form.all }).map(([name, text]) => [name, text || undefined]),
  ) as Texts;

/** The few rules that every league sets, and the rest on request. */
export function RuleFields({ isNew, ...given }: Omit<Situation, "texts"> & { isNew?: true }): VNode {
  const { stored } = given;
  const [typed, setTyped] = useState<Texts>({});
  const situation = { ...given, texts: { ...stored, ...typed } };

  function follow({ currentTarget }: Event): void {
    const controls = [...(currentTarget as Element).querySelectorAll<Control>("[name]")];
    const changed = controls.filter(({ name, value }) => value !== (stored[name] ?? ""));
    setTyped(Object.fromEntries(changed.map(({ name, value }) => [name, value])));
  }

  const fields = (inputs: Inputs): VNode[] =>
    Object.entries(inputs).map(([name, { label, options, optional, limits }]) => {
      const common = { label, name, initial: stored[name] };
      return options ? (
        <Choice key={name} {...common} options={options} />
      ) : (
        <Field key={name} {...common} type="number" required={!optional} {...limits} />
      );
    });

  const groups = Object.entries(INPUT_GROUPS).map(([title, inputsIn]) => {
    const inputs = fields(inputsIn(situation));
    return (
      inputs.length > 0 && (
        <Disclosure key={title} title={title}>
          <div class="fields">{inputs}</div>
        </Disclosure>
      )
    );
  });
  return (
    // A form tells of its reset by an event that does not bubble.
    <div class="rules" onInputCapture={follow} onChangeCapture={follow}>
      <div class="fields">{fields(mainInputs(situation))}</div>
      {isNew ? <Disclosure title="More rules">{groups}</Disclosure> : groups}
    </div>
  );
}
