// Who held each position of a team, and who was absent, by what a file's rows say.
import { groupBy } from "../../../platform/collections.ts";
import { MAX_TEAM_SIZE } from "../../rules/season/by-laws.ts";
import { VACANCIES } from "../../rules/season/lineups.ts";
import type { Place } from "../parse/findings.ts";
import type { RowGames } from "../parse/values/row-games.ts";
import type { Ruling } from "../parse/values/ruling.ts";

/** A row of scores, as a share of one team's night. */
export interface Appearance {
  line: Place;
  rowGames: RowGames;
  contestDate: string;
  /** The index of its first game. */
  start: number;
  /** A bowler's id, or one of `VACANCIES`. */
  holder?: string;
  teamId: string | null;
  ruling?: Ruling;
}

/** Of two rows for one position, the stronger holds it. */
const STRENGTH = { blank: 0, marked: 1, bowled: 2 };

interface Claim {
  line: Place;
  bowlerId: string | null;
  holder: string;
  /** Null for none, and undefined where the row does not say. */
  position: number | null | undefined;
  strength: number;
}

export function claimIn({ line, rowGames, start, holder }: Appearance, game: number): Claim[] {
  const index = game - start;
  if (!holder || (line.layout.shape === "game" && index !== 0)) return [];
  const { positions, games, standIns } = rowGames;
  const position = positions && (positions.length === 1 ? positions[0] : (positions[game] ?? null));
  if (VACANCIES.has(holder)) return [{ line, bowlerId: null, holder, position, strength: STRENGTH.marked }];
  const unbowled = standIns[index] ? STRENGTH.marked : STRENGTH.blank;
  const strength = (games[index] ?? null) === null ? unbowled : STRENGTH.bowled;
  return [{ line, bowlerId: holder, holder: standIns[index] === "vacancy" ? "vacancy" : holder, position, strength }];
}

/** One game's positions. Those that the file says nothing of stay as they are stored. */
export function holdersFor(claims: Claim[], stored: (string | null)[], clashes: Map<Place, Place>): (string | null)[] {
  const placed = new Set(claims.filter(({ position }) => position !== undefined).map(({ bowlerId }) => bowlerId));
  const holders = stored.map((holder) => (placed.has(holder) ? null : holder));
  const someoneFillsIn = claims.some(({ position, strength }) => !position && strength === STRENGTH.bowled);
  for (const [position, rivals] of groupBy(claims, (claim) => claim.position)) {
    const [first, ...rest] = rivals.sort((a, b) => b.strength - a.strength);
    if (!position || !first || position > holders.length) continue;
    const isNewAbsentee =
      first.strength === STRENGTH.marked && first.holder === first.bowlerId && stored[position - 1] !== first.holder;
    if ((first.strength === STRENGTH.blank || isNewAbsentee) && someoneFillsIn) continue;
    const rival = rest.find(({ holder, strength }) => holder !== first.holder && strength === first.strength);
    if (rival && first.strength > STRENGTH.blank) clashes.set(rival.line, first.line);
    if (!first.bowlerId || !holders.includes(first.bowlerId)) holders[position - 1] = first.holder;
  }
  return holders;
}

/** The file's absentees replace the stored ones, unless both come to the same thing. */
export function absenteesFor(claims: Claim[], stored: string[]): string[] {
  const isNamed = ({ bowlerId, holder, position, strength }: Claim): boolean =>
    bowlerId === holder && !position && strength === STRENGTH.marked;
  const named = [...new Set(claims.filter(isNamed).map(({ holder }) => holder))].slice(0, MAX_TEAM_SIZE);
  const listed = new Set(claims.map(({ bowlerId }) => bowlerId));
  const isSame = named.every((id) => stored.includes(id)) && stored.every((id) => listed.has(id));
  return named.length === 0 || isSame ? stored : named;
}
