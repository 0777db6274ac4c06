// Turns a file's positions and absentees into the teams' lineups.
import { groupBy } from "../../platform/collections.ts";
import { leagueRow } from "../access.ts";
import { byLawsIn } from "../leagues/leagues.rows.ts";
import { type Slot, saveLineup } from "../matches/lineups.ts";
import { type LeagueRules, MAX_TEAM_SIZE, rulesOn } from "../rules/season/by-laws.ts";
import { VACANCIES } from "../rules/season/lineups.ts";
import type { Week } from "../rules/season/schedule.ts";
import { type Lineup, lineupId, NO_LINEUP } from "../rules/season/season.ts";
import { statedIn } from "../season/load.ts";
import { newTally, type Tally } from "./imports.schemas.ts";
import type { Job } from "./job.ts";
import type { Outing } from "./read/outing.ts";
import { faultAt, type Place } from "./read/row.ts";

/** A row of scores, as a share of one team's night. */
export interface Appearance {
  line: Place;
  outing: Outing;
  contestDate: string;
  /** The index of its first game. */
  start: number;
  /** A bowler's id, or one of `VACANCIES`. */
  holder: string;
  teamId: string | null;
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

function claimIn({ line, outing, start, holder }: Appearance, game: number): Claim[] {
  const index = game - start;
  if (line.layout.shape === "game" && index !== 0) return [];
  const { positions, games, standIns } = outing;
  const position = positions && (positions.length === 1 ? positions[0] : (positions[game] ?? null));
  if (VACANCIES.has(holder)) return [{ line, bowlerId: null, holder, position, strength: STRENGTH.marked }];
  const unbowled = standIns[index] ? STRENGTH.marked : STRENGTH.blank;
  const strength = (games[index] ?? null) === null ? unbowled : STRENGTH.bowled;
  return [{ line, bowlerId: holder, holder: standIns[index] === "vacancy" ? "vacancy" : holder, position, strength }];
}

/** Every position in every game, where a lineup may leave out what repeats or is open. */
export const positionsIn = ({ positions }: Lineup, { gamesPerNight, teamSize }: LeagueRules): (string | null)[][] =>
  Array.from({ length: gamesPerNight }, (_, game) =>
    Array.from({ length: teamSize }, (_, position) => (positions[game] ?? positions.at(-1))?.[position] ?? null),
  );

/** One game's positions. Those that the file says nothing of stay as they are stored. */
function holdersFor(claims: Claim[], stored: (string | null)[], clashes: Map<Place, Place>): (string | null)[] {
  const placed = new Set(claims.filter(({ position }) => position !== undefined).map(({ bowlerId }) => bowlerId));
  const holders = stored.map((holder) => (placed.has(holder) ? null : holder));
  const someoneFillsIn = claims.some(({ position, strength }) => !position && strength === STRENGTH.bowled);
  for (const [position, rivals] of groupBy(claims, (claim) => claim.position)) {
    const [first, ...rest] = rivals.sort((a, b) => b.strength - a.strength);
    if (!position || !first || position > holders.length) continue;
    if (first.strength === STRENGTH.blank && someoneFillsIn) continue;
    const rival = rest.find(({ holder, strength }) => holder !== first.holder && strength === first.strength);
    if (rival && first.strength > STRENGTH.blank) clashes.set(rival.line, first.line);
    if (!first.bowlerId || !holders.includes(first.bowlerId)) holders[position - 1] = first.holder;
  }
  return holders;
}

/** Those that the file names take the place of those stored, unless it only tells the same story. */
function absenteesFor(claims: Claim[], stored: string[]): string[] {
  const isNamed = ({ bowlerId, holder, position, strength }: Claim): boolean =>
    bowlerId === holder && !position && strength === STRENGTH.marked;
  const named = [...new Set(claims.filter(isNamed).map(({ holder }) => holder))].slice(0, MAX_TEAM_SIZE);
  const listed = new Set(claims.map(({ bowlerId }) => bowlerId));
  const isSame = named.every((id) => stored.includes(id)) && stored.every((id) => listed.has(id));
  return named.length === 0 || isSame ? stored : named;
}

function lineupFor(job: Job, rows: Appearance[], stored: Lineup, rules: LeagueRules): Lineup {
  const before = positionsIn(stored, rules);
  const claims = before.map((_, game) => rows.flatMap((row) => claimIn(row, game)));
  const clashes = new Map<Place, Place>();
  const positions = before.map((holders, game) => holdersFor(claims[game] ?? [], holders, clashes));
  for (const [line, first] of clashes)
    job.faults.push(faultAt(line, "position", `row ${first.row} has this position in the same game for this team.`));
  for (const { line, outing } of rows)
    if (outing.positions?.some((position) => (position ?? 0) > rules.teamSize))
      job.warnings.push(faultAt(line, "position", `this was passed over: a team has ${rules.teamSize} positions.`));

  const absentees = absenteesFor(claims.flat(), stored.absentees);
  if (String(positions) === String(before)) return absentees === stored.absentees ? stored : { ...stored, absentees };
  while (positions.length > 1 && String(positions.at(-1)) === String(positions.at(-2))) positions.pop();
  return { ...stored, positions, absentees };
}

/** A night with one match has one lineup, whichever squad its series are in. */
export function lineupSquads(weeks: Week[]): (date: string, squad: number) => number {
  const nights = groupBy(weeks, ({ date }) => date);
  return (date, squad) => (nights.get(date)?.length === 1 ? 1 : squad);
}

export async function importLineups(job: Job, weeks: Week[], appearances: Appearance[]): Promise<Tally> {
  const { write } = job;
  const leagueId = job.league.id;
  const tally = newTally();
  const statesLineup = ({ outing }: Appearance): unknown => outing.positions || outing.standIns.includes("absentee");
  if (!appearances.some(statesLineup)) return tally;
  const byLaws = byLawsIn(await leagueRow(write, leagueId));
  const lineups = new Map((await write.find("Lineup", { where: { leagueId } })).map((row) => [row.id, statedIn(row)]));
  const squadOn = lineupSquads(weeks);
  const slotOf = ({ teamId, contestDate: date, outing }: Appearance): Slot => ({
    leagueId,
    teamId: teamId ?? "",
    date,
    squad: squadOn(date, outing.squad),
  });
  const idOf = ({ teamId, date, squad }: Slot): string => lineupId(teamId, date, squad);

  const saving: Promise<void>[] = [];
  for (const [id, rows] of groupBy(appearances, (row) => idOf(slotOf(row)))) {
    if (!rows[0]?.teamId || !rows.some(statesLineup)) continue;
    const slot = slotOf(rows[0]);
    const stored = lineups.get(id);
    const lineup = lineupFor(job, rows, stored ?? NO_LINEUP, rulesOn(byLaws, slot.date));
    if (lineup === NO_LINEUP) continue;
    if (lineup === stored) tally.unchanged++;
    else {
      tally[stored ? "updated" : "created"]++;
      saving.push(saveLineup(write, slot, lineup));
    }
  }
  await Promise.all(saving);
  return tally;
}
