import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { invitesTo, organises, owns } from "../../identity/rules/reach.ts";
import { Invitations } from "../admission/invitations.tsx";
import { Action } from "../ui/action.tsx";
import { answerOf, api, at, type Schemas } from "../ui/api.ts";
import { patch } from "../ui/edits.ts";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";

/** As much of running a tournament as the device's key allows. */
export function Organiser({
  tournament,
  reload,
}: {
  tournament: Schemas["Tournament"];
  reload(): Promise<void>;
}): VNode {
  const { id, name } = tournament;
  const { route } = useLocation();
  const caller = useCaller();
  return (
    <>
      {invitesTo(caller, tournament) && (
        <Invitations
          key={caller?.id}
          title="Invite a referee"
          grantIn={(form) => ({ role: "referee", tournamentId: id, court: caller?.court ?? form.optional("court") })}
          isHere={({ tournamentId }) => tournamentId === id}
          more={{ Court: ({ court }) => court ?? "Any" }}
        >
          {!caller?.court && <Field label="Only on court (optional)" name="court" />}
        </Invitations>
      )}
      {organises(caller, tournament) && (
        <Card title="Correct this tournament">
          <Form
            submit="Rename"
            onSubmit={(form) =>
              patch("/v1/tournaments/{id}", { id }, { name }, { name: form.text("name") }).finally(reload)
            }
          >
            <Field label="Tournament name" name="name" initial={name} required />
          </Form>
          {owns(caller, tournament) && (
            <Action
              confirm={`Delete ${name}, with all its battles and its referees' keys? This can't be undone.`}
              run={() => answerOf(api.DELETE("/v1/tournaments/{id}", at(id))).then(() => route("/tournaments", true))}
            >
              Delete tournament
            </Action>
          )}
        </Card>
      )}
    </>
  );
}
