// Where each match of a knockout goes. A match sits between the two that lead to it, and a bye takes no room.

import { SIDES } from "../../../battleminton/rules/battle.ts";
import { groupBy } from "../../ui/grouping.ts";
import type { Schemas } from "../../ui/server/api.ts";

type Match = Schemas["Match"];

export interface Placed {
  match: Match;
  /** Both from 0. A row is as high as one match. */
  column: number;
  row: number;
  /** The matches whose winners play in this one. */
  earlier: Placed[];
}

export interface Layout {
  placed: Placed[];
  /** The first match of each column. */
  columns: Match[];
  rows: number;
}

/** `matches` are one bracket's, in the order of the draw. */
export function layOutBracket(matches: Match[]): Layout {
  const roundOf = ({ section, round }: Match): string => `${section} ${round}`;
  const columns = [...groupBy(matches, roundOf).values()].flatMap(([first]) => first ?? []);
  const byNumber = new Map(matches.map((match) => [match.number, match]));
  const earlierOf = (match: Match): Match[] =>
    SIDES.flatMap((side) => {
      const origin = match.origins?.[side];
      return (origin?.as === "winner" && byNumber.get(origin.match)) || [];
    });
  const placed: Placed[] = [];
  let rows = 0;
  function place(match: Match): Placed {
    const earlier = earlierOf(match).map(place);
    const row = earlier.length > 0 ? earlier.reduce((sum, each) => sum + each.row, 0) / earlier.length : rows++;
    const own = { match, row, earlier, column: columns.findIndex((first) => roundOf(first) === roundOf(match)) };
    placed.push(own);
    return own;
  }
  const leadOn = new Set(matches.flatMap(earlierOf));
  for (const match of matches) if (!leadOn.has(match)) place(match);
  return { placed: placed.sort((a, b) => a.match.number - b.match.number), columns, rows };
}
