import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { courtName } from "../../../identity/rules/courts.ts";
import { owns } from "../../../identity/rules/ownership.ts";
import { mayInviteTo } from "../../../identity/rules/reach.ts";
import { Invitations } from "../../admission/invitations.tsx";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice, Field } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { answerOf, api, at } from "../../ui/server/api.ts";
import { useCaller } from "../../ui/server/session.ts";
import { Restricted } from "../../ui/sign-in.tsx";
import { changeTournament } from "./changing.ts";
import { CourtsField, courtsIn } from "./draw-form.tsx";
import type { OrganiserProps } from "./entrants.tsx";
import { ChangeSettings } from "./settings.tsx";

/** As much of running a tournament as the device's key allows. */
export function Organiser(props: OrganiserProps): VNode {
  const { tournament } = props;
  const { id, name, date, courts, autoAssign } = tournament;
  const { route } = useLocation();
  const caller = useCaller();
  return (
    <Restricted allowed={mayInviteTo(caller, tournament)} to="run this tournament">
      <div class="screen-only">
        {mayInviteTo(caller, tournament) && (
          <Invitations
            key={caller?.id}
            title="Invite a referee"
            grantIn={(form) => ({ role: "referee", tournamentId: id, court: caller?.court ?? form.optional("court") })}
            isHere={({ tournamentId }) => tournamentId === id}
            more={{ Court: ({ court }) => court ?? "Any" }}
          >
            {caller?.court ? null : courts.length > 0 ? (
              <Choice
                label="Only on court"
                name="court"
                options={[["", "Any"], ...courts.map((court) => [court, courtName(court)])]}
              />
            ) : (
              <Field label="Only on court (optional)" name="court" />
            )}
          </Invitations>
        )}
        {owns(caller, tournament) && (
          <Card title="Name, date and courts">
            <Form
              submit="Save name and date"
              onSubmit={(form) =>
                changeTournament(id, { name, date }, { name: form.text("name"), date: form.optional("date") ?? null })
              }
            >
              <Field label="Tournament name" name="name" initial={name} required />
              <Field label="Date" name="date" type="date" initial={date} />
            </Form>
            <Form
              submit="Save courts"
              onSubmit={(form) =>
                changeTournament(
                  id,
                  { courts, autoAssign },
                  { courts: courtsIn(form), autoAssign: form.text("autoAssign") === "true" },
                )
              }
            >
              <CourtsField courts={courts} />
              <Choice
                label="Matches go to a free court"
                name="autoAssign"
                initial={String(autoAssign)}
                options={{ true: "By themselves", false: "When they are called" }}
              />
            </Form>
            <ChangeSettings tournament={tournament} hasBegun={props.standings.some(({ played }) => played > 0)} />
            <Disclosure title="Delete this tournament">
              <Action
                confirm={`Delete ${name}, with all its battles and its referees' keys? This can't be undone.`}
                run={() =>
                  answerOf(api.DELETE("/v1/tournaments/{id}", at(id, { withScores: true }))).then(() =>
                    route("/tournaments", true),
                  )
                }
              >
                Delete tournament
              </Action>
            </Disclosure>
          </Card>
        )}
      </div>
    </Restricted>
  );
}
