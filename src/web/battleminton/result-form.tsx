// A battle's result as two scores, for one that was not refereed on the pad.

import type { VNode } from "preact";
import { bySide, SIDES } from "../../battleminton/rules/battle.ts";
import { Field } from "../ui/forms/fields.tsx";
import type { FormValues } from "../ui/forms/form.tsx";
import { Form } from "../ui/forms/form.tsx";
import type { Schemas } from "../ui/server/api.ts";
import { answerOf, api, at } from "../ui/server/api.ts";
import { ask } from "../ui/server/errors.ts";
import { localDate, longDate } from "../ui/words.ts";

export function ResultForm({ battle, onEntered }: { battle: Schemas["Battle"]; onEntered?(): void }): VNode {
  const { finishedAt } = battle;
  async function enter(form: FormValues): Promise<void> {
    const body = { ...bySide((side) => Number(form.number(`${side}Score`))), playedOn: form.optional("playedOn") };
    // The battle may have been played since this page was opened.
    const { status, lastContact, summary } = await answerOf(api.GET("/v1/battles/{id}", at(battle.id)));
    const result = `${body.west}–${body.east}`;
    const onDay = body.playedOn ? `, played on ${longDate(body.playedOn)},` : "";
    if (status === "finished") ask(`This battle stands at ${summary}. Put ${result}${onDay} in its place?`);
    else if (lastContact) ask(`This battle is being played, and stands at ${summary}. End it now as ${result}?`);
    await answerOf(api.POST("/v1/battles/{id}/result", { ...at(battle.id), body }));
    onEntered?.();
  }
  return (
    <>
      <Form submit="Enter result" subject={battle.id} onSubmit={enter}>
        {SIDES.map((side) => (
          <Field
            key={side}
            label={`${battle[side].name}'s score`}
            name={`${side}Score`}
            type="number"
            min="0"
            max="1000000"
            initial={finishedAt ? battle[side].score : undefined}
            required
          />
        ))}
        <Field
          label={`Played on, if not ${finishedAt ? longDate(localDate(new Date(finishedAt))) : "today"}`}
          name="playedOn"
          type="date"
        />
      </Form>
      {battle.tally && battle.lastContact && (
        <p class="hint">
          The result is from paper. The contacts add up to {battle.tally.west}–{battle.tally.east}, and count again if
          the battle is reopened.
        </p>
      )}
    </>
  );
}
