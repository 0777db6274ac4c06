// A file that was made before a correction must not undo it unasked.
import { groupBy } from "../../../platform/collections.ts";
import { type GameEntry, gameOf, teamScoreOf } from "../../rules/scoring/series.ts";
import { entriesOf, type factsOf, gameColumns, type SeriesRow } from "../../store/series.ts";
import type { Column, Place } from "../parse/findings.ts";
import type { Job } from "./job.ts";

type Facts = ReturnType<typeof factsOf>;

const DETAILS = {
  teamId: "the team",
  bowledOn: "the day it was bowled",
  unopposed: "whether it was unopposed",
} as const;

const slotOf = ({ bowlerId, contestDate, squad }: Omit<Facts, "games">): string =>
  `${bowlerId} ${contestDate} ${squad}`;
/** As a sheet has it, where i150 counts only for the team. Null for a game that was not bowled. */
const markOf = (game: GameEntry = null): string | null =>
  teamScoreOf(game) === null ? null : `${gameOf(game) ? "" : "i"}${teamScoreOf(game)}`;
const scoresOf = (games: GameEntry[]): string => games.map((game) => markOf(game) ?? "–").join(", ");

/** Whether the file's value is to take the place of the league's. `what` names the value, and tells it from all others. */
export function mayReplace({ ask }: Job, place: Place, column: Column, what: string, [old, given]: unknown[]): boolean {
  const question = column === "enteringAverage" ? "enteringAverages" : "corrections";
  const message = `the league has ${old} for ${what}, and the file has ${given}.`;
  return ask([question, what, old, given], place, column, message) === "replace";
}

/** A game counts as corrected if it differs from its first value. Filling in a missing game is not a correction. */
function undoesCorrection(now: string | null, given: string | null, earlier: (string | null)[]): boolean {
  const first = given === null ? earlier[0] : earlier.find((mark) => mark !== null);
  return now !== given && first !== undefined && first !== now;
}

export class SeriesHistory {
  private constructor(
    private readonly job: Job,
    private readonly teamName: (teamId: string | null) => string,
    /** By a series' id, what it was before each correction, oldest first. */
    private readonly versions: Map<string, Facts[]>,
    /** The nights that a series was deleted or moved from. */
    private readonly vacated: Set<string>,
  ) {}

  static async load(job: Job, teamNames: Map<string, string>): Promise<SeriesHistory> {
    const rows = await job.write.find("Correction", { where: { leagueId: job.league.id }, orderBy: { id: "asc" } });
    const [versions, vacated] = [new Map<string, Facts[]>(), new Set<string>()];
    for (const [id, own] of groupBy(rows, ({ seriesId }) => seriesId)) {
      const earlier: Facts[] = [];
      for (const { before, after, isUndo } of own) {
        const facts = JSON.parse(before) as Facts;
        if (isUndo) earlier.pop();
        else earlier.push(facts);
        if (!isUndo && (!after || slotOf(JSON.parse(after) as Facts) !== slotOf(facts))) vacated.add(slotOf(facts));
      }
      versions.set(id, earlier);
    }
    return new SeriesHistory(job, (id) => teamNames.get(id ?? "") ?? "the bowler's own", versions, vacated);
  }

  /**
   * Returns the file's series without the changes that would undo a kept correction. Undefined if the series is to stay
   * deleted.
   */
  guard(line: Place, name: string, row: SeriesRow, stored: SeriesRow | undefined): SeriesRow | undefined {
    const what = `${name}'s series of ${row.contestDate}`;
    const given = entriesOf(row);
    if (!stored) {
      const isBack = this.vacated.has(slotOf(row));
      return !isBack ||
        mayReplace(this.job, line, undefined, `${what} since it was deleted or moved`, ["no scores", scoresOf(given)])
        ? row
        : undefined;
    }
    const versions = this.versions.get(stored.id) ?? [];
    if (versions.length === 0) return row;
    const games = entriesOf(stored);
    const undoes = Array.from({ length: Math.max(games.length, given.length) }, (_, index) =>
      undoesCorrection(
        markOf(games[index]),
        markOf(given[index]),
        versions.map((each) => markOf(each.games[index])),
      ),
    );
    let kept = row;
    if (
      undoes.includes(true) &&
      !mayReplace(this.job, line, undefined, `${what}, as corrected`, [games, given].map(scoresOf))
    )
      kept = { ...kept, ...gameColumns(undoes.map((isKept, index) => (isKept ? games : given)[index] ?? null)) };
    for (const [field, words] of Object.entries(DETAILS) as [keyof typeof DETAILS, string][]) {
      const values = [stored, row].map((each) => (field === "teamId" ? this.teamName(each.teamId) : each[field]));
      const isUndone = row[field] !== stored[field] && versions[0]?.[field] !== stored[field];
      if (isUndone && !mayReplace(this.job, line, undefined, `${words} in ${what}, as corrected`, values))
        kept = { ...kept, [field]: stored[field] };
    }
    return kept;
  }
}
