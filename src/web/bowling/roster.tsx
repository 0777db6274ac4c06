import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api, at, type Schemas } from "../ui/api.ts";
import { Action, Choice, Field, Form, type FormValues, focusField } from "../ui/forms.tsx";
import { Card } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { longDate } from "../ui/words.ts";
import { describeChanges, type TabProps, teamNameOf, teamOptions } from "./league.ts";

type Member = Schemas["Member"];

const memberPath = (id: string, bowlerId: string) => ({ params: { path: { id, bowlerId } } });

async function saveMember(leagueId: string, form: FormValues, member: Member | undefined): Promise<string> {
  const details = {
    name: form.text("name"),
    birthDate: form.optional("birthDate") ?? null,
    gender: (form.optional("gender") ?? null) as Member["gender"],
    memberNumber: form.optional("memberNumber") ?? null,
  };
  const changed = member && (await answerOf(api.PATCH("/v1/bowlers/{id}", { ...at(member.bowlerId), body: details })));
  const { id } = changed ?? (await answerOf(api.POST("/v1/bowlers", { body: details })));
  const body = {
    enteringAverage: form.number("average") ?? null,
    teamId: form.optional("team") ?? null,
    teamFrom: form.optional("teamFrom"),
  };
  const { changes } = await answerOf(
    api.PUT("/v1/leagues/{id}/members/{bowlerId}", { ...memberPath(leagueId, id), body }),
  );
  if (!changed) form.reset();
  const both = {
    ...changes,
    gainedCount: changes.gainedCount + (changed?.changes.gainedCount ?? 0),
    lostCount: changes.lostCount + (changed?.changes.lostCount ?? 0),
  };
  return changed ? `Saved. ${describeChanges(both)}` : `${details.name} is on the roster.`;
}

function MemberForm({ data, member }: { data: TabProps; member: Member | undefined }): VNode {
  return (
    <Form
      submit={member ? "Save bowler" : "Add bowler"}
      onSubmit={(form) => saveMember(data.league.id, form, member).finally(data.reload)}
    >
      <Field label="Name" name="name" defaultValue={member?.name} required />
      <Choice
        label="Team"
        name="team"
        initial={member?.teamId ?? ""}
        options={teamOptions(data, "None (substitute)")}
      />
      {member && <Field label="Moves to it on (optional)" name="teamFrom" type="date" />}
      <Field
        label="Entering average"
        name="average"
        type="number"
        min="0"
        max="300"
        defaultValue={String(member?.enteringAverage ?? "")}
      />
      <Field label="Birth date" name="birthDate" type="date" defaultValue={member?.birthDate ?? ""} />
      <Choice
        label="Gender"
        name="gender"
        initial={member?.gender ?? ""}
        options={{ "": "Not known", female: "Female", male: "Male", other: "Other" }}
      />
      <Field label="Member number" name="memberNumber" defaultValue={member?.memberNumber ?? ""} />
    </Form>
  );
}

function Teams({ league, teams, members, reload }: TabProps): VNode {
  async function rename({ id, name: current }: Schemas["Team"]): Promise<void> {
    const name = prompt("The team's new name", current);
    if (name) await answerOf(api.PATCH("/v1/teams/{id}", { ...at(id), body: { name } })).then(reload);
  }
  return (
    <>
      <Table
        caption="Teams"
        rows={teams}
        columns={{
          Team: (team) => team.name,
          "#Bowlers": ({ id }) => members.filter(({ teamId }) => teamId === id).length,
          Actions: (team) => (
            <span class="row">
              <Action run={() => rename(team)}>Rename</Action>
              <Action
                confirm={`Delete ${team.name}? Its bowlers stay in the league.`}
                run={() => answerOf(api.DELETE("/v1/teams/{id}", at(team.id))).then(reload)}
              >
                Delete
              </Action>
            </span>
          ),
        }}
      />
      <Card title="Add a team">
        <Form
          submit="Add team"
          onSubmit={(form) =>
            answerOf(api.POST("/v1/leagues/{id}/teams", { ...at(league.id), body: { name: form.text("name") } }))
              .then(form.reset)
              .then(reload)
          }
        >
          <Field label="Team name" name="name" required />
        </Form>
      </Card>
    </>
  );
}

export function Roster(data: TabProps): VNode {
  const { league, members, reload } = data;
  const [editingId, setEditingId] = useState<string>();
  const editing = members.find(({ bowlerId }) => bowlerId === editingId);
  const edit = (bowlerId: string | undefined): void => {
    setEditingId(bowlerId);
    focusField("name");
  };
  return (
    <>
      <Card title={editing ? `Edit ${editing.name}` : "Add a bowler"}>
        <MemberForm key={editingId} data={data} member={editing} />
        {editing && (
          <p class="row">
            <button type="button" onClick={() => edit(undefined)}>
              Done
            </button>
            <Action
              confirm={`Remove ${editing.name} from the league?`}
              run={() =>
                answerOf(api.DELETE("/v1/leagues/{id}/members/{bowlerId}", memberPath(league.id, editing.bowlerId)))
                  .then(() => edit(undefined))
                  .then(reload)
              }
            >
              Remove from the league
            </Action>
          </p>
        )}
      </Card>
      <Table
        caption="Bowlers"
        rows={members}
        empty="There are no bowlers yet."
        columns={{
          Name: (member) => member.name,
          Team: (member) => teamNameOf(data, member.teamId) ?? "Substitute",
          "#Entering average": (member) => member.enteringAverage,
          "Birth date": ({ birthDate }) => birthDate && longDate(birthDate),
          "Member number": (member) => member.memberNumber,
          Actions: ({ bowlerId, name }) => (
            <button type="button" aria-label={`Edit ${name}`} onClick={() => edit(bowlerId)}>
              Edit
            </button>
          ),
        }}
      />
      <Teams {...data} />
    </>
  );
}
