import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { DEFAULT_POINTS } from "../../../battleminton/rules/contact.ts";
import { BODY_PARTS } from "../../../battleminton/rules/events.ts";
import { FORMATS, type FormatId, hasPhase, takesOption } from "../../../battleminton/rules/tournament/formats.ts";
import { TIE_BREAKS, type TieBreak } from "../../../battleminton/rules/tournament/table.ts";
import { answerOf, api, type Schemas } from "../../ui/api.ts";
import { Disclosure } from "../../ui/disclosure.tsx";
import { Choice, Field, Lines } from "../../ui/fields.tsx";
import { Form, type FormValues } from "../../ui/form.tsx";
import { capitalised } from "../../ui/words.ts";
import { TimeLimitField, timeLimitIn } from "../clock.tsx";
import { EVENT_OPTIONS, type EventId } from "../events.ts";

const USUAL_TIE_BREAKS = {
  First: "headToHead",
  Second: "setDifference",
  Third: "pointsDifference",
  Fourth: "pointsScored",
};

const optionsOf = (table: Record<string, { name: string }>): string[][] =>
  Object.entries(table).map(([id, { name }]) => [id, name]);

export const courtsIn = (form: FormValues): string[] =>
  form
    .text("courts")
    .split(/[,;]/)
    .flatMap((court) => court.trim() || []);

export const CourtsField = ({ courts = [] }: { courts?: string[] }): VNode => (
  <Field
    label="Court names, parted by commas (optional)"
    name="courts"
    initial={courts.join(", ")}
    placeholder="1, 2, 3"
  />
);

function tournamentIn(form: FormValues): Schemas["NewTournament"] {
  const bestOf = form.number("bestOf") ?? 1;
  const tieBreaks = Object.keys(USUAL_TIE_BREAKS).flatMap((name) => form.optional(name) ?? []) as TieBreak[];
  return {
    name: form.text("name"),
    event: form.text("event") as EventId,
    format: form.text("format") as FormatId,
    players: form.list("players"),
    playTo: form.number("playTo"),
    groups: form.number("groups"),
    qualifiers: form.number("qualifiers"),
    thirdPlace: Boolean(form.optional("thirdPlace")),
    courts: courtsIn(form),
    bestOf,
    timeLimitSeconds: timeLimitIn(form),
    points: Object.fromEntries(BODY_PARTS.map((part) => [part, form.number(part)])),
    // Where a match is one battle, its sets say no more than its result.
    tieBreaks: [...new Set(tieBreaks)].filter((each) => bestOf > 1 || each !== "setDifference"),
  };
}

export function DrawForm(): VNode {
  const { route } = useLocation();
  const [format, setFormat] = useState<FormatId>("singleElimination");
  return (
    <Form
      submit="Draw tournament"
      onSubmit={async (form) =>
        route(`/tournaments/${(await answerOf(api.POST("/v1/tournaments", { body: tournamentIn(form) }))).id}`)
      }
    >
      <Field label="Name" name="name" required />
      <Choice label="Event" name="event" options={EVENT_OPTIONS} />
      <Choice
        label="Format"
        name="format"
        options={optionsOf(FORMATS)}
        onChoose={(chosen) => setFormat(chosen as FormatId)}
      />
      {takesOption(format, "groups") && (
        <>
          <Field label="Groups" name="groups" type="number" min="1" placeholder="Of about 4" />
          <Field label="Qualifiers from each" name="qualifiers" type="number" min="1" initial={2} />
        </>
      )}
      <Field label="Play to (optional)" name="playTo" type="number" min="1" />
      <CourtsField />
      <Lines label="Players, one to a line, best seed first" name="players" />
      <Disclosure title="Sets, clock, third place, points and tie-breaks">
        <div class="fields">
          <Choice label="Best of" name="bestOf" options={["1", "3", "5", "7", "9"].map((sets) => [sets, sets])} />
          <TimeLimitField />
          {takesOption(format, "thirdPlace") && (
            <Choice label="Third-place match" name="thirdPlace" options={{ "": "No", yes: "Yes" }} />
          )}
        </div>
        <div class="fields">
          {BODY_PARTS.map((part) => (
            <Field
              key={part}
              label={`${capitalised(part)} points`}
              name={part}
              type="number"
              min="0"
              initial={DEFAULT_POINTS[part]}
              required
            />
          ))}
        </div>
        {hasPhase(format, "table") && (
          <div class="fields">
            {Object.entries(USUAL_TIE_BREAKS).map(([name, initial]) => (
              <Choice
                key={name}
                label={`${name} tie-break`}
                name={name}
                initial={initial}
                options={[...optionsOf(TIE_BREAKS), ["", "None"]]}
              />
            ))}
          </div>
        )}
      </Disclosure>
    </Form>
  );
}
