import type { VNode } from "preact";
import { opponentOf, type Side } from "../../../battleminton/rules/battle.ts";
import { ordinal } from "../../../battleminton/rules/tournament/labels.ts";
import { courtName } from "../../../identity/rules/courts.ts";
import { Choice } from "../../ui/forms/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { capitalised } from "../../ui/words.ts";
import { nameIn, useTournament } from "./following.ts";

type Match = Schemas["Match"];

function whenOf({ status, court, queuePlace }: Match): string {
  if (queuePlace) return `${ordinal(queuePlace)} in the queue`;
  if (status !== "live") return "Once the opponent is known";
  return court ? `Now, on ${courtName(court)}` : "Ready to play";
}

const soonness = ({ status, court, queuePlace }: Match): number =>
  status === "live" ? (court ? -1 : 0) : (queuePlace ?? Number.MAX_SAFE_INTEGER);

function OwnMatches({ standing, matches }: { standing: Schemas["TournamentStanding"]; matches: Match[] }): VNode {
  const sideIn = (match: Match): Side => (match.west?.playerId === standing.playerId ? "west" : "east");
  const against = (match: Match): string => {
    const side = opponentOf(sideIn(match));
    return (
      match[side]?.name ??
      (match.origins?.[side] ? `the ${match.origins[side].as} of another match` : nameIn(match, side))
    );
  };
  function outcomeOf(match: Match): string {
    const side = sideIn(match);
    if (match.ending === "neitherCame") return "Neither came";
    const outcome = match.winner ? (match.winner === side ? "Won" : "Lost") : "Drew";
    return `${outcome} ${match.forfeitedBy ? "by forfeit" : `${match[side]?.score}–${match[opponentOf(side)]?.score}`}`;
  }
  const [next, ...later] = matches
    .filter(({ status }) => status !== "finished" && status !== "bye")
    .sort((a, b) => soonness(a) - soonness(b));
  const { departure, stillIn, place } = standing;
  return (
    <>
      <div class="card own-next" role="status">
        <h2>
          {next
            ? whenOf(next)
            : departure
              ? capitalised(departure)
              : stillIn
                ? "Waiting for other results"
                : "No more matches"}
        </h2>
        <p>
          {next
            ? `Against ${against(next)}`
            : stillIn
              ? "Your next match, if you have one, will appear here."
              : `You are ${ordinal(place)} in the standings.`}
        </p>
      </div>
      <Table caption="After that" rows={later} columns={{ Against: against, When: whenOf }} />
      <Table
        caption="Played"
        rows={matches.filter(({ status }) => status === "finished")}
        columns={{ Against: against, Result: outcomeOf }}
      />
    </>
  );
}

/** Where the hall's QR code leads. A player picks their name, and the page follows them through the day. */
export function NextMatch({ id }: { id: string }): VNode {
  const [{ player }, go] = usePlace();
  const [{ data, stale }, loading] = useTournament(id, async () => {
    const standings = await allItems((page) => api.GET("/v1/tournaments/{id}/standings", at(id, page)));
    const own = standings.find(({ playerId }) => playerId === player);
    const matches = own
      ? await allItems((page) => api.GET("/v1/tournaments/{id}/matches", at(id, { ...page, playerId: player })))
      : [];
    return { standings, own, matches };
  }, [player]);
  return (
    <Page help="tournament" class="narrow" title={data?.name ?? "Your next match"}>
      {stale && data && (
        <p class="notice warn" role="status">
          Connection lost: this may be out of date.
        </p>
      )}
      <Loaded from={loading}>
        {({ standings, own, matches }) => (
          <>
            <div class="fields">
              <Choice
                label="Your name"
                value={player ?? ""}
                onChoose={(chosen) => go({ player: chosen }, true)}
                options={[
                  ["", "Choose…"],
                  ...standings
                    .toSorted((a, b) => a.name.localeCompare(b.name))
                    .map(({ playerId, name }) => [playerId, name]),
                ]}
              />
            </div>
            {own && own.playerId === player && <OwnMatches standing={own} matches={matches} />}
            <p>
              <a href={`/tournaments/${id}/bracket`}>The whole bracket</a>
            </p>
          </>
        )}
      </Loaded>
    </Page>
  );
}
