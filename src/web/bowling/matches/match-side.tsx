// One team's half of a match's page: its games, where each figure came from, and its points.

import type { VNode } from "preact";
import { sum } from "../../../bowling/rules/scoring/frames.ts";
import { bowled } from "../../../bowling/rules/scoring/series.ts";
import type { LeagueRules } from "../../../bowling/rules/season/by-laws.ts";
import { methodOf } from "../../../bowling/rules/season/handicaps.ts";
import { POINTS_SYSTEMS } from "../../../bowling/rules/season/points.ts";
import { groupBy } from "../../ui/grouping.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { type Columns, Table } from "../../ui/table.tsx";
import { capitalised, counted } from "../../ui/words.ts";
import { markedPlace } from "../marks.tsx";

type Side = Schemas["ExplainedSide"];
type Place = Schemas["ExplainedPlace"];

/** A bowler's, a vacancy's, or one of the team's sums. */
interface Line {
  name: string;
  note?: string;
  position?: number | "";
  average?: number | "";
  handicap?: number | "";
  games: (string | number | undefined)[];
  total: number | null;
}

const isPresent = ({ kind }: Place): boolean => kind === "bowled" || kind === "substitute";

/** Whether some game has been decided. */
export const hasBegun = ({ pending }: Side): boolean => pending.includes(false);

/** Each holder's places, game by game. Only in match play does a change of position need a line of its own. */
function holdersOf({ lineups }: Side, { matchPlay }: LeagueRules) {
  const held = lineups.flatMap((places, game) =>
    places.map((place, position) => {
      const nthVacancy = places.slice(0, position).filter(({ bowlerId }) => !bowlerId).length;
      return { place, game, position, holder: `${place.bowlerId ?? nthVacancy} ${matchPlay ? position : ""}` };
    }),
  );
  type Held = (typeof held)[number];
  const holders = [...groupBy(held, ({ holder }) => holder).values()] as [Held, ...Held[]][];
  return holders.sort(([a], [b]) => a.position - b.position);
}

function noteOn(places: Place[], counts: boolean): string | undefined {
  if (places.some(({ kind }) => kind === "substitute")) return "substitute";
  return counts && places.every(({ kind }) => kind === "absent") ? "absent" : undefined;
}

/** While a game is pending, those who have not bowled may still come, so nothing stands in for them. */
function linesOf(side: Side, rules: LeagueRules, counts: boolean): Line[] {
  return holdersOf(side, rules).map((held) => {
    const [{ place, position }] = held;
    const scored = held.filter(
      (each) => isPresent(each.place) || (!side.pending[each.game] && side.games[each.game] !== 0),
    );
    const games = side.lineups.map((_, game) => {
      const own = scored.find((each) => each.game === game);
      return own && markedPlace(own.place, game, side);
    });
    return {
      name: place.name ?? "Vacancy",
      note: noteOn(
        held.map((each) => each.place),
        counts,
      ),
      position: position + 1,
      average: place.average,
      handicap: place.handicap,
      games,
      total: scored.length > 0 ? sum(scored.map((each) => each.place.score)) : null,
    };
  });
}

function sumsOf({ games, handicaps, pending }: Side, { handicap }: LeagueRules): Line[] {
  const line = (name: string, pins: number[]): Line => ({
    name,
    position: "",
    average: "",
    handicap: "",
    games: pins.map((each, game) =>
      pending[game] ? (name === "Team" ? "pending" : "") : games[game] === 0 ? undefined : each,
    ),
    total: sum(pins.filter((_, game) => !pending[game])),
  });
  const scratch = games.map((pins, game) => pins - (handicaps[game] ?? 0));
  return [...(handicap ? [line("Scratch", scratch), line("Handicap", handicaps)] : []), line("Team", games)];
}

