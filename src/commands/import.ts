import { ImportOptions, type ImportResult, type Tally } from "../bowling/imports/imports.schemas.ts";
import { importFile } from "../bowling/imports/plan.ts";
import { readLeagueFile } from "../bowling/imports/read/read-file.ts";
import { BOWLING } from "../bowling/scopes.ts";
import { COMMAND_LINE } from "../identity/roles.ts";
import { SetupError } from "../platform/config.ts";
import type { Source } from "../platform/database/source.ts";
import { faultFinder, refuseFaults } from "../platform/http/validation.ts";
import { nameKey } from "../platform/names.ts";
import { Problem } from "../platform/problem.ts";
import { locate, MAX_FILE_BYTES } from "../platform/sheets/sheet.ts";
import { withExistingDatabase } from "./database.ts";
import { readUpTo } from "./read-file.ts";

async function findLeague(source: Source, idOrName: string): Promise<string> {
  const leagues = await source.find("League", { where: {}, select: ["name"] });
  const [league, another] = leagues.filter(({ id, name }) => id === idOrName || nameKey(name) === nameKey(idOrName));
  if (league && !another) return league.id;
  const choices =
    leagues
      .slice(0, 20)
      .map(({ id, name }) => `${name} (${id})`)
      .join(", ") || "none yet";
  throw new SetupError(
    `${another ? "More than one" : "No"} league is called "${idOrName}". The leagues are: ${choices}.`,
  );
}

function describe({
  dryRun,
  created,
  updated,
  unchanged,
  weeks,
  lineups,
  adjustments,
  corrections,
  newBowlers,
  newTeams,
  updatedTeams,
  ignoredColumns,
  warnings,
  changes,
}: ImportResult): string[] {
  const listed = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
  const scores = (games: (number | null)[]): string => games.map((game) => game ?? "-").join(" ");
  const counted = ([label, tally]: [string, Tally]): string =>
    `${label}: ${tally.created} created, ${tally.updated} updated, ${tally.unchanged} unchanged.`;
  return [
    counted(["Series", { created, updated, unchanged }]),
    ...Object.entries({ Weeks: weeks, Lineups: lineups, Adjustments: adjustments })
      .filter(([, tally]) => Object.values(tally).some(Boolean))
      .map(counted),
    `Awards: ${changes.gainedCount} gained, ${changes.lostCount} lost.`,
    ...(changes.matchCount ? [`Bowled matches that change: ${changes.matchCount}.`] : []),
    ...corrections.map(
      ({ name, contestDate, before, after }) =>
        `Corrected: ${name}, ${contestDate}, from ${scores(before)} to ${scores(after)}`,
    ),
    ...listed(
      "New bowlers",
      newBowlers.map(({ name }) => name),
    ),
    ...listed("New teams", newTeams),
    ...listed("Changed teams", updatedTeams),
    ...listed("Columns not used", ignoredColumns),
    ...warnings.map((warning) => `Warning: ${locate(warning)}`),
    ...(dryRun ? ["This was a dry run. Nothing was changed."] : []),
  ];
}

export async function importIntoLeague(
  path: string,
  { league, charset, ...options }: ImportOptions & { league: string; charset?: string },
): Promise<void> {
  refuseFaults(faultFinder(ImportOptions)(options));
  try {
    const file = await readLeagueFile({ bytes: await readUpTo(path, MAX_FILE_BYTES), charset }, options.dateOrder);
    const result = await withExistingDatabase((database) =>
      database.writeInBulk([BOWLING], async (write) =>
        importFile(write, COMMAND_LINE, await findLeague(write, league), file, options),
      ),
    );
    console.log(describe(result).join("\n"));
  } catch (error) {
    if (!(error instanceof Problem) || error.faults.length < 2) throw error;
    for (const fault of error.faults) console.error(locate(fault));
    throw new SetupError("Nothing was imported.");
  }
}
