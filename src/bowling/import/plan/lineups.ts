// Turns a file's positions, absentees and rulings into the teams' lineups.

import { groupBy } from "../../../platform/collections.ts";
import { cleanCell } from "../../../platform/sheets/sheet.ts";
import { bowlersOf } from "../../access.ts";
import { type LeagueRules, rulesOn } from "../../rules/season/by-laws.ts";
import { positionsIn } from "../../rules/season/lineups.ts";
import type { Week } from "../../rules/season/schedule.ts";
import { lineupSquads } from "../../rules/season/schedule.ts";
import { type Lineup, NO_LINEUP } from "../../rules/season/season.ts";
import { byLawsIn, leagueRow } from "../../store/leagues.ts";
import type { Slot, StatedLineup } from "../../store/lineups.ts";
import { lineupsIn, saveLineups, slotId } from "../../store/lineups.ts";
import { teamsOf } from "../../store/teams.ts";
import { newTally, type Tally } from "../import.schemas.ts";
import type { Place } from "../parse/findings.ts";
import type { Ruling } from "../parse/values/ruling.ts";
import { mayReplace } from "./corrections.ts";
import type { Job } from "./job.ts";
import { type Appearance, absenteesFor, claimIn, holdersFor } from "./positions.ts";

/** Of teams and bowlers, by id. */
type Names = Map<string, string>;

const RULINGS = ["forfeit", "override"] as const;

const textOf = (ruled: Ruling[keyof Ruling]): string =>
  cleanCell(JSON.stringify(ruled && { ...ruled, reason: ruled.reason.trim() }, ["reason", "games", "points"]));

/** Returns only the rulings that differ from what is stored. */
function rulingsFor(job: Job, rows: Appearance[], stored: Lineup, { gamesPerNight }: LeagueRules): Ruling {
  const rulings: Ruling = {};
  for (const kind of RULINGS) {
    const [first, second] = rows.filter(({ ruling }) => ruling?.[kind]);
    if (second) job.refuse(second.line, "team", `row ${first?.line.row} has this match's ${kind} already.`);
    const ruled = first?.ruling?.[kind];
    if (!ruled || textOf(ruled) === textOf(stored[kind])) continue;
    if ("games" in ruled && ruled.games?.some((game) => game > gamesPerNight))
      job.refuse(first.line, "forfeitedGames", `a night has ${gamesPerNight} games.`);
    Object.assign(rulings, { [kind]: ruled });
  }
  return rulings;
}

function inWords({ positions, forfeit, override }: Lineup, names: Names): string {
  const orders = positions.map((holders) =>
    holders.map((holder) => (holder ? (names.get(holder) ?? "a vacancy") : "anyone")).join(" / "),
  );
  const rulings = [
    forfeit && `a forfeit (${forfeit.reason})`,
    override && `${override.points} points (${override.reason})`,
  ];
  return [orders.join(", then "), ...rulings].filter(Boolean).join(" and ");
}

function lineupFor(job: Job, rows: Appearance[], stored: Lineup, rules: LeagueRules, names: Names): Lineup {
  const before = positionsIn(stored, rules);
  const claims = before.map((_, game) => rows.flatMap((row) => claimIn(row, game)));
  const clashes = new Map<Place, Place>();
  const positions = before.map((holders, game) => holdersFor(claims[game] ?? [], holders, clashes));
  for (const [line, first] of clashes)
    job.refuse(line, "position", `row ${first.row} has this position in the same game for this team.`);
  for (const { line, rowGames } of rows)
    if (rowGames.positions?.some((position) => (position ?? 0) > rules.teamSize))
      job.ask(
        ["sparePositions"],
        line,
        "position",
        `a team has only ${rules.teamSize} positions. If it has more, change the team size in Settings.`,
      );

  const arePlacedAsBefore = String(positions) === String(before);
  while (positions.length > 1 && String(positions.at(-1)) === String(positions.at(-2))) positions.pop();
  const lineup = {
    ...stored,
    ...rulingsFor(job, rows, stored, rules),
    positions: arePlacedAsBefore ? stored.positions : positions,
    absentees: absenteesFor(claims.flat(), stored.absentees),
  };
  if (JSON.stringify(lineup) === JSON.stringify(stored)) return stored;
  const replacesHolder = before.some((holders, game) =>
    holders.some((holder, index) => holder && holder !== (positions[game] ?? positions.at(-1))?.[index]),
  );
  const replacesRuling = RULINGS.some((kind) => stored[kind] && stored[kind] !== lineup[kind]);
  const [{ line, contestDate, teamId }] = rows as [Appearance];
  const values = [stored, lineup].map((each) => inWords(each, names));
  const what = `the lineup of ${names.get(teamId ?? "")} on ${contestDate}`;
  return !(replacesHolder || replacesRuling) || mayReplace(job, line, undefined, what, values) ? lineup : stored;
}

export async function importLineups(job: Job, weeks: Week[], appearances: Appearance[]): Promise<Tally> {
  const { write } = job;
  const leagueId = job.league.id;
  const tally = newTally();
  const statesLineup = ({ rowGames, ruling }: Appearance): unknown =>
    ruling || rowGames.positions || rowGames.standIns.includes("absentee");
  if (!appearances.some(statesLineup)) return tally;
  const byLaws = byLawsIn(await leagueRow(write, leagueId));
  const lineups = await lineupsIn(write, leagueId);
  const named = [...(await teamsOf(write, leagueId)), ...(await bowlersOf(write, [leagueId]))];
  const names = new Map(named.map(({ id, name }) => [id, name]));
  const squadOn = lineupSquads(weeks);
  const slotOf = ({ teamId, contestDate: date, rowGames }: Appearance): Slot => ({
    teamId: teamId ?? "",
    date,
    squad: squadOn(date, rowGames.squad),
  });

  const changed: StatedLineup[] = [];
  for (const [id, rows] of groupBy(appearances, (row) => slotId(slotOf(row)))) {
    if (!rows[0]?.teamId || !rows.some(statesLineup)) continue;
    const slot = slotOf(rows[0]);
    const stored = lineups.get(id)?.stated;
    const lineup = lineupFor(job, rows, stored ?? NO_LINEUP, rulesOn(byLaws, slot.date), names);
    if (lineup === NO_LINEUP) continue;
    if (lineup === stored) tally.unchanged++;
    else {
      tally[stored ? "updated" : "created"]++;
      changed.push({ ...slot, stated: lineup });
    }
  }
  await saveLineups(write, leagueId, changed);
  return tally;
}
