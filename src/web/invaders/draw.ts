import type { Box } from "../../invaders/rules/field.ts";
import type { State } from "../../invaders/rules/play.ts";
import type { Happening } from "./happenings.ts";
import { type SpriteName, spriteFor } from "./sprites.ts";

const BURST_TICKS = { hit: 10, death: 55 } as Partial<Record<Happening["kind"], number>>;
const STARS = 70;

const kindOf = ({ points }: { points: number }): SpriteName =>
  points >= 30 ? "lantern" : points >= 20 ? "moth" : "urchin";

/** Paints a state, and changes nothing. */
export function draw(canvas: HTMLCanvasElement, state: State, recent: Happening[]): void {
  const { field, tick } = state;
  if (canvas.width !== field.width * 2) Object.assign(canvas, { width: field.width * 2, height: field.height * 2 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(2, 0, 0, 2, 0, 0);
  context.imageSmoothingEnabled = false;
  const frame = Math.floor(tick / 20) % 2;
  const sprite = (name: SpriteName, { x, y, width, height }: Box): void =>
    context.drawImage(spriteFor(name, frame), x, y, width, height);
  const fill = (colour: string | CanvasGradient, boxes: Box[]): void => {
    context.fillStyle = colour;
    for (const { x, y, width, height } of boxes) context.fillRect(x, y, width, height);
  };

  const sky = context.createLinearGradient(0, 0, 0, field.height);
  sky.addColorStop(0, "#070b1a");
  sky.addColorStop(1, "#171c42");
  fill(sky, [{ x: 0, y: 0, ...field }]);
  fill(
    "#5b6699",
    Array.from({ length: STARS }, (_, star) => ({
      x: (star * star * 7919) % field.width,
      y: (star * 4801 + (tick * (1 + (star % 3))) / 24) % field.height,
      width: 1,
      height: 1,
    })),
  );
  fill("#2dd4a0", [{ x: 0, y: state.player.y + state.player.height + 4, width: field.width, height: 2 }]);

  fill(
    "#7c9cff",
    state.barriers.map((piece) => ({ ...piece, width: piece.width - 1, height: piece.height - 1 })),
  );
  fill("#fff6c2", state.lasers);
  for (const alien of state.aliens) sprite(kindOf(alien), alien);
  for (const bomb of state.bombs) sprite("bomb", bomb);
  if (state.saucer) sprite("saucer", state.saucer);
  const bursts = recent.filter(
    (happening) => tick >= happening.tick && tick - happening.tick < (BURST_TICKS[happening.kind] ?? 0),
  );
  for (const { where } of bursts) sprite("burst", where);
  if (!bursts.some(({ kind }) => kind === "death")) sprite("cannon", state.player);
}
