import type { Box } from "../../invaders/rules/field.ts";
import type { State } from "../../invaders/rules/play.ts";

export interface Happening {
  kind: "fire" | "hit" | "death" | "wave" | "saucer";
  tick: number;
  where: Box;
}

/** What happened between two states that are a frame apart, for the picture and the sound to mark. */
export function happeningsBetween(before: State, after: State): Happening[] {
  if (after.tick <= before.tick || after.tick - before.tick > 10) return [];
  const happened = (kind: Happening["kind"], where: Box): Happening => ({ kind, tick: after.tick, where });
  const scored = after.score > before.score;
  const gone = [
    ...before.aliens.filter(({ id }) => !after.aliens.some((alien) => alien.id === id)),
    ...(before.saucer && !after.saucer ? [before.saucer] : []),
  ];
  return [
    ...(scored ? gone.map((box) => happened("hit", box)) : []),
    ...(after.lasers.length > before.lasers.length ? [happened("fire", after.player)] : []),
    ...(after.lives < before.lives ? [happened("death", after.player)] : []),
    ...(after.level > before.level ? [happened("wave", after.player)] : []),
    ...(after.saucer && !before.saucer ? [happened("saucer", after.saucer)] : []),
  ];
}
