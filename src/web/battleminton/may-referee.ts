import { isKeptOut, type Place, refereesAt } from "../../identity/rules/reach.ts";
import { formerNamesOf } from "../../identity/rules/renamed-courts.ts";
import { answerOf, api, at } from "../ui/server/api.ts";
import { useLoad } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";

/** Whether this device may referee there. While its tournament can't be read, as on a pad that is offline, it may try. */
export function useMayReferee(place: Place = { tournamentId: null }): boolean {
  const caller = useCaller();
  const isSettled =
    caller?.role !== "referee" || (Boolean(caller.court ?? caller.tournamentId) && refereesAt(caller, place));
  const id = !isSettled && place.tournamentId;
  const { data: tournament } = useLoad(
    async () => id && answerOf(api.GET("/v1/tournaments/{id}", at(id))),
    [id, place.court],
  );
  if (!tournament) return refereesAt(caller, place);
  const formerNames = formerNamesOf(tournament.renamedCourts, place.court);
  return refereesAt(caller, { ...place, formerNames }) && !isKeptOut(caller, tournament);
}
