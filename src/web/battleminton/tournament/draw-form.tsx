import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { Choice, Field, Lines } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { answerOf, api } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { today } from "../../ui/words.ts";
import { SettingsFields, settingsIn } from "./settings.tsx";
import { loadSignUps } from "./sign-ups.ts";

export const courtsIn = (form: FormValues): string[] =>
  form
    .text("courts")
    .split(/[,;]/)
    .flatMap((court) => court.trim() || []);

export const CourtsField = ({ courts = [] }: { courts?: string[] }): VNode => (
  <Field
    label="Courts, separated by commas (optional)"
    name="courts"
    initial={courts.join(", ")}
    placeholder="1, 2, 3"
  />
);

const SEEDINGS: Record<Schemas["Seeding"], string> = {
  listed: "In the order listed, best first",
  shuffled: "Shuffled",
  ratings: "By their ratings",
};

/** With `planned`, it draws that tournament for the players who came. Without, it asks for all of it. */
export function DrawForm({ planned }: { planned?: Schemas["PlannedTournament"] }): VNode {
  const { route } = useLocation();
  async function playersWhoCame(id: string): Promise<string[]> {
    // Someone else may be ticking too.
    const signUps = await loadSignUps(id);
    const [came, missing] = [
      signUps.filter(({ isPresent }) => isPresent),
      signUps.filter(({ isPresent }) => !isPresent),
    ];
    if (came.length < 2) throw new Refusal("A draw needs at least two players who are ticked as here.");
    if (missing.length > 0)
      ask(
        `Draw for the ${came.length} who came, without ${missing.map(({ name }) => name).join(", ")}? They can be added later only if that changes no match that has begun.`,
      );
    return came.map(({ name }) => name);
  }
  async function draw(form: FormValues): Promise<void> {
    const who = planned
      ? { name: planned.name, plannedId: planned.id, players: await playersWhoCame(planned.id) }
      : { name: form.text("name"), date: today(), players: form.list("players") };
    const body = {
      ...who,
      courts: courtsIn(form),
      seeding: form.text("seeding") as Schemas["Seeding"],
      ...settingsIn(form),
    };
    route(`/tournaments/${(await answerOf(api.POST("/v1/tournaments", { body }))).id}`, Boolean(planned));
  }
  return (
    <Form submit="Draw tournament" onSubmit={draw}>
      {!planned && <Field label="Name" name="name" required />}
      <SettingsFields event={planned?.event}>
        <CourtsField />
        {!planned && <Lines label="Players, one to a line" name="players" />}
        <Choice label="Seeds" name="seeding" options={SEEDINGS} initial={planned ? "shuffled" : "listed"} />
      </SettingsFields>
    </Form>
  );
}
