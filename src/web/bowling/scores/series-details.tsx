import type { VNode } from "preact";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { type LeagueData, teamOptions } from "../league.ts";
import { type Saved, saveDetails } from "./row-saving.ts";

type Entry = Schemas["Series"]["games"][number];

const teamOnlyIn = (entry: Entry): number | undefined => (typeof entry === "object" ? entry?.teamOnly : undefined);

/** A phone's number pad has no i, so a game can be marked here too. One that has its balls is not offered. */
function countedAs(entry: Entry, counts: string | undefined): Entry {
  const score = typeof entry === "number" ? entry : teamOnlyIn(entry);
  if (score === undefined) return entry;
  return counts === "team" ? { teamOnly: score } : score;
}

export function SeriesDetails({
  data,
  series,
  onSaved,
  onMoved,
}: {
  data: LeagueData;
  series: Schemas["Series"];
  onSaved(saved: Saved): void;
  /** It now belongs in another row, or on another night. */
  onMoved(): void;
}): VNode {
  async function save(form: FormValues): Promise<void> {
    const contestDate = form.text("contestDate");
    const bowledOn = form.text("bowledOn");
    // One that was bowled on the night stays so when it moves to another.
    const wasOnTheNight = series.bowledOn === series.contestDate && bowledOn === series.bowledOn;
    const saved = await saveDetails(
      data,
      series,
      {
        bowledOn: wasOnTheNight ? contestDate : bowledOn,
        unopposed: form.text("unopposed") === "yes",
        teamId: form.optional("teamId") ?? null,
        bowlerId: form.text("bowlerId"),
        contestDate,
        squad: form.number("squad"),
        games: series.games.map((entry, game) => countedAs(entry, form.optional(`game${game + 1}`))),
      },
      (current) => onSaved({ series: current }),
    );
    if ((["bowlerId", "contestDate", "squad", "teamId"] as const).some((field) => saved[field] !== series[field]))
      onMoved();
    else onSaved({ series: saved, changes: saved.changes });
  }
  return (
    <Form submit="Save details" subject={series.id} onSubmit={save}>
      <fieldset class="fields line">
        <legend>A pre-bowl or a make-up</legend>
        <Field label="Bowled on" name="bowledOn" type="date" initial={series.bowledOn} required />
        <Choice
          label="Opposition"
          name="unopposed"
          initial={series.unopposed ? "yes" : "no"}
          options={{ no: "Opposed", yes: "Unopposed" }}
        />
      </fieldset>
      <fieldset class="fields line">
        <legend>Whose series it is, and how it counts</legend>
        <Choice label="Bowled for" name="teamId" initial={series.teamId} options={teamOptions(data, "Own team")} />
        <Choice
          label="Bowled by"
          name="bowlerId"
          initial={series.bowlerId}
          options={data.members.map(({ bowlerId, name }) => [bowlerId, name])}
        />
        <Field label="Counts for the night of" name="contestDate" type="date" initial={series.contestDate} required />
        <Field label="Squad" name="squad" type="number" initial={series.squad} required />
        {series.games.map(
          (entry, game) =>
            (typeof entry === "number" || teamOnlyIn(entry) !== undefined) && (
              <Choice
                key={game}
                label={`Game ${game + 1} counts`}
                name={`game${game + 1}`}
                initial={typeof entry === "number" ? "all" : "team"}
                options={{ all: "In full", team: "For the team only" }}
              />
            ),
        )}
      </fieldset>
    </Form>
  );
}
