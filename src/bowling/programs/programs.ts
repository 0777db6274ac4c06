import { isDeepStrictEqual } from "node:util";
import { exists, type Snapshot, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { newId } from "../../platform/ids.ts";
import { found, Problem } from "../../platform/problem.ts";
import { deriveLeaguesAgain, noChanges } from "../derivation/derivation.ts";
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
export async function listPrograms(source: Snapshot, paging: Paging): Promise<Page<Program>> {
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

export async function changeProgram(write: Write, id: string, changes: ProgramChanges): Promise<ChangedProgram> {
  const before = await getProgram(write, id);
  const program = saveProgram(write, { ...before, ...changes });
  if (isDeepStrictEqual({ ...program, name: before.name }, before)) return { ...program, changes: noChanges() };
  const leagues = await write.find("League", { where: { programId: id } });
  return {
    ...program,
    changes: await deriveLeaguesAgain(
      write,
      leagues.map((league) => league.id),
      program,
    ),
  };
}

export async function deleteProgram(write: Write, id: string): Promise<void> {
  if (await exists(write, "League", { programId: id }))
    throw new Problem("in-use", "A league uses this program. Give the league another program first.");
  write.delete("AwardProgram", found(await write.get("AwardProgram", id), "award program", id));
}
