import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Program, withOwnAwards } from "../../../bowling/rules/awards/program.ts";
import { programsIn } from "../../../bowling/rules/season/by-laws.ts";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { chosenOf, usePlace } from "../../ui/place.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { longDate, today } from "../../ui/words.ts";
import { describeChanges, type TabProps } from "../league.ts";
import { statusOf } from "./award-status.ts";
import { handOut } from "./hand-outs.ts";

type Award = Schemas["Award"];

const VIEWS = {
  all: { label: "All awards", filter: { status: "all" } },
  due: { label: "Still to hand out", filter: { handedOut: false } },
  revoked: { label: "Revoked", filter: { status: "revoked" } },
} as const;

function RecordAward({ data }: { data: TabProps }): VNode {
  const program = useLoad(async () => {
    const read = (id: string) => answerOf(api.GET("/v1/award-programs/{id}", at(id, { leagueId: data.league.id })));
    const programs: Program[] = await Promise.all(programsIn(data.league).map(read));
    return programs.reduce(withOwnAwards);
  }, []);
  const [code, setCode] = useState("");
  return (
    <div class="card">
      <Disclosure title="Record an award that the scores don't show">
        <Form
          submit="Record award"
          onSubmit={async (form) => {
            const name = form.optional("name");
            const body = {
              bowlerId: form.text("bowlerId"),
              code: code || form.text("name").slice(0, 64),
              name,
              bowledOn: form.text("bowledOn"),
              game: form.number("game"),
              prior: form.text("prior") === "yes",
            };
            const { changes } = await answerOf(api.POST("/v1/leagues/{id}/awards", { ...at(data.league.id), body }));
            return `Recorded. ${changes.lostCount > 0 ? describeChanges(changes) : ""}`;
          }}
        >
          <Choice label="Bowler" name="bowlerId" options={data.members.map(({ bowlerId, name }) => [bowlerId, name])} />
          <Choice
            key={program.data?.id}
            label="Award"
            name="code"
            onChoose={setCode}
            options={[["", "Something else"], ...(program.data?.criteria ?? []).map((each) => [each.code, each.name])]}
          />
          {!code && <Field label="Its name" name="name" placeholder="7-10 split" required />}
          <Field label="Date bowled" name="bowledOn" type="date" initial={today()} required />
          <Field label="Game (optional)" name="game" type="number" min="1" />
          <Choice label="Won" name="prior" options={{ no: "In this league", yes: "Before the league came here" }} />
        </Form>
      </Disclosure>
    </div>
  );
}

export function Awards(data: TabProps): VNode {
  const { league, isSecretary } = data;
  const [place, go] = usePlace();
  const view = chosenOf(VIEWS, place.show);
  const awards = useLoad(
    () => allItems((page) => api.GET("/v1/leagues/{id}/awards", at(league.id, { ...page, ...VIEWS[view].filter }))),
    [view],
  );
  const mark = ({ id, handedOutAt }: Award) =>
    answerOf(api.PATCH("/v1/awards/{id}", { ...at(id), body: { handedOut: !handedOutAt } }));

  const actions = (award: Award): VNode => (
    <span class="row">
      {!award.revokedAt && <a href={`/leagues/${league.id}/certificates/${award.id}`}>Certificate</a>}
      {isSecretary && !award.revokedAt && (
        <Action run={() => mark(award)}>{award.handedOutAt ? "Undo hand-out" : "Hand out"}</Action>
      )}
      {isSecretary && (award.revokedAt || award.source !== "scores") && (
        <Action
          confirm={`Delete ${award.bowlerName}'s ${award.name} of ${longDate(award.contestDate)}? This can't be undone.`}
          run={() => answerOf(api.DELETE("/v1/awards/{id}", at(award.id)))}
        >
          Delete
        </Action>
      )}
    </span>
  );
  const due = awards.data?.filter(({ handedOutAt, revokedAt }) => !handedOutAt && !revokedAt) ?? [];

  return (
    <>
      <div class="fields">
        <Choice
          label="Show"
          value={view}
          onChoose={(chosen) => go({ show: chosen })}
          options={Object.entries(VIEWS).map(([key, { label }]) => [key, label])}
        />
        <a class="button" href={`/leagues/${league.id}/certificates`}>
          Certificates to hand out
        </a>
        {isSecretary && due.length > 1 && (
          <Action confirm={`Mark all ${due.length} as handed out?`} run={() => handOut(due)}>
            Mark all as handed out
          </Action>
        )}
      </div>
      <Loaded from={awards}>
        {(rows) => (
          <Table
            caption={VIEWS[view].label}
            rows={rows.toReversed()}
            empty={
              view === "all"
                ? "No award has been earned yet. They follow from the scores by themselves."
                : "There are no such awards."
            }
            columns={{
              Date: (award) => longDate(award.contestDate),
              Bowler: ({ bowlerId, bowlerName }) => (
                <a href={`/leagues/${league.id}/bowlers/${bowlerId}`}>{bowlerName}</a>
              ),
              Award: (award) => award.name,
              "#Score": (award) => award.score,
              "#Average": (award) => award.average,
              Status: statusOf,
              Actions: actions,
            }}
          />
        )}
      </Loaded>
      {isSecretary && data.members.length > 0 && <RecordAward data={data} />}
    </>
  );
}
