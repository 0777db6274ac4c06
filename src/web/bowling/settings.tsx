import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { Choice, Field, Form, type FormValues } from "../ui/forms.tsx";
import { Loaded, useLoad } from "../ui/loading.tsx";
import { Card } from "../ui/page.tsx";
import { describeChanges, type TabProps } from "./league.ts";

const FIGURES = {
  teamSize: "Bowlers per team",
  gamesPerNight: "Games a night",
  establishGames: "Games to establish an average",
  absenteePenalty: "Absent: average less",
  vacancyScore: "Vacancy score",
  pointsPerGame: "Points for a game",
  pointsForTotal: "Points for the total",
};
const FIELDS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

export const HandicapFields = ({ handicap }: { handicap: Schemas["Handicap"] | null }): VNode => (
  <>
    <Field
      label="Handicap % (blank for scratch)"
      name="percent"
      type="number"
      defaultValue={String(handicap?.percent ?? "")}
    />
    <Field label="Handicap base" name="base" type="number" defaultValue={String(handicap?.base ?? 220)} required />
  </>
);

export function handicapIn(form: FormValues): Schemas["Handicap"] | null {
  const [percent, base = 0] = [form.number("percent"), form.number("base")];
  return percent === undefined ? null : { percent, base };
}

export function Settings({ league, reload }: TabProps): VNode {
  const { route } = useLocation();
  const programs = useLoad(() => allItems((query) => api.GET("/v1/award-programs", { params: { query } })), []);
  async function save(form: FormValues): Promise<string> {
    const body = {
      name: form.text("name"),
      programId: form.text("program"),
      handicap: handicapIn(form),
      ...Object.fromEntries(FIELDS.map((field) => [field, form.number(field)])),
    };
    const { changes } = await answerOf(api.PATCH("/v1/leagues/{id}", { ...at(league.id), body }));
    reload();
    return `Saved. ${describeChanges(changes)}`;
  }
  return (
    <Loaded from={programs}>
      {(choices) => (
        <>
          <Card title="League rules">
            <Form submit="Save settings" onSubmit={save}>
              <Field label="Name" name="name" defaultValue={league.name} required />
              <Choice
                label="Award program"
                name="program"
                initial={league.programId}
                options={choices.map(({ id, name }) => [id, name])}
              />
              <HandicapFields handicap={league.handicap} />
              {FIELDS.map((field) => (
                <Field
                  key={field}
                  label={FIGURES[field]}
                  name={field}
                  type="number"
                  defaultValue={String(league[field])}
                  required
                />
              ))}
            </Form>
          </Card>
          <Card title="Next season">
            <p>
              It starts with these rules, teams and bowlers, and with their final averages as entering averages. Your
              key works for it too.
            </p>
            <Form
              submit="Start next season"
              onSubmit={async (form) =>
                route(
                  `/leagues/${(await answerOf(api.POST("/v1/leagues/{id}/next-season", { ...at(league.id), body: { name: form.text("name") } }))).id}/roster`,
                )
              }
            >
              <Field label="Next season's name" name="name" required />
            </Form>
          </Card>
        </>
      )}
    </Loaded>
  );
}
