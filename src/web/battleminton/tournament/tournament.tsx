import type { VNode } from "preact";
import { FORMATS } from "../../../battleminton/rules/tournament/formats.ts";
import { courtName } from "../../../identity/rules/courts.ts";
import { owns } from "../../../identity/rules/ownership.ts";
import { isKeptOut, mayInviteTo, refereesAt } from "../../../identity/rules/reach.ts";
import { Page } from "../../ui/page.tsx";
import { chosenOf } from "../../ui/place.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { allItems, api, at } from "../../ui/server/api.ts";
import { ErrorNotice, Loaded } from "../../ui/server/loading.tsx";
import { useCaller } from "../../ui/server/session.ts";
import { Table } from "../../ui/table.tsx";
import { capitalised, longDate } from "../../ui/words.ts";
import { minutesAndSeconds } from "../clock.tsx";
import { HeldContacts } from "../held-contacts.tsx";
import { Outbox } from "../pad/outbox.tsx";
import { Bracket } from "./bracket.tsx";
import { Courts } from "./courts.tsx";
import { Entrants } from "./entrants.tsx";
import { courtsOf, pairingIn, type Tournament, useTournament } from "./following.ts";
import { Organiser } from "./organiser.tsx";
import { Standings } from "./standings.tsx";

const settingsInWords = ({ date, event, format, qualifiers, bestOf, playTo, timeLimitSeconds }: Tournament): string =>
  [
    date && longDate(date),
    capitalised(event),
    FORMATS[format].name.toLowerCase() + (qualifiers ? ` for the top ${qualifiers} of each` : ""),
    bestOf > 1 && `best of ${bestOf}`,
    playTo && `to ${playTo}`,
    timeLimitSeconds && `${minutesAndSeconds(timeLimitSeconds)} on the clock`,
  ]
    .filter(Boolean)
    .join(", ");

interface Drawn {
  tournament: Tournament;
  matches: Schemas["Match"][];
  standings: Schemas["TournamentStanding"][];
  courts: Schemas["Court"][];
}

const READY_SHOWN = 16;

/** Without courts there is no queue, and any match whose players are known can be played. */
function ReadyMatches({ tournament, matches }: Drawn): VNode {
  const caller = useCaller();
  const mayReferee = (court: string | null): boolean =>
    refereesAt(caller, { tournamentId: tournament.id, court }) && !isKeptOut(caller, tournament);
  const ready = matches.filter(({ status }) => status === "live");
  return (
    <Table
      caption={
        ready.length > READY_SHOWN ? `Ready to play: the first ${READY_SHOWN} of ${ready.length}` : "Ready to play"
      }
      rows={ready.slice(0, READY_SHOWN)}
      columns={{
        "#Match": ({ shownNumber }) => shownNumber,
        Players: (match) => pairingIn(match) + (match.court ? `, on ${courtName(match.court)}` : ""),
        Actions: ({ battleId, court }) => (
          <span class="row">
            {mayReferee(court) && <a href={`/battles/${battleId}/pad`}>Referee pad</a>}
            {mayReferee(court) && <a href={`/battles/${battleId}/log`}>Enter a result</a>}
            <a href={`/battles/${battleId}`}>Scoreboard</a>
          </span>
        ),
      }}
    />
  );
}

function Now(drawn: Drawn): VNode {
  const { tournament, matches, courts } = drawn;
  const { id, status, winner, version } = tournament;
  const caller = useCaller();
  const isReferee = refereesAt(caller, { tournamentId: id, court: caller?.court }) && !isKeptOut(caller, tournament);
  return (
    <>
      {isReferee && <HeldContacts of={{ tournamentId: id }} version={version} matches={matches} />}
      {status === "finished" ? (
        <>
          <p class="headline">
            {winner ? `${winner} wins the tournament.` : "The tournament has ended without a winner."}
          </p>
          <Standings {...drawn} />
        </>
      ) : (
        <>
          {courts.length > 0 ? <Courts {...drawn} /> : <ReadyMatches {...drawn} />}
          <p class="row">
            <a class="button" href={`/tournaments/${id}/next`}>
              Find your next match
            </a>
            {courts.length > 0 && (
              <a class="button" href={`/tournaments/${id}/hall`}>
                Hall screen
              </a>
            )}
            {mayInviteTo(caller, tournament) && (
              <a class="button" href={`/tournaments/${id}/settings`}>
                Invite a referee
              </a>
            )}
          </p>
        </>
      )}
    </>
  );
}

const Players = (drawn: Drawn): VNode => (
  <>
    <Standings {...drawn} />
    {owns(useCaller(), drawn.tournament) && (
      <div class="screen-only">
        <Entrants {...drawn} />
      </div>
    )}
  </>
);

const TABS = {
  "": { label: "Now", view: Now },
  bracket: { label: "Bracket", view: Bracket },
  players: { label: "Players", view: Players },
  settings: { label: "Settings", view: Organiser },
};

export function TournamentPage({ id, tab }: { id: string; tab?: string }): VNode {
  const caller = useCaller();
  const [{ data: latest, error, stale }, loading] = useTournament(id, async () => {
    const [matches, standings, courts] = await Promise.all([
      allItems((page) => api.GET("/v1/tournaments/{id}/matches", at(id, page))),
      allItems((page) => api.GET("/v1/tournaments/{id}/standings", at(id, page))),
      courtsOf(id),
    ]);
    return { matches, standings, courts };
  });
  const tournament = latest ?? loading.data?.tournament;
  const View = TABS[chosenOf(TABS, tab)].view;
  const links = Object.entries(TABS)
    .filter(([path]) => path !== "settings" || (tournament && mayInviteTo(caller, tournament)))
    .map(([path, { label }]) => [label, `/tournaments/${id}${path && `/${path}`}`]);
  return (
    <Page title={tournament?.name ?? "Tournament"} help="tournament" tabs={Object.fromEntries(links)}>
      {tournament && <p class="hint">{settingsInWords(tournament)}</p>}
      {latest && stale && (
        <p class="notice warn" role="status">
          Connection lost: this may be out of date.
        </p>
      )}
      <Outbox />
      {error ? <ErrorNotice error={error} /> : <Loaded from={loading}>{(drawn) => <View {...drawn} />}</Loaded>}
    </Page>
  );
}
