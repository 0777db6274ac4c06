// Which socket controls a session is stored with it, so the rule holds across instances.

import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { Problem } from "../../platform/problem.ts";
import { appendInputs } from "../input-log.ts";
import { TAKEN_OVER } from "../problems.ts";
import type { Input } from "../rules/play.ts";
import { gameIn, MAX_PAUSES, refuseIfOver, type SessionRow, sessionRow } from "../sessions.ts";

export const takenOver = (): Problem =>
  new Problem(TAKEN_OVER, "Another socket has joined this session, and controls it now.");

/** Every join after the first ends a pause. One too many makes the game unranked. */
export async function takeControl(write: Write, id: string, controller: string): Promise<SessionRow> {
  const before = await sessionRow(write, id);
  refuseIfOver(gameIn(before));
  const session = {
    ...before,
    controller,
    joins: before.joins + 1,
    ranked: before.ranked && before.joins <= MAX_PAUSES,
    playedAt: now(),
  };
  write.put("GameSession", session);
  return session;
}

export interface Progress {
  fromTick: number;
  inputs: Input[];
  /** As JSON. */
  game: string;
  /** The server is stopping, so the pause is not the player's. */
  excused: boolean;
}

export async function saveProgress(
  write: Write,
  id: string,
  controller: string,
  { fromTick, inputs, game, excused }: Progress,
): Promise<SessionRow> {
  const before = await sessionRow(write, id);
  if (before.controller !== controller) throw takenOver();
  const session = { ...before, game, joins: before.joins - Number(excused), playedAt: now() };
  write.put("GameSession", session);
  appendInputs(write, id, fromTick, inputs);
  return session;
}
