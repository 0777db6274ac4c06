// Drawing a schedule, adding a week to it, and deleting it.

import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { addDays } from "../../../bowling/rules/season/calendar.ts";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { isSame, readToEdit } from "../../ui/forms/edits.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { api, at, type Schemas } from "../../ui/server/api.ts";
import { ask, Refusal } from "../../ui/server/errors.ts";
import { counted, today } from "../../ui/words.ts";
import { latestNight, type TabProps } from "../league.ts";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { numbersIn } from "../typed-numbers.ts";
import { KIND_NAMES, loadWeeks } from "../weeks.tsx";

type Week = Schemas["Week"];
type Props = { data: TabProps; weeks: Week[] };

const SCHEDULE = "/v1/leagues/{id}/schedule";
const INTERVALS = { 1: "Every week", 2: "Every other week", 3: "Every third week", 4: "Every fourth week" };
const WEEK_MS = 7 * 86_400_000;

async function unlessChanged(id: string, seen: Week[]) {
  const [, ifUnchanged] = await readToEdit(SCHEDULE, { id });
  if (!isSame(await loadWeeks(id), seen))
    throw new Refusal("Someone else has changed the schedule meanwhile. This is theirs.");
  return ifUnchanged;
}

/** The plan that comes closest to a schedule, so that drawing again keeps its nights off, position rounds and parts. */
function planOf(weeks: Week[]) {
  const dates = [...new Set(weeks.filter(({ kind }) => kind !== "rollOff").map(({ date }) => date))];
  const gaps = dates
    .slice(1)
    .map((date, index) => ({ date, length: (Date.parse(date) - Date.parse(dates[index] ?? "")) / WEEK_MS }))
    .filter(({ length }) => Number.isInteger(length));
  const everyWeeks = gaps.length > 0 ? Math.min(4, ...gaps.map(({ length }) => length)) : 1;
  const numbersOf = (matches: (week: Week) => boolean): number[] => weeks.filter(matches).map(({ number }) => number);
  return {
    startDate: dates[0],
    weeks: dates.length || 30,
    everyWeeks,
    firstLane: weeks.find(({ pairings }) => pairings.length > 0)?.pairings[0]?.lane ?? 1,
    skipDates: gaps.flatMap(({ date, length }) =>
      Array.from({ length: length / everyWeeks - 1 }, (_, off) => addDays(date, 7 * ((off + 1) * everyWeeks - length))),
    ),
    positionRounds: numbersOf(({ kind }) => kind === "position"),
    partsFrom: numbersOf(({ startsPart }) => startsPart),
  };
}

export function Draw({ data, weeks }: Props): VNode {
  const plan = planOf(weeks);
  const last = latestNight(data)?.week ?? 0;
  const bowled = weeks.filter(({ number }) => number <= last).length;
  async function draw(form: FormValues): Promise<string> {
    const body = {
      startDate: form.text("startDate"),
      firstWeek: form.number("firstWeek"),
      weeks: form.number("weeks") ?? 0,
      everyWeeks: form.number("everyWeeks"),
      firstLane: form.number("firstLane"),
      skipDates: form.list("skipDates"),
      positionRounds: numbersIn(form, "positionRounds"),
      partsFrom: numbersIn(form, "partsFrom"),
    };
    for (const field of ["positionRounds", "partsFrom"] as const) {
      const [given, kept] = [body[field], plan[field]];
      const week = [...given, ...kept].find(
        (each) => bowled > 0 && each <= last && given.includes(each) !== kept.includes(each),
      );
      if (week)
        throw new Refusal(`Week ${week} has been bowled, so a draw leaves it as it is. Edit that week instead.`, field);
    }
    if (weeks.length > bowled)
      ask(`Replace the dates, lanes and pairings of the ${counted(weeks.length - bowled, "week")} not yet bowled?`);
    const ifUnchanged = await unlessChanged(data.league.id, weeks);
    const { changes } = await saveWithConfirmation(data, (query) =>
      api.PUT(SCHEDULE, { ...withQuery(ifUnchanged, query), body }),
    );
    return savedWith(changes);
  }
  return (
    <>
      <p class="hint">
        {bowled > 0
          ? `The ${counted(bowled, "week")} already bowled will stay. Later weeks are drawn anew, for the teams that the league has now.`
          : "Everyone meets everyone before anyone meets again. Drawing again later keeps the weeks that have been bowled."}
      </p>
      <Form submit="Draw schedule" onSubmit={(form) => draw(form)}>
        <Field
          label="First night"
          name="startDate"
          type="date"
          initial={plan.startDate ?? data.nights[0]?.date ?? today()}
          required
        />
        <Field label="Weeks" name="weeks" type="number" initial={plan.weeks} required />
        <Choice label="How often" name="everyWeeks" options={INTERVALS} initial={String(plan.everyWeeks)} />
        <Field label="First lane" name="firstLane" type="number" initial={plan.firstLane} />
        <Disclosure title="Nights off, position rounds and halves">
          <div class="fields">
            <Field label="Nights off (YYYY-MM-DD, …)" name="skipDates" initial={plan.skipDates.join(", ")} />
            <Field label="Position rounds in weeks" name="positionRounds" initial={plan.positionRounds.join(", ")} />
            <Field label="Points start again in weeks" name="partsFrom" initial={plan.partsFrom.join(", ")} />
            <Field label="The first night is week" name="firstWeek" type="number" initial={weeks[0]?.number ?? 1} />
          </div>
        </Disclosure>
      </Form>
    </>
  );
}

export function AddWeek({ data, weeks }: Props): VNode {
  const { route } = useLocation();
  const { id } = data.league;
  async function add(form: FormValues): Promise<void> {
    const body = { date: form.text("date"), kind: form.text("kind") as Week["kind"] };
    const { number } = await saveWithConfirmation(data, (query) =>
      api.POST("/v1/leagues/{id}/weeks", { ...at(id, query), body }),
    );
    route(`/leagues/${id}/schedule/${number}`);
  }
  const last = weeks.at(-1);
  return (
    <>
      <p class="hint">
        You set its pairings next. For a second match in one night, give that night's date: its series are squad 2.
      </p>
      <Form submit="Add week" onSubmit={add}>
        <Field label="Date" name="date" type="date" initial={last ? addDays(last.date, 7) : today()} required />
        <Choice label="Kind" name="kind" options={KIND_NAMES} />
      </Form>
    </>
  );
}

export function DeleteSchedule({ data, weeks }: Props): VNode {
  async function remove(): Promise<void> {
    const ifUnchanged = await unlessChanged(data.league.id, weeks);
    await saveWithConfirmation(data, (query) => api.DELETE(SCHEDULE, withQuery(ifUnchanged, query)));
  }
  return (
    <Action
      confirm={`Delete the ${weeks.length}-week schedule of ${data.league.name}? Scores stay, and points follow the one that you draw next.`}
      run={() => remove()}
    >
      Delete the schedule
    </Action>
  );
}
