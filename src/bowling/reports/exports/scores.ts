// A league's series and lineups, one row to a bowler's night, with the headings and marks that an import reads.

import { groupBy } from "../../../platform/collections.ts";
import type { Row } from "../../../platform/database/model.ts";
import { type Columns, type Grid, gridOf } from "../../../platform/sheets/write.ts";
import { scoreSheetOf } from "../../rules/scoring/score-sheet.ts";
import { type GameEntry, gameOf, teamScoreOf } from "../../rules/scoring/series.ts";
import { rulesOn } from "../../rules/season/by-laws.ts";
import { positionsIn, VACANCIES } from "../../rules/season/lineups.ts";
import { teamOn } from "../../rules/season/roster.ts";
import { lineupSquads } from "../../rules/season/schedule.ts";
import type { Lineup } from "../../rules/season/season.ts";
import { lineupId, NO_LINEUP, type Season } from "../../rules/season/season.ts";
import { slotId } from "../../store/lineups.ts";
import { memberId } from "../../store/members.ts";
import { lastDate } from "../../store/season.ts";
import { entriesOf } from "../../store/series.ts";
import { memberNumberColumn, type Subject, teamLabels } from "./grid.ts";

interface ScoreRow
  extends Partial<Pick<Lineup, "forfeit" | "override">>,
    Partial<Pick<Row<"Series">, "bowlerId" | "bowledOn" | "unopposed">> {
  name?: string;
  teamId: string | null;
  contestDate: string;
  squad: number;
  games: GameEntry[];
  /** The position in each game, or 0 for none. */
  positions?: number[];
  /** What stands in each game that was not bowled, if anything. */
  marks?: (string | null)[];
}

/** Gives a team's rows their positions and marks, and returns rows for the rest of its lineup and for its rulings. */
function fillIn(rows: ScoreRow[], lineup: Row<"Lineup">, season: Season, names: Map<string, string>): ScoreRow[] {
  const stated = season.lineups.get(slotId(lineup)) ?? NO_LINEUP;
  const games = positionsIn(stated, rulesOn(season.byLaws, lineup.date));
  const night = { teamId: lineup.teamId, contestDate: lineup.date, squad: lineup.squad, games: [] };
  const added: ScoreRow[] = [];
  for (const bowlerId of new Set([...games.flat(), ...stated.absentees])) {
    const name = names.get(bowlerId ?? "");
    if (!bowlerId || name === undefined) continue;
    const positions = games.map((holders) => holders.indexOf(bowlerId) + 1);
    const marks = positions.map((position) => (position || stated.absentees.includes(bowlerId) ? "abs" : null));
    const own = rows.find((row) => row.bowlerId === bowlerId);
    if (own) Object.assign(own, { positions, marks });
    else added.push({ ...night, bowlerId, name, positions, marks });
  }
  // Whoever is no longer a member leaves a vacancy.
  const vacancies = games.map((holders) =>
    holders.map((holder) => holder && !names.has(holder) && (VACANCIES.has(holder) ? holder : "vacancy")),
  );
  for (const [vacancy, gender] of VACANCIES)
    for (const index of games[0]?.keys() ?? []) {
      const positions = vacancies.map((holders) => (holders[index] === vacancy ? index + 1 : 0));
      const marks = positions.map((position) => (position ? "vac" : null));
      if (positions.some(Boolean))
        added.push({ ...night, name: gender ? `Vacancy (${gender})` : "Vacancy", positions, marks });
    }
  const { forfeit, override } = stated;
  return forfeit || override ? [...added, { ...night, forfeit, override }] : added;
}

