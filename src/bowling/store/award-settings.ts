import { firstSeasonOf } from "../../identity/grants.ts";
import type { Source } from "../../platform/database/source.ts";
import { getMany } from "../../platform/database/source.ts";
import type { Membership } from "../rules/awards/career.ts";
import { type Program, withOwnAwards } from "../rules/awards/program.ts";
import { THE_END, THE_START } from "../rules/season/calendar.ts";
import type { Stretch } from "../rules/season/timeline.ts";
import { inForce } from "../rules/season/timeline.ts";
import { byLawsIn } from "./leagues.ts";
import type { ProgramRow } from "./programs.ts";
import { programOn, programRow, timelinesOf } from "./programs.ts";

export type AwardSettings = Omit<Membership, "enteringAverage" | "adjustments">;

export interface LeaguesAwardSettings {
  programs: Program[];
  /** Some league holds its pre-bowls back until their own weeks. */
  holdsPreBowls: boolean;
  /** The dates on which a league's award settings may change. */
  datesIn(leagueId: string): string[];
  on(night: { leagueId: string; contestDate: string }): AwardSettings;
}

/** What the awards of some leagues go by, on any night. */
export async function loadAwardSettings(source: Source, leagueIds: string[]): Promise<LeaguesAwardSettings> {
  const programs = new Map<string, { row: ProgramRow; timelineIn: ReturnType<typeof timelinesOf> }>();
  async function programFor(id: string, leagueId: string) {
    const row = programs.get(id)?.row ?? (await programRow(source, id));
    const timelineIn = programs.get(id)?.timelineIn ?? timelinesOf(row);
    programs.set(id, { row, timelineIn });
    const timeline = timelineIn(leagueId);
    return { dates: timeline.flatMap(({ from }) => from ?? []), on: (date: string) => programOn(row, timeline, date) };
  }
  const stretches = new Map<string, Stretch<AwardSettings>[]>();
  for (const [leagueId, league] of await getMany(source, "League", leagueIds)) {
    const [byLaws, firstSeasonId] = [byLawsIn(league), firstSeasonOf(league)];
    const all: Stretch<AwardSettings>[] = [];
    for (const [index, { from: start, rules }] of byLaws.entries()) {
      const { programId, ownProgramId, establishGames, noTap, preBowlsCount } = rules;
      const main = await programFor(programId, leagueId);
      const own = ownProgramId ? await programFor(ownProgramId, leagueId) : undefined;
      const [first, end] = [start ?? THE_START, byLaws[index + 1]?.from ?? THE_END];
      const later = [...main.dates, ...(own?.dates ?? [])].filter((date) => date > first && date < end).sort();
      for (const from of new Set([first, ...later])) {
        const program = own ? withOwnAwards(main.on(from), own.on(from)) : main.on(from);
        all.push({ from, value: { leagueId, firstSeasonId, program, establishGames, noTap, preBowlsCount } });
      }
    }
    stretches.set(leagueId, all);
  }
  return {
    programs: [...stretches.values()].flat().map(({ value }) => value.program),
    holdsPreBowls: [...stretches.values()].flat().some(({ value }) => value.preBowlsCount === "inOwnWeek"),
    datesIn: (leagueId) => (stretches.get(leagueId) ?? []).map(({ from }) => from ?? THE_START),
    on: ({ leagueId, contestDate }) => inForce(stretches.get(leagueId) ?? [], contestDate)?.value as AwardSettings,
  };
}
