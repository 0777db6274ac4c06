// A session's inputs as stored: in batches, each input packed into one number.
import type { Source, Write } from "../platform/database/source.ts";
import { newId } from "../platform/ids.ts";
import { type Input, record } from "./rules/play.ts";

const MOVE_CODES = [undefined, "left", "right"] as const;

const pack = ({ ticks, move, fire }: Input): number => ticks * 6 + MOVE_CODES.indexOf(move) * 2 + (fire ? 1 : 0);

export function appendInputs(write: Write, sessionId: string, fromTick: number, inputs: Input[]): void {
  if (inputs.length > 0)
    write.put("InputBatch", { id: newId(), sessionId, fromTick, inputs: JSON.stringify(inputs.map(pack)) });
}

export async function readInputs(source: Source, sessionId: string): Promise<Input[]> {
  const log: Input[] = [];
  const batches = await source.find("InputBatch", {
    where: { sessionId },
    orderBy: { fromTick: "asc" },
    select: ["inputs"],
  });
  for (const { inputs } of batches) {
    for (const packed of JSON.parse(inputs) as number[])
      record(log, { move: MOVE_CODES[(packed % 6) >> 1], fire: packed % 2 === 1 }, Math.floor(packed / 6));
  }
  return log;
}
