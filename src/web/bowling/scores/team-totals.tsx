// A team's sums under its rows of the score grid, to check against the recap's. They count what is saved.
import type { VNode } from "preact";
import { sum } from "../../../bowling/rules/scoring/frames.ts";
import type { Schemas } from "../../ui/server/api.ts";
import { type LeagueData, rulesAt } from "../league.ts";
import { markedPlace } from "../marks.tsx";
import { type Block, type NightScores, sideIn } from "./night-layout.ts";

type Side = Schemas["ExplainedSide"];

/** For each game its pins, or none yet, and what is shown where that is more than the figure. */
type Sum = { name: string; pins: (number | undefined)[]; texts: (string | undefined)[]; isStandIn?: true };

/** Each absentee and vacancy that the match counts, whether the secretary marked them or the rules did. */
function standInsOf(side: Side, isCounted: (game: number) => boolean): Sum[] {
  const sums = new Map<string, Sum>();
  side.lineups.forEach((places, game) => {
    const standIns = isCounted(game) ? places.filter(({ kind }) => kind === "absent" || kind === "vacancy") : [];
    standIns.forEach((place, index) => {
      const key = place.bowlerId ?? String(standIns.slice(0, index).filter(({ bowlerId }) => !bowlerId).length);
      const own: Sum = sums.get(key) ?? {
        isStandIn: true,
        name: place.name ? `${place.name}, absent` : "Vacancy",
        pins: [],
        texts: [],
      };
      own.pins[game] = place.score;
      own.texts[game] = markedPlace(place, game, side);
      sums.set(key, own);
    });
  });
  return [...sums.values()];
}

function sumsOfMatch(side: Side, hasHandicap: boolean, isSingles: boolean): Sum[] {
  const isCounted = (game: number): boolean => side.games[game] !== 0;
  const line = (name: string, pins: number[]): Sum => ({
    name,
    pins: pins.map((each, game) => (isCounted(game) ? each : undefined)),
    texts: side.forfeited.map((isForfeit) => (isForfeit ? "forfeit" : undefined)),
  });
  const scratch = side.games.map((pins, game) => pins - (side.handicaps[game] ?? 0));
  return [
    ...standInsOf(side, isCounted),
    ...(isSingles ? [] : [line("Scratch", scratch)]),
    ...(hasHandicap ? [line("Handicap", side.handicaps), line("With handicap", side.games)] : []),
  ];
}

/** Without a match there is no lineup, so there are only the pins that were bowled. */
function sumOfSeries({ lines }: Block, { series }: NightScores, games: number): Sum {
  const own = series.filter((each) =>
    lines.some(({ member, squad }) => member.bowlerId === each.bowlerId && squad === each.squad),
  );
  const pins = Array.from({ length: games }, (_, game) => {
    const scores = own.flatMap((each) => {
      const entry = each.games[game];
      return each.scores[game] ?? (typeof entry === "object" ? entry?.teamOnly : undefined) ?? [];
    });
    return scores.length > 0 ? sum(scores) : undefined;
  });
  return { name: "Scratch", pins, texts: [] };
}

export function TeamTotals({
  data,
  night,
  block,
  games,
}: {
  data: LeagueData;
  night: NightScores;
  block: Block;
  games: number;
}): VNode[] {
  const { handicap, teamSize } = rulesAt(data, night.date);
  const side = sideIn(night, block.match?.week, block.teamId);
  const sums = side
    ? sumsOfMatch(side, handicap !== null, teamSize === 1)
    : block.lines.length > 1
      ? [sumOfSeries(block, night, games)]
      : [];
  const lines = sums.map(({ name, pins, texts, isStandIn }, index) => (
    <tr key={index} class={isStandIn ? "sum stand-in" : "sum"}>
      <th scope="row">{name}</th>
      {Array.from({ length: games }, (_, game) => (
        <td key={game}>{texts[game] ?? pins[game] ?? "–"}</td>
      ))}
      <td class="number">{pins.some((each) => each !== undefined) && sum(pins.flatMap((each) => each ?? []))}</td>
      <td />
    </tr>
  ));
  if (!side || side.total === 0) return lines;
  const match = night.matches.find(({ teams }) => teams.includes(side));
  return [
    ...lines,
    <tr key="points" class="sum points">
      <th scope="row">{match?.hasTakenPlace ? "Points won" : "Points so far"}</th>
      <td colSpan={games} />
      <td class="number">{side.points}</td>
      <td />
    </tr>,
  ];
}
