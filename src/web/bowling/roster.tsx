import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Action, Rename } from "../ui/action.tsx";
import { answerOf, api, at, type Schemas } from "../ui/api.ts";
import { ownChanges, patch, readToEdit } from "../ui/edits.ts";
import { ask } from "../ui/errors.ts";
import { Choice, Field, focusField } from "../ui/fields.tsx";
import { Form, type FormValues } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { usePlace } from "../ui/place.tsx";
import { Table } from "../ui/table.tsx";
import { mayLeave } from "../ui/unsaved.ts";
import { longDate } from "../ui/words.ts";
import { describeChanges, type TabProps, teamNameOf, teamOptions } from "./league.ts";

type Member = Schemas["Member"];

const MEMBER = "/v1/leagues/{id}/members/{bowlerId}";
const memberPath = (id: string, bowlerId: string) => ({ params: { path: { id, bowlerId } } });

const detailsIn = (form: FormValues): Schemas["NewBowler"] => ({
  name: form.text("name"),
  birthDate: form.optional("birthDate") ?? null,
  gender: (form.optional("gender") ?? null) as Member["gender"],
  memberNumber: form.optional("memberNumber") ?? null,
});

const enrolmentIn = (form: FormValues): Schemas["Enrolment"] => ({
  enteringAverage: form.number("enteringAverage") ?? null,
  teamId: form.optional("teamId") ?? null,
});

async function changeMember(member: Member, form: FormValues): Promise<string> {
  const { leagueId, bowlerId } = member;
  const { changes: first } = await patch("/v1/bowlers/{id}", { id: bowlerId }, member, detailsIn(form));
  const [current, ifUnchanged] = await readToEdit(MEMBER, { id: leagueId, bowlerId });
  const teamFrom = form.optional("teamFrom");
  const wanted = enrolmentIn(form);
  const body = {
    ...ownChanges<Schemas["Enrolment"]>(member, wanted, current),
    ...(teamFrom && { teamId: wanted.teamId, teamFrom }),
  };
  const { changes } = await answerOf(api.PUT(MEMBER, { ...ifUnchanged, body }));
  const [gainedCount, lostCount] = [changes.gainedCount + first.gainedCount, changes.lostCount + first.lostCount];
  return `Saved. ${describeChanges({ ...changes, gainedCount, lostCount })}`;
}

function MemberForm({ data, member }: { data: TabProps; member: Member | undefined }): VNode {
  /** A bowler who was created but could not be enrolled, whom the next try of that name must not create again. */
  const halfAdded = useRef<{ id: string; name: string }>(undefined);
  async function add(form: FormValues): Promise<string> {
    const body = detailsIn(form);
    const before = halfAdded.current?.name === body.name ? halfAdded.current.id : undefined;
    if (!before && data.members.some(({ name }) => name.toLowerCase() === body.name.toLowerCase()))
      ask(`${body.name} is on the roster already. Add a second bowler of that name?`);
    const { id } = await (before
      ? answerOf(api.PATCH("/v1/bowlers/{id}", { ...at(before), body }))
      : answerOf(api.POST("/v1/bowlers", { body })));
    halfAdded.current = { id, name: body.name };
    await answerOf(api.PUT(MEMBER, { ...memberPath(data.league.id, id), body: enrolmentIn(form) }));
    halfAdded.current = undefined;
    return `${body.name} is on the roster.`;
  }
  return (
    <Form
      submit={member ? "Save bowler" : "Add bowler"}
      subject={member?.bowlerId}
      onSubmit={(form) => (member ? changeMember(member, form) : add(form)).finally(data.reload)}
      onDiscard={() => {
        halfAdded.current = undefined;
      }}
    >
      <Field label="Name" name="name" initial={member?.name} required />
      <Choice label="Team" name="teamId" initial={member?.teamId} options={teamOptions(data, "None (substitute)")} />
      {member && <Field label="Moves to it on (optional)" name="teamFrom" type="date" />}
      <Field
        label="Entering average"
        name="enteringAverage"
        type="number"
        min="0"
        max="300"
        initial={member?.enteringAverage}
      />
      <Field label="Birth date" name="birthDate" type="date" initial={member?.birthDate} />
      <Choice
        label="Gender"
        name="gender"
        initial={member?.gender}
        options={{ "": "Not known", female: "Female", male: "Male", other: "Other" }}
      />
      <Field label="Member number" name="memberNumber" initial={member?.memberNumber} />
    </Form>
  );
}

function Teams({ league, teams, members, reload }: TabProps): VNode {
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
              <Rename name={team.name} to={(name) => patch("/v1/teams/{id}", team, team, { name })} onDone={reload} />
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
            answerOf(api.POST("/v1/leagues/{id}/teams", { ...at(league.id), body: { name: form.text("name") } })).then(
              reload,
            )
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
  const [{ edit: editingId }, go] = usePlace();
  const editing = members.find(({ bowlerId }) => bowlerId === editingId);
  const edit = (bowlerId: string | undefined): void => {
    go({ edit: bowlerId }, true);
    focusField("name");
  };
  async function leaveFor(bowlerId: string | undefined): Promise<void> {
    if (bowlerId === editingId || (await mayLeave())) edit(bowlerId);
  }
  return (
    <>
      <Card title={editing ? `Edit ${editing.name}` : "Add a bowler"}>
        <MemberForm key={editingId} data={data} member={editing} />
        {editing && (
          <p class="row">
            <button type="button" onClick={() => leaveFor(undefined)}>
              Done
            </button>
            <Action
              confirm={`Remove ${editing.name} from the league?`}
              run={() =>
                answerOf(api.DELETE(MEMBER, memberPath(league.id, editing.bowlerId)))
                  .then(() => edit(undefined))
                  .then(reload)
              }
            >
              Remove from the league
            </Action>
            <Action
              confirm={`Delete ${editing.name} altogether, with their details and from every season? This can't be undone.`}
              run={() =>
                answerOf(api.DELETE("/v1/bowlers/{id}", at(editing.bowlerId)))
                  .then(() => edit(undefined))
                  .then(reload)
              }
            >
              Delete bowler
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
            <button type="button" aria-label={`Edit ${name}`} onClick={() => leaveFor(bowlerId)}>
              Edit
            </button>
          ),
        }}
      />
      <Teams {...data} />
    </>
  );
}
