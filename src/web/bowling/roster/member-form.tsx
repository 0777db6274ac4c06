import type { VNode } from "preact";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import type { FormValues } from "../../ui/forms/form.tsx";
import { Form } from "../../ui/forms/form.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { longDate } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { teamOptions } from "../league.ts";
import { firstOpenDate } from "../saving/holds-from.tsx";
import { changeMember, useAddBowler } from "./enrolling.ts";

export function MemberForm({
  data,
  member,
  teamId,
  onEdit,
  onAdded,
}: {
  data: TabProps;
  member: Schemas["Member"] | undefined;
  /** The team that a new bowler is offered. */
  teamId?: string;
  onEdit(bowlerId: string): void;
  onAdded(): void;
}): VNode {
  const adding = useAddBowler(data);
  async function add(form: FormValues): Promise<string> {
    const { bowlerId, name, wasOnRoster } = await adding.add(form);
    if (wasOnRoster) onEdit(bowlerId);
    else onAdded();
    return wasOnRoster ? "Nobody was added." : `${name} is on the roster.`;
  }
  const open = firstOpenDate(data);
  return (
    <Form
      submit={member ? "Save bowler" : "Add bowler"}
      subject={member?.bowlerId}
      onSubmit={(form) => (member ? changeMember(data, member, form) : add(form))}
      onDiscard={adding.discard}
    >
      <Field label="Name" name="name" initial={member?.name} required />
      <Choice
        label="Team"
        name="teamId"
        initial={member ? member.teamId : teamId}
        options={teamOptions(data, "None (substitute)")}
      />
      <Field
        label="Entering average"
        name="enteringAverage"
        type="number"
        min="0"
        max="300"
        initial={member?.enteringAverage}
      />
      <Field label="Phone" name="phone" type="tel" autocomplete="off" initial={member?.phone} />
      <Field label="Email" name="email" inputMode="email" autocomplete="off" initial={member?.email} />
      <Choice
        label="Captain"
        name="isCaptain"
        initial={member?.isCaptain ? "yes" : ""}
        options={{ "": "No", yes: "Yes" }}
      />
      <Field label="Birth date" name="birthDate" type="date" initial={member?.birthDate} />
      <Choice
        label="Gender"
        name="gender"
        initial={member?.gender}
        options={{ "": "Not known", female: "Female", male: "Male", other: "Other" }}
      />
      <Field label="Member number" name="memberNumber" initial={member?.memberNumber} />
      {open && (
        <p class="hint line">
          {member ? "A move to another team, or off one, counts" : "They join their team"} from {longDate(open)}, the
          first week not yet bowled, unless you give a date.
        </p>
      )}
      <Disclosure title="Date and division">
        <div class="fields">
          <Field label={member ? "Moves on (optional)" : "Joins on (optional)"} name="teamFrom" type="date" />
          <Field label="Division" name="division" initial={member?.division} />
        </div>
      </Disclosure>
    </Form>
  );
}
