// The fields for a tournament's settings, when it is drawn and afterwards.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_POINTS } from "../../../battleminton/rules/contact.ts";
import { BODY_PARTS } from "../../../battleminton/rules/events.ts";
import { FORMATS, type FormatId, hasPhase, takesOption } from "../../../battleminton/rules/tournament/formats.ts";
import { TIE_BREAKS, type TieBreak, usualTieBreaks } from "../../../battleminton/rules/tournament/table.ts";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { capitalised } from "../../ui/words.ts";
import { TimeLimitField, timeLimitIn } from "../clock.tsx";
import { EVENT_OPTIONS, type EventId } from "../events.ts";
import { changeTournament } from "./changing.ts";
import type { Tournament } from "./following.ts";

const ORDINALS = ["First", "Second", "Third", "Fourth"];

const optionsOf = (table: Record<string, { name: string }>): string[][] =>
  Object.entries(table).map(([id, { name }]) => [id, name]);

/** Undefined where the form has no such fields. */
function tieBreaksIn(form: FormValues, format: FormatId, bestOf: number): TieBreak[] | undefined {
  const chosen = ORDINALS.flatMap((name) => form.optional(name) ?? []) as TieBreak[];
  // Where a match is one battle, its sets say no more than its result.
  return hasPhase(format, "table")
    ? [...new Set(chosen)].filter((each) => bestOf > 1 || each !== "setDifference")
    : undefined;
}

export function settingsIn(form: FormValues) {
  const [format, bestOf] = [form.text("format") as FormatId, form.number("bestOf") ?? 1];
  return {
    event: form.text("event") as EventId,
    format,
    playTo: form.number("playTo"),
    groups: form.number("groups"),
    qualifiers: form.number("qualifiers"),
    thirdPlace: Boolean(form.optional("thirdPlace")),
    bestOf,
    timeLimitSeconds: timeLimitIn(form),
    points: Object.fromEntries(BODY_PARTS.map((part) => [part, form.number(part)])),
    tieBreaks: tieBreaksIn(form, format, bestOf),
  };
}

const TieBreakFields = ({ initial }: { initial: TieBreak[] }): VNode => (
  <div class="fields">
    {ORDINALS.map((name, index) => (
      <Choice
        key={name}
        label={`${name} tie-break`}
        name={name}
        initial={initial[index] ?? ""}
        options={[...optionsOf(TIE_BREAKS), ["", "None"]]}
      />
    ))}
  </div>
);

/** `children` go above those that are folded away. */
export function SettingsFields({
  of,
  event = of?.event,
  children,
}: {
  of?: Tournament;
  event?: EventId;
  children?: ComponentChildren;
}): VNode {
  const [format, setFormat] = useState<FormatId>(of?.format ?? "singleElimination");
  return (
    <>
      <Choice label="Event" name="event" options={EVENT_OPTIONS} initial={event} />
      <Choice
        label="Format"
        name="format"
        options={optionsOf(FORMATS)}
        initial={of?.format}
        onChoose={(chosen) => setFormat(chosen as FormatId)}
      />
      {takesOption(format, "groups") && (
        <>
          <Field label="Groups" name="groups" type="number" min="1" placeholder="Of about 4" initial={of?.groups} />
          <Field label="Qualifiers from each" name="qualifiers" type="number" min="1" initial={of?.qualifiers ?? 2} />
        </>
      )}
      <Field
        label="Play to (optional)"
        name="playTo"
        type="number"
        min="1"
        placeholder="No limit"
        initial={of?.playTo}
      />
      {children}
      <Disclosure title="Sets, clock, third place, points and tie-breaks">
        <div class="fields">
          <Choice
            label="Best of"
            name="bestOf"
            options={["1", "3", "5", "7", "9"].map((sets) => [sets, sets])}
            initial={of && String(of.bestOf)}
          />
          <TimeLimitField seconds={of?.timeLimitSeconds} />
          {takesOption(format, "thirdPlace") && (
            <Choice
              label="Third-place match"
              name="thirdPlace"
              options={{ "": "No", yes: "Yes" }}
              initial={of?.thirdPlace ? "yes" : ""}
            />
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
              initial={(of?.points ?? DEFAULT_POINTS)[part]}
              required
            />
          ))}
        </div>
        {/* As for several sets, since the number of sets may yet be changed. */}
        {hasPhase(format, "table") && <TieBreakFields initial={of?.tieBreaks ?? usualTieBreaks(3)} />}
      </Disclosure>
    </>
  );
}

export function ChangeSettings({ tournament, hasBegun }: { tournament: Tournament; hasBegun: boolean }): VNode | null {
  const { id, format, bestOf, groups, qualifiers } = tournament;
  if (hasBegun && !hasPhase(format, "table")) return null;
  function save(form: FormValues): Promise<unknown> {
    const wanted = hasBegun
      ? { tieBreaks: tieBreaksIn(form, format, bestOf) }
      : { ...settingsIn(form), playTo: form.number("playTo") ?? null, timeLimitSeconds: timeLimitIn(form) ?? null };
    return changeTournament(
      id,
      { ...tournament, groups: groups ?? undefined, qualifiers: qualifiers ?? undefined },
      wanted,
    );
  }
  return (
    <Disclosure title={hasBegun ? "Change the tie-breaks" : "Change the format and the rules"}>
      <Form key={hasBegun} submit="Save settings" onSubmit={save}>
        {hasBegun ? <TieBreakFields initial={tournament.tieBreaks} /> : <SettingsFields of={tournament} />}
      </Form>
    </Disclosure>
  );
}
