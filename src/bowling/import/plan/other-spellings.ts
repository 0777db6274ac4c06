// Asks whether a new name is really a known bowler's or team's, mistyped, marked or changed.
import { byId, groupBy } from "../../../platform/collections.ts";
import { bowlersOf } from "../../access.ts";
import { meansNoTeam } from "../../cells.ts";
import { personKey } from "../../names.ts";
import { bowled, type GameEntry } from "../../rules/scoring/series.ts";
import { currentTeam } from "../../rules/season/roster.ts";
import type { BowlerRow } from "../../store/bowlers.ts";
import type { MemberRow } from "../../store/members.ts";
import { entriesOf, scoresIn } from "../../store/series.ts";
import { nameColumn } from "../parse/columns/columns.ts";
import { type BowlerLine, type Line, linesAbout } from "../parse/lines.ts";
import { likeNameFinder } from "../parse/rows/like-names.ts";
import type { Job } from "./job.ts";
import { numberIn, type Teams } from "./teams.ts";

const nameOn = ({ person }: BowlerLine): string => personKey(person.name ?? "");
const nightOn = ({ rowGames }: BowlerLine): string => `${rowGames?.contestDate} ${rowGames?.week}`;

/** Two bowlers may well have one game alike. */
function seriesKey(date: string | undefined, games: GameEntry[] = []): string | undefined {
  const scores = bowled(scoresIn(games));
  return date && scores.length > 1 ? `${date} ${scores}` : undefined;
}

async function askAboutBowlers(job: Job, lines: BowlerLine[], bowlers: BowlerRow[]): Promise<void> {
  const known = new Set(bowlers.map(({ name }) => personKey(name)));
  const named = groupBy(lines, nameOn);
  const newcomers = [...named].filter(
    ([name, own]) => name && !known.has(name) && !own.some(({ person }) => person.memberNumber),
  );
  if (newcomers.length === 0) return;
  const dateOn = ({ rowGames }: BowlerLine): string | undefined =>
    rowGames && (rowGames.contestDate ?? job.contestDate);
  const dates = [...new Set(newcomers.flatMap(([, own]) => own.flatMap((line) => dateOn(line) ?? [])))];
  const series = await job.write.find("Series", { where: { leagueId: job.league.id, contestDate: { in: dates } } });
  const withId = byId(bowlers);
  const whoBowled = new Map(
    series.map((row) => [seriesKey(row.contestDate, entriesOf(row)), withId.get(row.bowlerId)]),
  );
  whoBowled.delete(undefined);
  const namedLike = likeNameFinder(bowlers);

  for (const [key, own] of newcomers) {
    const line = own[0] as BowlerLine;
    const name = line.person.name ?? "";
    const nights = new Set(own.map(nightOn));
    // Someone who has a row of their own for the same night is someone else.
    const isFree = (bowler?: BowlerRow): boolean =>
      !!bowler && !named.get(personKey(bowler.name))?.some((other) => nights.has(nightOn(other)));
    const twin = own.map((each) => whoBowled.get(seriesKey(dateOn(each), each.rowGames?.games))).find(isFree);
    const other = twin ?? namedLike(name).find(isFree);
    if (!other) continue;
    const message = `${name} is new to the league, which has ${other.name}${twin ? " with the same scores" : ""}.`;
    if (job.ask(["likeBowler", key, other.id], line, nameColumn(line.layout), message) === "same")
      for (const { person } of own) person.name = other.name;
  }
}

function askAboutTeams(job: Job, lines: Line[], teams: Teams, teamOf: Map<string, string | null>): void {
  const mentions = lines.flatMap((line): { line: Line; name: string; rename(name: string): void }[] =>
    line.about === "pairing"
      ? line.sides.map((side) => ({ line, name: side.name, rename: (name) => Object.assign(side, { name }) }))
      : line.team
        ? [{ line, name: line.team, rename: (team) => Object.assign(line, { team }) }]
        : [],
  );
  const named = groupBy(mentions, ({ name }) => name);
  const inFile = new Set([...named.keys()].map((name) => teams.called(name)[0]?.id));
  const all = Array.from(teams.names(), ([id, name]) => ({ id, name }));
  const namedLike = likeNameFinder(all);

  for (const [name, own] of named) {
    const ownLines = own.map(({ line }) => line);
    const hasNumber =
      numberIn(name) !== undefined || ownLines.some((line) => "listing" in line && line.listing?.teamNumber);
    if (hasNumber || meansNoTeam(name) || teams.called(name).length > 0) continue;
    const bowlers = [...new Set(linesAbout(ownLines, "bowler").map(nameOn))];
    const [theirTeam] =
      [...groupBy(bowlers, (bowler) => teamOf.get(bowler))].find(
        ([, on]) => on.length > Math.max(1, bowlers.length / 2),
      ) ?? [];
    const other = all.find(({ id }) => id === theirTeam && !inFile.has(id)) ?? namedLike(name)[0];
    if (!other) continue;
    const message = `${name} is new to the league, which has ${other.name}${other.id === theirTeam ? " with the same bowlers" : ""}.`;
    // While the question is open they count as the same, or each bowler's move would be a question too.
    if (job.ask(["likeTeam", name, other.id], ownLines[0] as Line, "team", message) !== "separate")
      for (const { rename } of own) rename(other.name);
  }
}

/** Where the answer is that they are the same, the lines get the league's spelling. */
export async function askAboutSpellings(job: Job, lines: Line[], teams: Teams, members: MemberRow[]): Promise<void> {
  const bowlers = await bowlersOf(job.write, [job.league.id]);
  if (bowlers.length > 0) await askAboutBowlers(job, linesAbout(lines, "bowler"), bowlers);
  if (teams.areSingles) return;
  const teamIds = new Map(members.map(({ bowlerId, assignments }) => [bowlerId, currentTeam(assignments)]));
  askAboutTeams(job, lines, teams, new Map(bowlers.map(({ id, name }) => [personKey(name), teamIds.get(id) ?? null])));
}
