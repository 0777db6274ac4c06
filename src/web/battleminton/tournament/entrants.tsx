import type { VNode } from "preact";
import { Action, Rename } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { patch } from "../../ui/forms/edits.ts";
import { Field, Lines } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { Card } from "../../ui/page.tsx";
import { answerOf, api, type Schemas } from "../../ui/server/api.ts";
import { ask } from "../../ui/server/errors.ts";
import { Table } from "../../ui/table.tsx";
import { capitalised } from "../../ui/words.ts";
import { changeTournament, withConfirmation } from "./changing.ts";
import type { Tournament } from "./following.ts";

type Standing = Schemas["TournamentStanding"];

export interface OrganiserProps {
  tournament: Tournament;
  standings: Standing[];
}

export function Entrants({ tournament: { id, players, status }, standings }: OrganiserProps): VNode {
  function enter(wanted: string[]): Promise<unknown> {
    if (status === "finished") ask("This tournament has finished. Change its players, which may reopen it?");
    return changeTournament(id, { players }, { players: wanted });
  }

  function actionsFor({ playerId, name, departure }: Standing): VNode {
    const action = (verb: "withdraw" | "disqualify" | "reinstate", consequence: string): VNode => (
      <Action
        key={verb + playerId}
        confirm={`${capitalised(verb)} ${name}? ${consequence}`}
        run={() =>
          withConfirmation((query) =>
            answerOf(
              api.POST(`/v1/tournaments/{id}/players/{playerId}/${verb}`, {
                params: { path: { id, playerId }, query },
              }),
            ),
          )
        }
      >
        {capitalised(verb)}
      </Action>
    );
    return (
      <span class="row">
        <Rename name={name} to={(typed) => patch("/v1/players/{id}", { id: playerId }, { name }, { name: typed })} />
        {departure
          ? action("reinstate", "The matches that they forfeited by leaving are to be played after all.")
          : action("withdraw", "They forfeit every match that is left.")}
        {departure !== "disqualified" &&
          action("disqualify", "They forfeit every match that is left, and are placed last.")}
      </span>
    );
  }

  return (
    <Card title="Change the players">
      <p class="hint">
        A change draws again the matches that have not begun. It is refused if it would take away one that has.
      </p>
      <Form submit="Add late entry" onSubmit={(form) => enter([...players, form.text("players")])}>
        <Field label="Late entry" name="players" required />
      </Form>
      <Disclosure title="Swap, reseed or take out">
        <Form submit="Save players" onSubmit={(form) => enter(form.list("players"))}>
          <Lines label="Players, one to a line, best seed first" name="players" initial={players} />
        </Form>
      </Disclosure>
      <Disclosure title="Rename, withdraw or disqualify">
        <Table
          caption="Entrants"
          rows={standings.toSorted((a, b) => a.seed - b.seed)}
          columns={{
            "#Seed": (row) => row.seed,
            Player: ({ name, departure }) => name + (departure ? ` (${departure})` : ""),
            Actions: actionsFor,
          }}
        />
      </Disclosure>
    </Card>
  );
}
