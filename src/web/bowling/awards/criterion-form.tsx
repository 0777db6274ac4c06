import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";

type Criterion = Schemas["Criterion"];

export const FIGURES = {
  minScore: "Score from",
  maxScore: "Score up to",
  pinsOver: "Pins over",
  strikes: "Strikes",
  minAverage: "Average from",
  maxAverage: "Average up to",
  minAge: "Age from",
  maxAge: "Age up to",
};
export const FREQUENCIES = {
  everyTime: "Every time",
  oncePerSeason: "Once a season",
  oncePerLifetime: "Once a lifetime",
};

export function CriterionForm({
  criterion,
  types,
  onSave,
}: {
  criterion: Criterion | undefined;
  types: Schemas["AwardType"][];
  onSave(criterion: Criterion): Promise<unknown>;
}): VNode {
  const [type, setType] = useState(criterion?.type ?? "game");
  const thresholds = types.find(({ id }) => id === type)?.thresholds ?? [];
  const figures = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).filter(
    (field) => thresholds.includes(field) || /Average|Age/.test(field),
  );
  return (
    <Form
      submit="Save award"
      subject={criterion?.code}
      onSubmit={(form) =>
        onSave({
          code: criterion?.code ?? form.text("name").toLowerCase().replace(/\s+/g, "-").slice(0, 64),
          name: form.text("name"),
          type,
          ...Object.fromEntries(Object.keys(FIGURES).map((field) => [field, form.number(field)])),
          gender: form.optional("gender") as Criterion["gender"],
          opposedOnly: form.text("opposedOnly") === "yes" || undefined,
          frequency: form.text("frequency") as Criterion["frequency"],
          group: form.optional("group"),
          progressive: form.text("progressive") === "yes" || undefined,
        })
      }
    >
      <Field label="Award name" name="name" initial={criterion?.name} required />
      <Choice
        label="Type"
        name="type"
        initial={criterion?.type ?? "game"}
        onChoose={(chosen) => setType(chosen as typeof type)}
        options={types.map(({ id, name }) => [id, name])}
      />
      {figures.map((field) => (
        <Field key={field} label={FIGURES[field]} name={field} type="number" min="0" initial={criterion?.[field]} />
      ))}
      <Choice
        label="Gender"
        name="gender"
        initial={criterion?.gender}
        options={{ "": "Any", female: "Female", male: "Male", other: "Other" }}
      />
      <Choice
        label="Unopposed series"
        name="opposedOnly"
        initial={criterion?.opposedOnly ? "yes" : "no"}
        options={{ no: "Count", yes: "Don't count" }}
      />
      <Choice label="Given" name="frequency" initial={criterion?.frequency ?? "everyTime"} options={FREQUENCIES} />
      <Field label="Tier group" name="group" initial={criterion?.group} />
      <Choice
        label="After a tier of this group"
        name="progressive"
        initial={criterion?.progressive ? "yes" : "no"}
        options={{ no: "Any other can be won", yes: "Only higher ones that season" }}
      />
    </Form>
  );
}
