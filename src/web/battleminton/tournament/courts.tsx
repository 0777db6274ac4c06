import type { VNode } from "preact";
import { courtName } from "../../../identity/rules/courts.ts";
import { isKeptOut, refereesAt } from "../../../identity/rules/reach.ts";
import { formerNamesOf } from "../../../identity/rules/renamed-courts.ts";
import { Action } from "../../ui/forms/action.tsx";
import { Disclosure } from "../../ui/forms/disclosure.tsx";
import { Choice } from "../../ui/forms/fields.tsx";
import { Form } from "../../ui/forms/form.tsx";
import { answerOf, api, at, type Schemas } from "../../ui/server/api.ts";
import { useCaller } from "../../ui/server/session.ts";
import { Table } from "../../ui/table.tsx";
import { courtPath, pairingOf } from "../events.ts";
import { pairingIn, type Tournament } from "./following.ts";

const SHOWN_OF_QUEUE = 8;

interface Props {
  tournament: Tournament;
  courts: Schemas["Court"][];
  matches: Schemas["Match"][];
}

export function Courts({ tournament, courts, matches }: Props): VNode {
  const { id } = tournament;
  const caller = useCaller();
  const referees = (court?: string): boolean =>
    refereesAt(caller, { tournamentId: id, court, formerNames: formerNamesOf(tournament.renamedCourts, court) }) &&
    !isKeptOut(caller, tournament);
  const mayMove = referees();
  const queue = matches
    .filter(({ queuePlace }) => queuePlace)
    .sort((a, b) => Number(a.queuePlace) - Number(b.queuePlace));
  const move = (battleId: string, court: string | null): Promise<unknown> =>
    answerOf(api.PATCH("/v1/battles/{id}", { ...at(battleId), body: { court } }));

  const links = ({ name, battle }: Schemas["Court"]): VNode => (
    <span class="row">
      {referees(name) && <a href={`${courtPath(id, name)}/pad`}>Referee pad</a>}
      <a href={courtPath(id, name)}>Scoreboard</a>
      <a href={`${courtPath(id, name)}/overlay`}>Overlay</a>
      {mayMove && battle && (
        <Action
          key={battle.id}
          confirm={`Take ${pairingOf(battle)} off ${courtName(name)}, and put it back in the queue?`}
          run={() => move(battle.id, null)}
        >
          Back to the queue
        </Action>
      )}
    </span>
  );

  return (
    <>
      <Table
        caption="Courts"
        rows={courts}
        columns={{
          Where: ({ name }) => courtName(name),
          Now: ({ battle }) => battle?.summary ?? "Free",
          Actions: links,
        }}
      />
      <Table
        caption={queue.length > SHOWN_OF_QUEUE ? `Queue: the next ${SHOWN_OF_QUEUE} of ${queue.length}` : "Queue"}
        rows={queue.slice(0, SHOWN_OF_QUEUE)}
        columns={{
          "#Place": (match) => match.queuePlace,
          Match: pairingIn,
          ...(mayMove && {
            Actions: ({ battleId }: Schemas["Match"]) => <a href={`/battles/${battleId}/log`}>Enter a result</a>,
          }),
        }}
      />
      {mayMove && queue.length > 0 && (
        <Disclosure title="Call a match to a court">
          <Form
            submit="Call to court"
            onSubmit={(form) => move(form.text("match"), form.text("court")).then(() => "Called.")}
          >
            <Choice
              label="Match"
              name="match"
              // In the order of the draw, so that the list does not shift while someone chooses from it.
              options={[
                ["", "Choose…"],
                ...matches.flatMap((match) =>
                  match.queuePlace && match.battleId ? [[match.battleId, pairingIn(match)]] : [],
                ),
              ]}
              required
            />
            <Choice label="To court" name="court" options={courts.map(({ name }) => [name, courtName(name)])} />
          </Form>
        </Disclosure>
      )}
    </>
  );
}