export function SideGames({ side, rules, counts }: { side: Side; rules: LeagueRules; counts: boolean }): VNode {
  const sums = counts || hasBegun(side) ? sumsOf(side, rules) : [];
  const columns: Columns<Line> = {
    ...(rules.matchPlay && { "#Pos": ({ position }: Line) => position }),
    Bowler: ({ name, note }) => (note ? `${name} (${note})` : name),
    "#Avg": ({ average }) => average,
    ...(rules.handicap && !methodOf(rules.handicap).isShared && { "#Hdcp": ({ handicap }: Line) => handicap }),
    ...Object.fromEntries(side.lineups.map((_, game) => [`#G${game + 1}`, ({ games }: Line) => games[game]])),
    "#Total": ({ total }) => total,
  };
  return (
    <Table
      caption={counts ? "Games" : hasBegun(side) ? "Games so far" : "Lineup so far"}
      rows={[...linesOf(side, rules, counts), ...sums]}
      columns={columns}
      highlight={(line) => line === sums.at(-1)}
    />
  );
}

/** The team's bowlers who hold no place in any game. */
export function SideBench({ side: { bowlers, lineups, leftOut } }: { side: Side }): VNode | false {
  const placed = [...lineups.flat().map(({ bowlerId }) => bowlerId), ...leftOut];
  const bench = bowlers
    .filter(({ bowlerId }) => !placed.includes(bowlerId))
    .map(({ name, scores }) => `${name} (${bowled(scores).join(" · ") || "did not bowl"})`);
  return bench.length > 0 && <p class="hint">Not in the lineup: {bench.join(", ")}.</p>;
}

/** What was said of each game, once for all the games that it was said of. */
export function SideRemarks({ side: { remarks } }: { side: Side }): VNode {
  const said = groupBy([...remarks.keys()], (game) => remarks[game] ?? "");
  said.delete("");
  return (
    <>
      {[...said].map(([remark, games]) => (
        <p key={remark} class={remark.startsWith("Forfeit") ? "notice warn" : "hint"}>
          {games.length < remarks.length && `Game ${games.map((game) => game + 1).join(", ")}. `}
          {remark}
        </p>
      ))}
    </>
  );
}

/** An absentee's reason repeats their average's, so the longest of a bowler's says it all. */
export function SideReasons({ side, counts }: { side: Side; counts: boolean }): VNode {
  const places = side.lineups.flat().filter((place) => counts || place.kind !== "absent");
  const reasons = new Map(
    places
      .toSorted((a, b) => a.reason.length - b.reason.length)
      .map(({ bowlerId, reason }) => [bowlerId ?? reason, reason]),
  );
  const names = new Map(places.map(({ bowlerId, reason, name }) => [bowlerId ?? reason, name ?? "Vacancy"]));
  return (
    <ul class="reasons" aria-label="Where the figures came from">
      {[...names].map(([holder, name]) => (
        <li key={holder}>
          <b>{name}.</b> {reasons.get(holder)}
        </li>
      ))}
    </ul>
  );
}

function stakeOf({ system, game, position }: Schemas["PointLine"], { lineups }: Side): string {
  const portion = POINTS_SYSTEMS[system].stake ?? (game ? `game ${game}` : "total");
  if (!position) return capitalised(portion);
  const holders = (game ? lineups.slice(game - 1, game) : lineups).map(
    (places) => places[position - 1]?.name ?? "Vacancy",
  );
  return `${[...new Set(holders)].join(" and ")}, ${portion}`;
}

export const SidePoints = ({ side }: { side: Side }): VNode => (
  <Table
    caption={side.override ? "Points before the override" : side.pending.includes(true) ? "Points so far" : "Points"}
    rows={side.pointLines}
    columns={{
      For: (line) => stakeOf(line, side),
      "#Won": ({ won }) => won,
      Why: ({ reason, unearned }) =>
        capitalised(reason) + (unearned > 0 ? `. ${counted(unearned, "point")} unearned` : ""),
    }}
  />
);
