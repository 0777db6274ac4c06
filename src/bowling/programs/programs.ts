import type { Caller } from "../../identity/roles.ts";
import type { Source, Write } from "../../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { runsLeague } from "../access.ts";
import { restateSeasons } from "../awards/awards.ts";
import { bowlersIn, deriveAgain } from "../derivation/derivation.ts";
import { type Criterion, criteriaFaults, DEFAULT_SEASON_START, type Program } from "../rules/awards/program.ts";
import { STANDARD_PROGRAM } from "../rules/awards/standard-program.ts";
import { getProgram, viewProgram } from "./programs.rows.ts";
import type { ChangedProgram, NewProgram, ProgramChanges } from "./programs.schemas.ts";

export const checkCriteria = (criteria: Criterion[]): void =>
  refuseFaults(
    criteriaFaults(criteria).map(({ index, field, message }) => ({ field: `criteria[${index}].${field}`, message })),
  );

function saveProgram(write: Write, program: Program): Program {
  checkCriteria(program.criteria);
  write.put("AwardProgram", { ...program, criteria: JSON.stringify(program.criteria) });
  return program;
}

export const createProgram = async (
  write: Write,
  { name, seasonStart = DEFAULT_SEASON_START, criteria }: NewProgram,
): Promise<Program> => saveProgram(write, { id: newId(), name, seasonStart, criteria });

export const copyProgram = async (write: Write, id: string, name: string): Promise<Program> =>
  createProgram(write, { ...(await getProgram(write, id)), name });

/** The built-in program comes first. */
export async function listPrograms(source: Source, paging: Paging): Promise<Page<Program>> {
  const after = readCursor(paging, "text");
  const stored = await source.prisma.awardProgram.findMany({
    where: { id: { gt: after?.[0] ?? "" } },
    orderBy: { id: "asc" },
    take: rowsToFetch(paging),
  });
  const programs = [...(after ? [] : [STANDARD_PROGRAM]), ...stored.map(viewProgram)];
  return toPage(
    programs,
    paging,
    (program) => [program === STANDARD_PROGRAM ? "" : program.id],
    (program) => program,
  );
}

async function ownProgram(write: Write, caller: Caller, id: string): Promise<{ program: Program; inUse: boolean }> {
  const program = await getProgram(write, id);
  if (program === STANDARD_PROGRAM)
    throw new Problem("built-in", "The standard program can't be changed. Copy it, and change the copy.");
  const leagues = await write.prisma.league.findMany({ where: { programId: id } });
  if (!leagues.every((league) => runsLeague(caller, league)))
    throw new Problem("forbidden", "Another league uses this program. Copy it, and change the copy.");
  return { program, inUse: leagues.length > 0 };
}

export async function changeProgram(
  write: Write,
  caller: Caller,
  id: string,
  changes: ProgramChanges,
): Promise<ChangedProgram> {
  const program = saveProgram(write, { ...(await ownProgram(write, caller, id)).program, ...changes });
  await restateSeasons(write, { programId: id }, program);
  return { ...program, changes: await deriveAgain(write, await bowlersIn(write, { programId: id })) };
}

export async function deleteProgram(write: Write, caller: Caller, id: string): Promise<void> {
  if ((await ownProgram(write, caller, id)).inUse)
    throw new Problem("in-use", "A league uses this program. Give the league another program first.");
  await write.prisma.awardProgram.delete({ where: { id } });
}
