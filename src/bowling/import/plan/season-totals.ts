// Imports a bowler's season-to-date pins and games as carried totals, unless that would count a game twice.

import { groupBy } from "../../../platform/collections.ts";
import type { Adjustment } from "../../adjustments/adjustments.schemas.ts";
import { canBeBowled, minusPinfall, NO_PINFALL, type Pinfall, plusPinfall } from "../../rules/season/averages.ts";
import { addDays, BEFORE_THE_SEASON } from "../../rules/season/calendar.ts";
import type { High } from "../../rules/season/carried.ts";
import { isSame } from "../../rules/season/timeline.ts";
import { adjustmentFaults, adjustmentsOf, MAX_ADJUSTMENTS, newAdjustmentRow } from "../../store/adjustments.ts";
import type { SeriesRow } from "../../store/series.ts";
import type { Tally } from "../import.schemas.ts";
import type { BowlerLine } from "../parse/lines.ts";
import type { Highs } from "../parse/values/adjustment.ts";
import { mayReplace } from "./corrections.ts";
import type { Job } from "./job.ts";
import type { Scored } from "./scores.ts";

const REASON = "Opening totals";

interface SeasonTotals extends Pinfall {
  line: BowlerLine;
  highs: Highs;
  date: string;
}

const pinfallOf = (series: SeriesRow[]): Pinfall =>
  series.reduce((total, { pins, gamesBowled }) => plusPinfall(total, { pins, games: gamesBowled }), NO_PINFALL);

/** Totals beside a night's games include those games. So the carried totals are the rest, dated the day before. */
function openingIn(job: Job, { lines, nights, after }: Scored): SeasonTotals | undefined {
  const openings = lines.flatMap((line): SeasonTotals[] => {
    const { totals, rowGames } = line;
    if (!totals) return [];
    if (!rowGames) return [{ ...totals, line, date: totals.date ?? job.contestDate ?? BEFORE_THE_SEASON }];
    const night = nights.get(line);
    if (!night) return [];
    const tonight = pinfallOf(after.filter(({ contestDate }) => contestDate === night));
    return [{ ...totals, ...minusPinfall(totals, tonight), line, date: addDays(night, -1) }];
  });
  const [first, ...rest] = openings.sort((a, b) => a.date.localeCompare(b.date));
  const other = rest.find(
    ({ line, pins, games }) =>
      !line.rowGames && !first?.line.rowGames && (pins !== first?.pins || games !== first.games),
  );
  if (!other) return first;
  const message = `row ${first?.line.row} has other totals for this bowler. To add both to the season, give them a "Reason" column.`;
  return job.refuse(other.line, "pins", message);
}

/** Whether the league may already have some of the games in these totals. */
function overlaps({ date }: SeasonTotals, { after }: Scored, others: Adjustment[]): boolean {
  const isCovered = (day: string): boolean => date === BEFORE_THE_SEASON || day <= date;
  return (
    after.some((series) => series.gamesBowled > 0 && isCovered(series.contestDate)) ||
    others.some(({ games }) => games > 0)
  );
}

class SeasonTotalsImport {
  constructor(
    private readonly job: Job,
    private readonly tally: Tally,
    private room: number,
  ) {}

  /** Carried totals stand for their weeks' scores. An adjustment that is not marked as carried is added to them. */
  checkScores(stored: Adjustment, { lines: [line], series, after }: Scored): void {
    const gamesCovered = (rows: SeriesRow[]): number =>
      pinfallOf(rows.filter(({ contestDate }) => contestDate <= stored.date)).games;
    if (line && stored.date === BEFORE_THE_SEASON && series.length === 0 && after.length > 0)
      this.job.ask(
        ["undatedTotals"],
        line,
        undefined,
        `these scores would be added to the bowler's opening totals of ${stored.pins} pins in ${stored.games} games, which have no date. If the totals include them, give the totals their date on Roster first.`,
      );
    if (!line || stored.carried || gamesCovered(after) <= gamesCovered(series)) return;
    const message = `this bowler's opening totals count their games up to ${stored.date}. Enter those as carried totals on Roster first, so that no game counts twice.`;
    this.job.refuse(line, undefined, message);
  }

  open(opening: SeasonTotals, bowler: Scored, stored: Adjustment | undefined, others: Adjustment[]): void {
    const { line, date, pins, games, highs } = opening;
    if (stored && isSame(stored, { ...stored, ...highs, date, pins, games })) return void this.tally.unchanged++;
    if (games === 0 && pins === 0 && !stored) return;
    const isOlder = stored && date < stored.date && (games !== stored.games || pins !== stored.pins);
    if (isOlder || overlaps(opening, bowler, others) || !canBeBowled(opening)) {
      // Totals beside a night's scores only repeat the season so far.
      if (!line.rowGames)
        this.job.ask(
          ["overlappingTotals"],
          line,
          "pins",
          "these totals can't be used, since the league may have some of their games already.",
        );
      return;
    }
    if (stored && date > stored.date && games <= stored.games && pins !== stored.pins) {
      const message = `these can't be the season's totals, since ${stored.games} games were counted up to an earlier date. To add them to the season, give them a "Reason" column.`;
      return void this.job.refuse(line, "games", message);
    }
    const isRewritten =
      stored?.date === date && stored.games >= games && (stored.pins !== pins || stored.games !== games);
    const values = [stored, opening].map((each) => `${each?.pins} pins in ${each?.games} games`);
    if (isRewritten && !mayReplace(this.job, line, "pins", `${bowler.bowler.name}'s opening totals`, values))
      return void this.tally.unchanged++;
    if (!stored && this.room-- === 0)
      this.job.refuse(line, undefined, `a league has at most ${MAX_ADJUSTMENTS} adjustments.`);
    const { league, refuse, write } = this.job;
    const blank = newAdjustmentRow(league.id, { bowlerId: bowler.bowler.id, date, reason: REASON });
    const row = { ...(stored ?? blank), ...highs, date, pins, games, carried: true };
    for (const { field, message } of adjustmentFaults(row, league)) refuse(line, field as High, `this ${message}.`);
    this.tally[stored ? "updated" : "created"]++;
    write.put("Adjustment", row);
  }
}

/** Counts what it saves in `tally`. */
export async function importSeasonTotals(job: Job, bowlers: Scored[], tally: Tally): Promise<void> {
  const all = await adjustmentsOf(job.write, job.league.id);
  const adjustments = groupBy(all, ({ bowlerId }) => bowlerId);
  const openings = new SeasonTotalsImport(job, tally, MAX_ADJUSTMENTS - all.length);
  for (const each of bowlers) {
    const own = adjustments.get(each.bowler.id) ?? [];
    const found = own.findLast(({ reason, carried }) => carried || reason === REASON);
    // A file with adjustments, such as the league's own export, already states the carried totals.
    if (each.lines.some(({ adjustment }) => adjustment)) continue;
    if (found) openings.checkScores(found, each);
    const opening = openingIn(job, each);
    if (opening)
      openings.open(
        opening,
        each,
        found,
        own.filter((adjustment) => adjustment !== found),
      );
  }
}
