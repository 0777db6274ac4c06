import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SIDES } from "../../battleminton/rules/battle.ts";
import { courtName } from "../../identity/rules/courts.ts";
import { refereesAt } from "../../identity/rules/reach.ts";
import { allItems, answerOf, api, at, type Schemas } from "../ui/api.ts";
import { ErrorNotice, Loaded, useLoad } from "../ui/loading.tsx";
import { BATTLEMINTON_TABS, Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { useStream } from "../ui/stream.ts";
import { Scroller, Table } from "../ui/table.tsx";
import { capitalised } from "../ui/words.ts";
import { Organiser } from "./organiser.tsx";
import { RECORD_COLUMNS } from "./rankings.tsx";
import { FORMAT_NAMES } from "./tournaments.tsx";

type Match = Schemas["Match"];

const SECTION_NAMES: Record<Match["section"], string> = {
  winners: "Winners' bracket",
  losers: "Losers' bracket",
  final: "Grand final",
  roundRobin: "Rounds",
};

function MatchCard({ match, tournamentId }: { match: Match; tournamentId: string }): VNode {
  const isReferee = refereesAt(useCaller(), { tournamentId, court: match.court });
  const sides = SIDES.map((side) => (
    <span key={side} class={match.winner === side ? "side won" : "side"}>
      <small>{match[side]?.seed}</small>
      <span>{match[side]?.name ?? (match.status === "bye" ? "Bye" : "To be decided")}</span>
      <b>{match.forfeitedBy === side ? "forfeit" : match[side]?.score}</b>
    </span>
  ));
  return match.battleId ? (
    <a class={`match ${match.status}`} href={`/battles/${match.battleId}${isReferee ? "/pad" : ""}`}>
      {sides}
      {match.court && <small class="court">{courtName(match.court)}</small>}
    </a>
  ) : (
    <div class={`match ${match.status}`}>{sides}</div>
  );
}

function Section({ name, matches, tournamentId }: { name: string; matches: Match[]; tournamentId: string }): VNode {
  const rounds = [...new Set(matches.map(({ round }) => round))];
  const roundName = (round: number): string =>
    matches[0]?.section === "final" ? (round === 1 ? "Final" : "Decider, if needed") : `Round ${round}`;
  return (
    <div>
      <h2>{name}</h2>
      <Scroller label={name}>
        <div class="rounds">
          {rounds.map((round) => (
            <div key={round} class="round">
              <h3>{roundName(round)}</h3>
              <div>
                {matches
                  .filter((match) => match.round === round)
                  .map((match) => (
                    <MatchCard key={match.number} match={match} tournamentId={tournamentId} />
                  ))}
              </div>
            </div>
          ))}
        </div>
      </Scroller>
    </div>
  );
}

export function Bracket({ id }: { id: string }): VNode {
  const { data: tournament, error, stale } = useStream<Schemas["Tournament"]>(`/v1/tournaments/${id}`);
  const court = useCaller()?.court;
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/tournaments/{id}/matches", at(id, page))),
        allItems((page) => api.GET("/v1/tournaments/{id}/standings", at(id, page))),
        answerOf(api.GET("/v1/tournaments/{id}", at(id))),
      ]),
    [id],
  );

  // Every contact raises the version, so the bracket is fetched at most a few times a second, and less often when large.
  const refresh = useRef<number>(undefined);
  useEffect(() => {
    refresh.current ??= setTimeout(
      () => {
        refresh.current = undefined;
        void loading.reload();
      },
      300 + 2 * (loading.data?.[0].length ?? 0),
    );
  }, [tournament]);

  return (
    <Page title={tournament?.name ?? "Tournament"} tabs={BATTLEMINTON_TABS}>
      {tournament && (
        <p class={stale ? "notice warn" : "notice"} role="status">
          {capitalised(tournament.event)}, {FORMAT_NAMES[tournament.format].toLowerCase()}.{" "}
          <b>
            {stale
              ? "Connection lost: this may be out of date."
              : tournament.winner
                ? `${tournament.winner} wins the tournament.`
                : court
                  ? `You referee the battles that the organiser puts on ${courtName(court)}.`
                  : "Battles that are ready to play are marked."}
          </b>
        </p>
      )}
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <Loaded from={loading}>
          {([matches, standings, latest]) => (
            <>
              <div class="bracket">
                {[...new Set(matches.map(({ section }) => section))].map((section) => (
                  <Section
                    key={section}
                    tournamentId={id}
                    name={tournament?.format === "singleElimination" ? "Bracket" : SECTION_NAMES[section]}
                    matches={matches.filter((match) => match.section === section)}
                  />
                ))}
              </div>
              <Table
                caption="Standings"
                rows={standings}
                columns={{ "#Place": (row) => row.place, ...RECORD_COLUMNS }}
              />
              <Organiser tournament={latest} reload={loading.reload} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}
