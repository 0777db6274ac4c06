import { scoreToReplay } from "../leaderboards/scores/proofs.ts";
import { chunks } from "../platform/collections.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { newId } from "../platform/ids.ts";
import { found, invalidField } from "../platform/problem.ts";
import { versionRow } from "./games.ts";
import { type HeldInput, inStretches, ticksIn } from "./rules/inputs.ts";
import { type Inputs, MAX_TICKS, type RunReplay } from "./runs.schemas.ts";
import type { Progress } from "./sandbox/driver.ts";
import { inSandbox } from "./sandbox/sandbox.ts";

const INPUTS_PER_PART = 200;
/** Few enough to take little of the sandbox's memory, or of its time for one call. */
const TICKS_PER_CALL = 500;

export type RunRow = Row<"Run">;

export const runRow = async (source: Source, id: string): Promise<RunRow> =>
  found(await source.get("Run", id), "run", id);

export function heldInputs(given: Inputs): HeldInput[] {
  const inputs = given.map(({ input, ticks = 1 }) => ({ input, ticks }));
  if (ticksIn(inputs) > MAX_TICKS) throw invalidField("inputs", `must add up to at most ${MAX_TICKS} ticks`);
  return inputs;
}

/** Only a game that is over has a score. */
export const playThrough = (
  source: string,
  seed: number,
  inputs: HeldInput[],
): Promise<Progress & { score: number | null }> =>
  inSandbox(source, (rules) => {
    rules.exports();
    let progress = rules.start(seed);
    for (const stretch of inStretches(inputs, TICKS_PER_CALL)) if (!progress.over) progress = rules.play(stretch);
    return { ...progress, score: progress.over ? rules.score() : null };
  });

export function storeInputs(write: Write, runId: string, inputs: HeldInput[]): void {
  for (const [position, part] of [...chunks(inputs, INPUTS_PER_PART)].entries()) {
    const pairs = part.map(({ input, ticks }) => [input, ticks]);
    write.put("RunPart", { id: newId(), runId, position, inputs: JSON.stringify(pairs) });
  }
}

export async function readInputs(source: Source, runId: string): Promise<HeldInput[]> {
  const parts = await source.find("RunPart", { where: { runId }, orderBy: { position: "asc" }, select: ["inputs"] });
  return parts.flatMap(({ inputs }) =>
    (JSON.parse(inputs) as [unknown, number][]).map(([input, ticks]) => ({ input, ticks })),
  );
}

/** There is none for a run whose score is removed or hidden. */
export async function getRunReplay(source: Source, id: string): Promise<RunReplay> {
  const run = await runRow(source, id);
  const { score } = await scoreToReplay(source, found(run.scoreId, "finished run", id));
  const { gameId, version, source: rules } = await versionRow(source, run);
  return { gameId, version, seed: run.seed, score, inputs: await readInputs(source, id), source: rules };
}
