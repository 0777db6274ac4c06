// The arcade game's four barriers. Each is a number with one bit for each of its pieces that stands.
import { type Box, boxAt, overlap } from "./field.ts";

const PIECE = { width: 8, height: 8 };
const SHAPE = [".####.", "######", "######", "##..##"];
const ACROSS = 6;
const LEFT_EDGES = [56, 152, 248, 344];
export const BARRIER_TOP = 384;

const OUTLINES = LEFT_EDGES.map((x) =>
  boxAt(x, BARRIER_TOP, { width: ACROSS * PIECE.width, height: SHAPE.length * PIECE.height }),
);
const WHOLE = [...SHAPE.join("")].reduce((bits, mark, piece) => (mark === "#" ? bits | (1 << piece) : bits), 0);

/** Top row first. */
const PIECES = OUTLINES.flatMap(({ x, y }, barrier) =>
  Array.from({ length: ACROSS * SHAPE.length }, (_, piece) => ({
    barrier,
    bit: 1 << piece,
    box: boxAt(x + (piece % ACROSS) * PIECE.width, y + Math.floor(piece / ACROSS) * PIECE.height, PIECE),
  })),
);
const PIECES_BY_BARRIER = OUTLINES.map((_, barrier) => PIECES.filter((piece) => piece.barrier === barrier));

type Piece = (typeof PIECES)[number];

export const newBarriers = (): number[] => OUTLINES.map(() => WHOLE);

const stands = (barriers: number[], { barrier, bit }: Piece): boolean => ((barriers[barrier] ?? 0) & bit) !== 0;

export const piecesOf = (barriers: number[]): Box[] =>
  PIECES.filter((piece) => stands(barriers, piece)).map(({ box }) => ({ ...box }));

/** Knocks out what the box touches: the top piece for a bomb, the bottom one for a laser, and all for an alien. */
export function wear(barriers: number[], box: Box, which: "top" | "bottom" | "all"): boolean {
  if (box.y + box.height <= BARRIER_TOP) return false;
  const near = PIECES_BY_BARRIER[OUTLINES.findIndex((outline) => overlap(outline, box))];
  if (!near) return false;
  const touched = near.filter((piece) => stands(barriers, piece) && overlap(piece.box, box));
  for (const { barrier, bit } of which === "all" ? touched : which === "top" ? touched.slice(0, 1) : touched.slice(-1))
    barriers[barrier] = (barriers[barrier] ?? 0) & ~bit;
  return touched.length > 0;
}
