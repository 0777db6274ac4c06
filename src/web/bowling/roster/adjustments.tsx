import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { BEFORE_THE_SEASON } from "../../../bowling/rules/season/calendar.ts";
import { chooseInDialog } from "../../ui/dialog.tsx";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { isSame } from "../../ui/forms/edits.ts";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form, type FormValues } from "../../ui/forms/form.tsx";
import { allItems, answerOf, api, at, problemIn, type Schemas } from "../../ui/server/api.ts";
import { Cancelled, Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate } from "../../ui/words.ts";
import { latestNight, nameOf, type TabProps, teamNameOf } from "../league.ts";
import { type Attempt, savedWith, saveWithConfirmation } from "../saving/saving.ts";

type Adjustment = Schemas["Adjustment"];

const BOWLER_FIGURES = { pins: "Pins", games: "Games" };
const TEAM_FIGURES = { pins: "Pins", handicapPins: "Handicap pins", points: "Points won", pointsLost: "Points lost" };
const FIGURES = Object.entries({
  ...BOWLER_FIGURES,
  ...TEAM_FIGURES,
  highGame: "High game",
  highSeries: "High series",
}) as [keyof Adjustment, string][];

const figuresOf = (adjustment: Adjustment): string =>
  FIGURES.flatMap(([field, label]) => (adjustment[field] ? `${label} ${adjustment[field]}` : [])).join(", ");

const askIfTotals = async (date: string): Promise<boolean> =>
  (await chooseInDialog(
    "Are these the season's totals so far?",
    <p>Totals stand for every week up to {longDate(date)}, so nothing in those weeks counts again.</p>,
    ["Yes, they are the totals", "No, add them to those weeks"],
    "Don't save",
  )) === 0;

function AdjustmentForm({ data }: { data: TabProps }): VNode {
  const { league, teams, members } = data;
  const [whose, setWhose] = useState("");
  /** A request whose answer may have been lost. A second try must send the same body, or it would be saved twice. */
  const tried = useRef<{ body: object; carried: boolean }>(undefined);
  const isTeam = teams.some(({ id }) => id === whose);
  const figures = Object.entries(isTeam ? TEAM_FIGURES : BOWLER_FIGURES);
  async function add(form: FormValues): Promise<string> {
    if (!whose) throw new Refusal("Choose a bowler or a team.", "whose");
    if (!figures.some(([field]) => form.number(field))) throw new Refusal("Give at least one figure.", "pins");
    const body = {
      date: form.text("date"),
      ...(isTeam ? { teamId: whose } : { bowlerId: whose }),
      ...Object.fromEntries(figures.map(([field]) => [field, form.number(field)])),
      reason: form.text("reason"),
    };
    const send = (query: Attempt, carried?: boolean) =>
      api.POST("/v1/leagues/{id}/adjustments", { ...at(league.id, query), body: { ...body, carried } });
    const mayBeTotals = () =>
      answerOf(send({ dryRun: true })).then(
        ({ carried }) => carried,
        (error: unknown) => problemIn(error)?.errors[0]?.field === "carried" || Promise.reject(error),
      );
    if (!tried.current || !isSame(tried.current.body, body))
      tried.current = { body, carried: (await mayBeTotals()) && (await askIfTotals(body.date)) };
    const { carried } = tried.current;
    try {
      const { changes } = await saveWithConfirmation(data, (query) => send(query, carried));
      tried.current = undefined;
      return savedWith(changes);
    } catch (error) {
      if (error instanceof Cancelled) tried.current = undefined;
      throw error;
    }
  }
  return (
    <Form submit="Add adjustment" onSubmit={(form) => add(form)}>
      <Choice
        label="For"
        name="whose"
        onChoose={setWhose}
        options={[
          ["", "Choose…"],
          ...members.map(({ bowlerId, name }) => [bowlerId, name]),
          ...teams.map(({ id, name }) => [id, `Team: ${name}`]),
        ]}
      />
      <Field label="Counts after the games of" name="date" type="date" initial={latestNight(data)?.date} required />
      {figures.map(([field, label]) => (
        <Field key={field} label={label} name={field} type="number" step="any" />
      ))}
      <Field label="Reason" name="reason" required />
    </Form>
  );
}

export function Adjustments(data: TabProps): VNode {
  const { league } = data;
  const loading = useLoad(() => allItems((page) => api.GET("/v1/leagues/{id}/adjustments", at(league.id, page))));
  const whoseIs = ({ bowlerId, teamId }: Adjustment): string =>
    bowlerId ? nameOf(data, bowlerId) : `Team: ${teamNameOf(data, teamId) ?? "a new one"}`;
  const deletion = (adjustment: Adjustment): VNode => (
    <Action
      confirm={`Delete the adjustment for ${whoseIs(adjustment)} (${figuresOf(adjustment)})?`}
      run={() => saveWithConfirmation(data, (query) => api.DELETE("/v1/adjustments/{id}", at(adjustment.id, query)))}
    >
      Delete
    </Action>
  );
  return (
    <Loaded from={loading}>
      {(adjustments) => (
        <section class="card">
          <p>
            Did the season start elsewhere?{" "}
            <a href={`/leagues/${league.id}/roster/moving-in`}>Carry in its totals so far</a>.
          </p>
          <Disclosure title={`Adjustments (${adjustments.length})`}>
            <p>An adjustment adds pins and games to a bowler, or pins and points to a team. A minus takes them away.</p>
            <AdjustmentForm data={data} />
            <Table
              caption="Adjustments"
              rows={adjustments}
              columns={{
                For: whoseIs,
                After: ({ date }) => (date === BEFORE_THE_SEASON ? "The start" : longDate(date)),
                Figures: (each) => (each.carried ? "Carried totals: " : "") + figuresOf(each),
                Reason: ({ reason }) => reason,
                Actions: deletion,
              }}
            />
          </Disclosure>
        </section>
      )}
    </Loaded>
  );
}
