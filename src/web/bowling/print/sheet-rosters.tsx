// The weekly sheet's teams: each bowler's figures for next week, and their games of the last.
import type { VNode } from "preact";
import { totalOf } from "../../../bowling/rules/scoring/series.ts";
import { methodOf } from "../../../bowling/rules/season/handicaps.ts";
import { teamOn } from "../../../bowling/rules/season/roster.ts";
import { groupBy } from "../../ui/grouping.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { type LeagueData, rulesAt } from "../league.ts";
import { markedAverage, markedGames, markedPlace } from "../marks.tsx";

interface Line {
  name: string;
  figures?: Schemas["BowlerAverage"];
  games: (string | null)[];
  total?: number;
}

/** The scores that stood in for a bowler or, with null, for a team's nth vacancy. A game without pins has none. */
const standInsOf = (side: Schemas["ExplainedSide"], bowlerId: string | null, nth = 0): (string | null)[] =>
  side.lineups.map((places, game) => {
    const place = places.filter((each) => each.bowlerId === bowlerId)[nth];
    return place && side.games[game] ? markedPlace(place, game, side) : null;
  });

function vacanciesOf(side: Schemas["ExplainedSide"] | undefined): Line[] {
  if (!side) return [];
  return (side.lineups[0] ?? [])
    .map((_, nth) => ({ name: "Vacancy", games: standInsOf(side, null, nth) }))
    .filter(({ games }) => games.some(Boolean));
}

export function SheetRosters({
  data,
  averages,
  series,
  sides,
  nextPairings,
  nextDate,
}: {
  data: LeagueData;
  averages: Schemas["BowlerAverage"][];
  series: Schemas["Series"][];
  sides: Schemas["ExplainedSide"][];
  nextPairings: Schemas["Pairing"][];
  nextDate: string;
}): VNode {
  const { handicap, gamesPerNight, teamSize } = rulesAt(data, nextDate);
  const seriesOf = groupBy(series, ({ bowlerId }) => bowlerId);
  const sideOf = new Map(sides.flatMap((side) => side.bowlers.map(({ bowlerId }) => [bowlerId, side])));
  const assignments = new Map(data.members.map(({ bowlerId, teams }) => [bowlerId, teams]));
  const byName = averages.toSorted((a, b) => a.name.localeCompare(b.name));
  const places = new Map(data.members.map(({ bowlerId, rosterOrder }) => [bowlerId, String(rosterOrder)]));
  const inLineupOrder = averages.toSorted((a, b) =>
    String(places.get(a.bowlerId)) < String(places.get(b.bowlerId)) ? -1 : 1,
  );
  const rosters = groupBy(inLineupOrder, ({ bowlerId }) => teamOn(assignments.get(bowlerId) ?? [], nextDate) ?? "");

  /** A bowler who bowled in several squads has a line for each. */
  function linesOf(figures: Schemas["BowlerAverage"]): Line[] {
    const { bowlerId, name } = figures;
    const side = sideOf.get(bowlerId);
    const standIns = side ? standInsOf(side, bowlerId) : [];
    const [own, ...more] = (seriesOf.get(bowlerId) ?? []).map((each) => ({
      games: markedGames(each),
      total: totalOf(each.scores) || undefined,
    }));
    const length = Math.max(standIns.length, own?.games.length ?? 0);
    const games = Array.from({ length }, (_, game) => own?.games[game] ?? standIns[game] ?? null);
    return [{ name, figures, games, total: own?.total }, ...more.map((each) => ({ name, ...each }))];
  }

  const gameCount = series.reduce((most, { games }) => Math.max(most, games.length), gamesPerNight);
  const columns: Columns<Line> = {
    Bowler: ({ name }) => name,
    "#Avg": ({ figures }) => figures && markedAverage(figures),
    ...(handicap && !methodOf(handicap).isShared && { "#Hdcp": ({ figures }: Line) => figures?.handicap }),
    "#Pins": ({ figures }) => figures?.pins,
    "#Gms": ({ figures }) => figures?.games,
    ...Object.fromEntries(
      Array.from({ length: gameCount }, (_, game) => [`#G${game + 1}`, ({ games }: Line) => games[game]]),
    ),
    "#Total": ({ total }) => total,
  };
  const onPhone =
    gameCount > 4 ? undefined : Object.keys(columns).filter((heading) => !["#Pins", "#Gms"].includes(heading));
  // Next week's opponents are side by side.
  const paired = nextPairings.filter(({ teamIds }) => teamIds.length === 2).flatMap(({ teamIds }) => teamIds);
  const placeOf = (id: string): number => (paired.includes(id) ? paired.indexOf(id) : paired.length);
  const teams = data.teams.toSorted((a, b) => placeOf(a.id) - placeOf(b.id) || a.number - b.number);
  function laneOf(teamId: string): string {
    const pairing = nextPairings.find(({ teamIds }) => teamIds.includes(teamId));
    return pairing?.lane ? `, next on lane ${pairing.lane + pairing.teamIds.indexOf(teamId)}` : "";
  }
  if (teamSize === 1 || data.teams.length === 0)
    return <Table caption="Bowlers" rows={byName.flatMap(linesOf)} onPhone={onPhone} columns={columns} />;
  return (
    <div class="rosters" style={{ "--games": gameCount }}>
      {teams.map(({ id, number, name }) => (
        <Table
          key={id}
          caption={`Team ${number}: ${name}${laneOf(id)}`}
          rows={[
            ...(rosters.get(id) ?? []).flatMap(linesOf),
            ...vacanciesOf(sides.find(({ teamId }) => teamId === id)),
          ]}
          onPhone={onPhone}
          columns={columns}
        />
      ))}
      <Table
        caption="Substitutes"
        rows={(rosters.get("") ?? []).flatMap(linesOf)}
        onPhone={onPhone}
        columns={columns}
      />
    </div>
  );
}
