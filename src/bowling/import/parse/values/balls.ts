// A game with one cell to a ball, as pins or as score-sheet marks.

import { readWhole } from "../../../cells.ts";
import type { GameEntry } from "../../../rules/scoring/series.ts";
import type { Row } from "../rows/row.ts";

const LAST_FRAME = 9;

const isStrike = (ball = ""): boolean => /^(10|x)$/i.test(ball);

/** The balls are scored as one run, so a frame with too few or too many would borrow from the next. */
function faultInFrame(balls: string[]): string | undefined {
  if (balls.length === 0) return "has no balls";
  if (balls.length === (isStrike(balls[0]) ? 1 : 2)) return undefined;
  return balls.length === 1 ? "has only one ball. Write 0 for a miss" : "has a ball too many";
}

/** Null where the row has no balls, or after a fault. Some sheets put a 0 after a strike. */
export function readBalls(row: Row): GameEntry {
  const columns = row.place.layout.balls.slice(1);
  const frames = Array.from(columns, (balls = [], index) => {
    const cells = balls.map((column) => row.cell(column)).filter(Boolean);
    return index < LAST_FRAME && /^(10|x),[0-]$/i.test(String(cells)) ? cells.slice(0, 1) : cells;
  });
  if (frames.flat().length === 0) return null;
  for (const [index, balls] of frames.slice(0, LAST_FRAME).entries()) {
    const fault = faultInFrame(balls);
    if (fault) return row.refuse(columns[index]?.find(Number.isInteger), `frame ${index + 1} ${fault}.`) ?? null;
  }
  const rolls = frames.flat().map((ball) => (/^[F-]$/i.test(ball) ? 0 : readWhole(ball)));
  if (rolls.every((pins) => pins !== undefined)) return { rolls };
  return { frames: frames.map((balls) => balls.map((ball) => (ball === "10" ? "X" : ball)).join("")).join(" ") };
}
