import { isDeepStrictEqual } from "node:util";
import type { Caller } from "../../identity/roles.ts";
import { exists, type Snapshot, type Write } from "../../platform/database/source.ts";
import { type Page, type Paging, readCursor, rowsToFetch, toPage } from "../../platform/http/paging.ts";
import { refuseFaults } from "../../platform/http/validation.ts";
import { newId } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { bowlersIn } from "../access.ts";
import { deriveAgain, deriveLeaguesAgain, noChanges } from "../derivation/derivation.ts";
import { type Criterion, criteriaFaults, DEFAULT_SEASON_START } from "../rules/awards/program.ts";
import { partFromFollowers } from "./owners.ts";
import { BUILT_IN, getProgram, type OwnedProgram, programRow, viewProgram } from "./programs.rows.ts";
import type { ChangedProgram, NewProgram, ProgramChanges } from "./programs.schemas.ts";

export const checkCriteria = (criteria: Criterion[]): void =>
  refuseFaults(
    criteriaFaults(criteria).map(({ index, field, message }) => ({ field: `criteria[${index}].${field}`, message })),
  );

function saveProgram(write: Write, program: OwnedProgram): OwnedProgram {
  checkCriteria(program.criteria);
  write.put("AwardProgram", { ...program, criteria: JSON.stringify(program.criteria) });
  return program;
}

export const createProgram = async (
  write: Write,
  caller: Caller,
  { name, seasonStart = DEFAULT_SEASON_START, criteria }: NewProgram,
): Promise<OwnedProgram> =>
  saveProgram(write, { id: newId(), name, seasonStart, criteria, ownerId: caller.firstSeasonId });

export const copyProgram = async (write: Write, caller: Caller, id: string, name: string): Promise<OwnedProgram> =>
  createProgram(write, caller, { ...(await getProgram(write, id)), name });

/** The built-in program comes first. */
export async function listPrograms(source: Snapshot, paging: Paging): Promise<Page<OwnedProgram>> {
  const after = readCursor(paging, "text");
  const stored = await source.prisma.awardProgram.findMany({
    where: { id: { gt: after?.[0] ?? "" } },
    orderBy: { id: "asc" },
    take: rowsToFetch(paging),
  });
  const programs = [...(after ? [] : [BUILT_IN]), ...stored.map(viewProgram)];
  return toPage(
    programs,
    paging,
    (program) => [program === BUILT_IN ? "" : program.id],
    (program) => program,
  );
}

/** Only an admin's change reaches other leagues than the owner. Once-only awards are counted by program. */
async function spareFollowers(write: Write, caller: Caller, id: string): Promise<void> {
  const parted = caller.role === "admin" ? [] : await partFromFollowers(write, await programRow(write, id));
  if (parted.length > 0) await deriveAgain(write, await bowlersIn(write, parted));
}

export async function changeProgram(
  write: Write,
  caller: Caller,
  id: string,
  changes: ProgramChanges,
): Promise<ChangedProgram> {
  const before = await getProgram(write, id);
  const program = { ...before, ...changes };
  const movesAwards = !isDeepStrictEqual({ ...program, name: before.name }, before);
  if (movesAwards) await spareFollowers(write, caller, id);
  saveProgram(write, program);
  if (!movesAwards) return { ...program, changes: noChanges() };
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

export async function deleteProgram(write: Write, caller: Caller, id: string): Promise<void> {
  await spareFollowers(write, caller, id);
  if (await exists(write, "League", { programId: id }))
    throw new Problem("in-use", "A league uses this program. Give the league another program first.");
  write.delete("AwardProgram", await programRow(write, id));
}
