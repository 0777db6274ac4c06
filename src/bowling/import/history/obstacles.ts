// Finds the later writes that stand in the way of undoing an import, and puts each in words.

import { byId, groupBy } from "../../../platform/collections.ts";
import type { AnyRow } from "../../../platform/database/model.ts";
import type { Source, Write } from "../../../platform/database/source.ts";
import { getMany } from "../../../platform/database/source.ts";
import { keysOf } from "../../../platform/http/schemas.ts";
import { nameKey } from "../../../platform/names.ts";
import { amendmentsOf, leagueRow } from "../../store/leagues.ts";
import { referencesTo, rowsWith } from "../../store/references.ts";
import type { SeriesRow } from "../../store/series.ts";
import { slotKey } from "../../store/series.ts";
import type { TeamRow } from "../../store/teams.ts";
import { teamsOf } from "../../store/teams.ts";
import type { Kind } from "./parts.ts";
import type { Step } from "./steps.ts";
import { removedBy, stepsOf } from "./steps.ts";
import { inWords, nameOf } from "./words.ts";

/** A function, so that the sentence is built only for the obstacles that are listed. */
type Obstacle = () => Promise<string>;

const MOST_LISTED = 1000;

/** Facts that the import added or changed, and that have been changed again. */
const touched = (source: Source, steps: Step[]): Obstacle[] =>
  steps.flatMap(({ kind, id, current, isTouched }): Obstacle[] => {
    if (!isTouched || (!current && kind === "Series")) return [];
    if (current) return [async () => `${await inWords(source, kind, current)} has been changed since`];
    return [async () => `${await whatWas(source, kind, id)} is no longer there`];
  });

/** All that is known of a deleted fact is what its id says. */
async function whatWas(source: Source, kind: Kind, id: string): Promise<string> {
  const [first, second] = id.split(".");
  if (kind === "Week") return inWords(source, kind, { id, date: first });
  if (kind === "Member") return inWords(source, kind, { id, bowlerId: second });
  return `${kind === "Adjustment" ? "an" : "a"} ${kind.toLowerCase()} that the import changed`;
}

/** A deleted series that the import had corrected, or had added and that has been typed again. Its history names it. */
async function deletedSeries(source: Source, leagueId: string, steps: Step[]): Promise<Obstacle[]> {
  const gone = byId(stepsOf(steps, "Series").filter(({ current }) => !current));
  if (gone.size === 0) return [];
  const taken = new Set((await source.find("Series", { where: { leagueId } })).map(slotKey));
  const deletions = await source.find("Correction", { where: { seriesId: { in: [...gone.keys()] }, after: null } });
  return deletions.flatMap(({ seriesId, before }): Obstacle[] => {
    const series = { ...(JSON.parse(before) as SeriesRow), leagueId };
    const fate = taken.has(slotKey(series)) ? "entered again" : gone.get(seriesId)?.isTouched && "deleted";
    return fate ? [async () => `${await inWords(source, "Series", series)} has been ${fate} since`] : [];
  });
}

/** The remaining rows that refer to a team or member which the undo removes. */
async function dependants({ before, uncached }: Write, leagueId: string, steps: Step[]): Promise<Obstacle[]> {
  const removed = {
    Team: removedBy(steps, "Team").map(({ id }) => id),
    Bowler: removedBy(steps, "Member").map(({ bowlerId }) => bowlerId),
  };
  const needing =
    (subject: Obstacle, target: keyof typeof removed, id: string): Obstacle =>
    async () =>
      `${await subject()} came later, and needs ${target === "Team" ? "the team " : ""}${await nameOf(before, target, id)} from this import`;
  const obstacles: Obstacle[] = [];
  for (const target of keysOf(removed).filter((each) => removed[each].length > 0))
    for (const reference of referencesTo(target))
      for (const row of await rowsWith(uncached, reference, { id: { in: removed[target] }, leagueId }))
        if (row.source !== "scores")
          obstacles.push(
            needing(() => inWords(uncached, reference.table, row), target, row[reference.column] as string),
          );
  for (const { teamId = "" } of amendmentsOf(await leagueRow(uncached, leagueId)).flatMap(
    ({ rules }) => rules.vacancies ?? [],
  ))
    if (removed.Team.includes(teamId))
      obstacles.push(needing(async () => "a vacancy score in the league's rules", "Team", teamId));
  return obstacles;
}

/** New bowlers whom another season has taken in. */
async function enrolledElsewhere(source: Source, leagueId: string, steps: Step[]): Promise<Obstacle[]> {
  const bowlerId = { in: removedBy(steps, "Bowler").map(({ id }) => id) };
  const members = await source.find("Member", { where: { bowlerId, leagueId: { not: leagueId } } });
  return members.map(
    (member) => async () =>
      `${await nameOf(source, "Bowler", member.bowlerId)} has since joined ${await nameOf(source, "League", member.leagueId)}`,
  );
}

/** Earlier values that point at a team or a bowler that has gone. */
async function orphans(write: Write): Promise<Obstacle[]> {
  const obstacles: Obstacle[] = [];
  for (const target of ["Team", "Bowler"] as const)
    for (const { table, column } of referencesTo(target)) {
      const rows = write
        .changesTo(table)
        .flatMap(({ after }): AnyRow[] => (after && (after as AnyRow)[column] ? [after] : []));
      const known = await getMany(
        write.uncached,
        target,
        rows.map((row) => row[column] as string),
      );
      for (const row of rows.filter((each) => !known.has(each[column] as string)))
        obstacles.push(
          async () => `${await inWords(write, table, row)} had a team or bowler that has been deleted since`,
        );
    }
  return obstacles;
}

/** Teams that now have the name or number that the undo would give back to another team. */
function twins(teams: TeamRow[], steps: Step[]): Obstacle[] {
  const own = byId(stepsOf(steps, "Team"));
  const others = teams.filter(({ id }) => !own.has(id));
  return [...own.values()].flatMap(({ current, restored }): Obstacle[] => {
    if (!current || !restored) return [];
    const twin = others.find(
      ({ name, number }) =>
        (number === restored.number && number !== current.number) ||
        (nameKey(name) === nameKey(restored.name) && name !== current.name),
    );
    return twin
      ? [async () => `the team ${twin.name} has since taken the earlier name or number of ${current.name}`]
      : [];
  });
}

/** Call it once the write has put the facts back. Each obstacle is a sentence without its capital and full stop. */
export async function obstaclesTo(write: Write, leagueId: string, steps: Step[]): Promise<string[]> {
  const obstacles = [
    ...touched(write.before, steps),
    ...(await deletedSeries(write.before, leagueId, steps)),
    ...(await dependants(write, leagueId, steps)),
    ...(await enrolledElsewhere(write.before, leagueId, steps)),
    ...(await orphans(write)),
    ...twins(await teamsOf(write.before, leagueId), steps),
  ];
  const sentences = await Promise.all(obstacles.slice(0, MOST_LISTED).map((obstacle) => obstacle()));
  // A week or a lineup is named once, however many of its rows are in the way.
  return [...groupBy(sentences, (sentence) => sentence.split(", and needs ")[0]).values()].map(([first = ""]) => first);
}
