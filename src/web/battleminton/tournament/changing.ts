import { ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { answerOf, api, problemIn, type Schemas } from "../../ui/server/api.ts";
import { ask, describeError } from "../../ui/server/errors.ts";

type Changes = Schemas["TournamentChanges"];

/** If the server asks for confirmation, asks the organiser and sends the request again. */
export async function withConfirmation<T>(send: (query: { confirm?: true }) => Promise<T>): Promise<T> {
  try {
    return await send({});
  } catch (error) {
    if (problemIn(error)?.code !== "confirmation-needed") throw error;
    ask(describeError(error).replace(/Confirm to go on\.$/, "Go on?"));
    return send({ confirm: true });
  }
}

export const changeTournament = (id: string, seen: Changes, wanted: Changes): Promise<unknown> =>
  withConfirmation(async (query) => {
    const [current, { params, headers }] = await readToEdit("/v1/tournaments/{id}", { id });
    const body = ownChanges(seen, wanted, current as Changes);
    const send = (dryRun?: true) =>
      answerOf(
        api.PATCH("/v1/tournaments/{id}", { params: { ...params, query: { ...query, dryRun } }, headers, body }),
      );
    const { placeChanges = [] } = body.tieBreaks ? await send(true) : {};
    const moves = placeChanges.map(({ name, before, after }) => `${name} from ${before} to ${after}`);
    if (moves.length > 0) ask(`These tie-breaks change places: ${moves.join(", ")}. Go on?`);
    return send();
  });
