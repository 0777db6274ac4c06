import type { VNode } from "preact";
import { MAX_LANE, weekFaults } from "../../../bowling/rules/season/schedule.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { type LeagueData, teamOptions } from "../league.ts";
import { KIND_NAMES } from "../weeks.tsx";

type Week = Schemas["Week"];

/** The week's own pairings, and empty ones on the following lanes for the teams that have none. */
function rowsOf({ teams }: LeagueData, { pairings, byeTeamId }: Week): Schemas["Pairing"][] {
  const placed = new Set([...pairings.flatMap(({ teamIds }) => teamIds), byeTeamId]);
  const spare = Math.max(1, Math.ceil(teams.filter(({ id }) => !placed.has(id)).length / 2));
  const lastLane = Math.max(-1, ...pairings.map(({ lane }) => lane));
  return [
    ...pairings,
    ...Array.from({ length: spare }, (_, index) => ({ lane: lastLane + 2 * (index + 1), teamIds: [] })),
  ];
}

/** The server's own check runs here first, because only the form knows which of its rows a pairing came from. */
function weekIn(form: FormValues, { teams }: LeagueData, { number, isOver }: Week, rowCount: number): Week {
  const filled = Array.from({ length: rowCount }, (_, row) => ({
    row,
    teamIds: [form.text(`left${row}`), form.text(`right${row}`)].filter(Boolean),
  })).filter(({ teamIds }) => teamIds.length > 0);
  const week = {
    number,
    date: form.text("date"),
    kind: form.text("kind") as Week["kind"],
    isOver,
    startsPart: form.text("startsPart") === "true",
    pairings: filled.map(({ row, teamIds }) => ({
      lane: form.number(`lane${row}`) ?? 0,
      teamIds,
      postponedTo: form.optional(`postponedTo${row}`),
    })),
    byeTeamId: form.optional("byeTeamId") ?? null,
  };
  const [fault] = weekFaults(week, new Map(teams.map(({ id, name }) => [id, name])));
  if (!fault) return week;
  const at = filled.find((_, index) => fault.field === `pairings[${index}]`);
  throw new Refusal(`This ${fault.message}.`, at ? `left${at.row}` : fault.field);
}

export function WeekForm({
  data,
  week,
  save,
}: {
  data: LeagueData;
  week: Week;
  save(wanted: Week): Promise<unknown>;
}): VNode {
  const rows = rowsOf(data, week);
  const teams = teamOptions(data, "Nobody");
  return (
    <Form submit="Save week" onSubmit={async (form) => save(weekIn(form, data, week, rows.length))}>
      <Field label="Date" name="date" type="date" initial={week.date} required />
      <Choice label="Kind" name="kind" options={KIND_NAMES} initial={week.kind} />
      <Choice
        label="Points"
        name="startsPart"
        options={{ false: "Carry on", true: "Start again with this week" }}
        initial={String(week.startsPart)}
      />
      <Choice label="Bye" name="byeTeamId" options={teams} initial={week.byeTeamId} />
      {rows.map(({ lane, teamIds: [left, right], postponedTo }, row) => (
        <fieldset key={row} class="fields line">
          <legend>Match {row + 1}</legend>
          <Field label="Left lane" name={`lane${row}`} type="number" min={1} max={MAX_LANE} initial={lane} required />
          <Choice label="Team" name={`left${row}`} options={teams} initial={left} />
          <Choice label="Against" name={`right${row}`} options={teams} initial={right} />
          <Field label="Postponed to" name={`postponedTo${row}`} type="date" initial={postponedTo} />
        </fieldset>
      ))}
    </Form>
  );
}
