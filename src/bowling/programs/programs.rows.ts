import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { found } from "../../platform/problem.ts";
import type { Criterion, Program } from "../rules/awards/program.ts";
import { STANDARD_PROGRAM } from "../rules/awards/standard-program.ts";

export const viewProgram = ({ id, name, seasonStart, criteria }: Row<"AwardProgram">): Program => ({
  id,
  name,
  seasonStart,
  criteria: JSON.parse(criteria) as Criterion[],
});

export async function findProgram(source: Source, id: string): Promise<Program | null> {
  if (id === STANDARD_PROGRAM.id) return STANDARD_PROGRAM;
  const row = await source.get("AwardProgram", id);
  return row && viewProgram(row);
}

export const getProgram = async (source: Source, id: string): Promise<Program> =>
  found(await findProgram(source, id), "award program", id);