async function rowsOf({ source, leagueId, season, choice }: Subject): Promise<ScoreRow[]> {
  const through = lastDate(season, choice);
  const [series, lineups] = await Promise.all([
    source.find("Series", { where: { leagueId } }),
    source.find("Lineup", { where: { leagueId } }),
  ]);
  const seriesBy = groupBy(series, (row) => row.bowlerId);
  const rows = season.members.flatMap(({ bowlerId, name, assignments }) =>
    (seriesBy.get(bowlerId) ?? [])
      .sort((a, b) => a.squad - b.squad)
      .map((row): ScoreRow => {
        const teamId = row.teamId ?? teamOn(assignments, row.contestDate);
        return { ...row, name, teamId, games: entriesOf(row) };
      }),
  );
  const squadOn = lineupSquads(season.weeks);
  const nights = groupBy(rows, (row) =>
    lineupId(row.teamId ?? "", row.contestDate, squadOn(row.contestDate, row.squad)),
  );
  const names = new Map(season.members.map(({ bowlerId, name }) => [bowlerId, name]));
  const added = lineups
    .filter(({ date, squad }) => squadOn(date, squad) === squad)
    .flatMap((lineup) => fillIn(nights.get(slotId(lineup)) ?? [], lineup, season, names));

  const numbers = new Map<string | null, number>(season.teams.map(({ id, number }) => [id, number]));
  const firstPosition = ({ positions }: ScoreRow): number => positions?.find(Boolean) ?? Number.MAX_SAFE_INTEGER;
  return [...rows, ...added]
    .filter(({ contestDate }) => contestDate <= through)
    .sort(
      (a, b) =>
        Number(a.contestDate > b.contestDate) - Number(a.contestDate < b.contestDate) ||
        a.squad - b.squad ||
        (numbers.get(a.teamId) ?? 0) - (numbers.get(b.teamId) ?? 0) ||
        firstPosition(a) - firstPosition(b),
    );
}

function positionCell({ positions = [] }: ScoreRow): string | number | null {
  if (new Set(positions).size > 1) return positions.map((position) => position || "-").join(" ");
  return positions[0] || null;
}

function gameCell({ games, marks }: ScoreRow, index: number): string | number | null {
  const entry = games[index] ?? null;
  if (entry === null) return marks?.[index] ?? null;
  return gameOf(entry)?.score ?? `i${teamScoreOf(entry)}`;
}

/** Uses the frames as they were typed, if they were, since only that text shows fouls and splits. */
function framesCell({ games }: ScoreRow, index: number): string | null {
  const entry = games[index];
  if (typeof entry !== "object" || !entry) return null;
  return "frames" in entry ? entry.frames : scoreSheetOf(gameOf(entry)?.frames ?? []) || null;
}

const RULINGS: Columns<ScoreRow> = {
  "Forfeit reason": ({ forfeit }) => forfeit?.reason,
  "Forfeited games": ({ forfeit }) => forfeit?.games?.join(" "),
  "Override points": ({ override }) => override?.points,
  "Override reason": ({ override }) => override?.reason,
};

export async function scoresGrid(subject: Subject): Promise<Grid> {
  const rows = await rowsOf(subject);
  const labels = teamLabels(subject.season);
  const fewest = Math.max(...subject.season.byLaws.map(({ rules }) => rules.gamesPerNight), 1);
  const length = rows.reduce((most, { games }) => Math.max(most, games.length), fewest);
  const eachGame = (heading: string, cell: typeof gameCell): Columns<ScoreRow> =>
    Object.fromEntries(Array.from({ length }, (_, index) => [`${heading} ${index + 1}`, (row) => cell(row, index)]));
  const hasFrames = rows.some((row) => row.games.some((_, index) => framesCell(row, index)));
  return gridOf(rows, {
    Name: (row) => row.name,
    Team: ({ teamId, bowlerId = "", name }) =>
      teamId === memberId(subject.leagueId, bowlerId) ? name : labels.get(teamId),
    Position: positionCell,
    Date: (row) => row.contestDate,
    ...eachGame("Game", gameCell),
    Squad: (row) => row.squad,
    "Bowled on": (row) => (row.bowledOn === row.contestDate ? null : row.bowledOn),
    Unopposed: (row) => (row.unopposed ? "yes" : null),
    ...(hasFrames && eachGame("Frames", framesCell)),
    ...(rows.some(({ forfeit, override }) => forfeit || override) && RULINGS),
    ...memberNumberColumn(subject),
  });
}
