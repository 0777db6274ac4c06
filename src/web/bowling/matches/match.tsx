import type { VNode } from "preact";
import { ownChanges, readToEdit } from "../../ui/forms/edits.ts";
import { answerOf, api, type Schemas } from "../../ui/server/api.ts";
import { Refusal } from "../../ui/server/errors.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { nameOf, rulesAt, type TabProps } from "../league.ts";
import { useLiveLeague } from "../live.ts";
import { MarksKey } from "../marks.tsx";
import { savedWith, saveWithConfirmation, withQuery } from "../saving/saving.ts";
import { NightOver } from "../scores/night-over.tsx";
import { KIND_NAMES, lanesName, weekName } from "../weeks.tsx";
import { MatchEditor } from "./match-editor.tsx";
import { hasBegun, SideBench, SideGames, SidePoints, SideReasons, SideRemarks } from "./match-side.tsx";

type Explained = Schemas["ExplainedMatch"];
type Side = Schemas["ExplainedSide"];

const MATCH = "/v1/leagues/{id}/weeks/{week}/matches/{teamId}";

async function saveSide(
  data: TabProps,
  match: Explained,
  side: Side,
  wanted: Schemas["LineupChanges"],
): Promise<string> {
  const [current, ifUnchanged] = await readToEdit(MATCH, { id: data.league.id, week: match.week, teamId: side.teamId });
  if (current.date !== match.date)
    throw new Refusal(`Someone else has changed week ${match.week} meanwhile. This is theirs.`);
  const body = ownChanges(side, wanted, current.teams.find(({ teamId }) => teamId === side.teamId) ?? {});
  const { changes } = await saveWithConfirmation(data, (query) =>
    api.PATCH(MATCH, { ...withQuery(ifUnchanged, query), body }),
  );
  return savedWith(changes);
}

function statusOf(data: TabProps, { hasTakenPlace, isCarried, kind, teams, date }: Explained): string {
  if (hasTakenPlace)
    return kind === "rollOff"
      ? "This roll-off counts in averages, but not in the standings."
      : "This match counts in the standings.";
  if (isCarried) return "The totals that the league carried in stand for this match.";
  if (teams.length === 1 && rulesAt(data, date).onBye === "none") return "This league gives no points for a bye.";
  return "This match does not count yet. It will once everyone has finished, or its night is over.";
}

function LeftOut({ data, side: { leftOut, bowlers, lineups } }: { data: TabProps; side: Side }): VNode {
  const scoresOf = (id: string) => bowlers.find(({ bowlerId }) => bowlerId === id)?.scores.map((score) => score ?? "–");
  return (
    <p class="notice warn">
      <b>Who counts?</b> More bowled than the team's {counted(lineups[0]?.length ?? 0, "place")}. Until{" "}
      {data.isSecretary ? "you set the lineup below" : "the secretary sets the lineup"}, there is none for{" "}
      {leftOut.map((id) => `${nameOf(data, id)} (${scoresOf(id)?.join(" · ")})`).join(" or ")}.
    </p>
  );
}

function TeamCard({ data, match, side }: { data: TabProps; match: Explained; side: Side }): VNode {
  const { hasTakenPlace: counts } = match;
  const { name, points, leftOut, forfeit, override } = side;
  const rules = rulesAt(data, match.date);
  const isUnderWay = !match.isCarried && hasBegun(side) && (match.teams.length > 1 || rules.onBye !== "none");
  return (
    <section class="card team-side" aria-label={name}>
      <h3>
        {name}
        {(counts || isUnderWay) && `: ${counted(points, "point")}${counts ? "" : " so far"}`}
      </h3>
      {leftOut.length > 0 && <LeftOut data={data} side={side} />}
      {override && (
        <p class="notice warn">
          The secretary set these points to {override.points}: {override.reason}
        </p>
      )}
      {counts && <SideRemarks side={side} />}
      {!counts && forfeit && (
        <p class="notice warn">
          {forfeit.games && `Game ${forfeit.games.join(", ")}. `}Forfeited: {forfeit.reason}
        </p>
      )}
      <SideGames side={side} rules={rules} counts={counts} />
      {counts && <SideBench side={side} />}
      {(counts || isUnderWay) && <SidePoints side={side} />}
      <SideReasons side={side} counts={counts} />
      {data.isSecretary && (
        <MatchEditor data={data} side={side} rules={rules} save={(wanted) => saveSide(data, match, side, wanted)} />
      )}
    </section>
  );
}

export function Match({ data, teamId, opponentId }: { data: TabProps; teamId: string; opponentId?: string }): VNode {
  const path = { id: data.league.id, week: Number(data.item), teamId };
  const loading = useLoad(() => answerOf(api.GET(MATCH, { params: { path, query: { opponentId } } })));
  useLiveLeague(path.id);
  return (
    <Loaded from={loading}>
      {(match) => (
        <>
          <h2>{match.teams.map(({ name }) => name).join(" v ") + (match.teams.length === 1 ? " (bye)" : "")}</h2>
          <p>
            <a href={`/leagues/${path.id}/schedule/${match.week}`}>{weekName(match)}</a>
            {match.kind !== "regular" && ` · ${KIND_NAMES[match.kind]}`}
            {match.lane > 0 && ` · Lanes ${lanesName(match.lane)}`}
            {match.postponedTo && ` · Postponed to ${longDate(match.postponedTo)}`}
            {data.isSecretary && (
              <span class="screen-only">
                {" · "}
                <a href={`/leagues/${path.id}/scores?date=${match.date}`}>That night's scores</a>
              </span>
            )}
          </p>
          <p class={match.hasTakenPlace ? "notice" : "notice warn"}>{statusOf(data, match)}</p>
          {data.isSecretary && <NightOver data={data} matches={[match]} />}
          <div class="columns wide">
            {match.teams.map((side) => (
              <TeamCard key={side.teamId} data={data} match={match} side={side} />
            ))}
          </div>
          <MarksKey of={["absent", "vacancy", "teamOnly"]} />
        </>
      )}
    </Loaded>
  );
}
