// What a secretary may say of one team's match.
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../../ui/forms/action.tsx";
import { Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { numbersIn } from "../typed-numbers.ts";
import { AbsenteeForm, LineupForm, type SideEditing } from "./lineup-form.tsx";

const ForfeitForm = ({ side: { teamId, forfeit }, save }: SideEditing): VNode => (
  <>
    <Form
      submit="Declare forfeit"
      subject={teamId}
      onSubmit={async (form) => {
        const games = numbersIn(form, "games");
        return save({ forfeit: { reason: form.text("reason"), games: games.length > 0 ? games : null } });
      }}
    >
      <Field label="Reason for the forfeit" name="reason" initial={forfeit?.reason} required />
      <Field label="Only these games" name="games" initial={forfeit?.games?.join(", ")} placeholder="All" size={10} />
    </Form>
    {forfeit && <Action run={() => save({ forfeit: null })}>Lift the forfeit</Action>}
  </>
);

const OverrideForm = ({ side: { teamId, override }, save }: SideEditing): VNode => (
  <>
    <p class="hint">
      This sets this team's points alone, not its opponents', and makes the match count. Everyone sees the reason.
    </p>
    <Form
      submit="Override points"
      subject={teamId}
      onSubmit={(form) => save({ override: { points: form.number("points") ?? 0, reason: form.text("reason") } })}
    >
      <Field label="Points won" name="points" type="number" step="any" initial={override?.points} required />
      <Field label="Reason for the override" name="reason" initial={override?.reason} required />
    </Form>
    {override && <Action run={() => save({ override: null })}>Remove the override</Action>}
  </>
);

const FORMS: Record<string, ComponentType<SideEditing>> = {
  "Set the lineup": LineupForm,
  "Pick an absentee": AbsenteeForm,
  Forfeit: ForfeitForm,
  "Override the points": OverrideForm,
};

export function MatchEditor(editing: SideEditing): VNode {
  // The form that answers a question starts open, and stays so once it has.
  const [wasAsked] = useState(editing.side.leftOut.length > 0);
  return (
    <div class="match-editor screen-only">
      {Object.entries(FORMS).map(([label, Editor]) => (
        <details key={label} open={wasAsked && Editor === LineupForm}>
          <summary>{label}</summary>
          <Editor {...editing} />
        </details>
      ))}
    </div>
  );
}
