// The arcade game's five rows of eleven.
import { type Box, overlap } from "./field.ts";

const COLUMNS = 11;
/** Top row first. */
const ROW_POINTS = [30, 20, 20, 10, 10];
const ROWS = ROW_POINTS.length;
const ALIEN = { width: 24, height: 16 };
const PITCH = 32;
const STRIDE = 4;
const DROP = 16;

export interface Formation {
  /** Where the top left alien is, or would be. */
  x: number;
  y: number;
  direction: number;
  /** For each column, one bit for each alien alive, the top row's lowest. */
  columns: number[];
  count: number;
}

export interface Alien extends Box {
  /** Its place in the formation, row by row from 0. */
  place: number;
  points: number;
}

export const newFormation = (x: number, y: number): Formation => ({
  x,
  y,
  direction: 1,
  columns: Array(COLUMNS).fill(2 ** ROWS - 1),
  count: ROWS * COLUMNS,
});

export const FORMATION_SIZE = ROWS * COLUMNS;

const isAlive = ({ columns }: Formation, column: number, row: number): boolean =>
  ((columns[column] ?? 0) & (1 << row)) !== 0;

const alienAt = ({ x, y }: Formation, column: number, row: number): Alien => ({
  x: x + column * PITCH,
  y: y + row * PITCH,
  width: ALIEN.width,
  height: ALIEN.height,
  place: row * COLUMNS + column,
  points: ROW_POINTS[row] ?? 0,
});

const lowestRow = (rows: number): number => 31 - Math.clz32(rows);

export function aliensOf(formation: Formation): Alien[] {
  const aliens: Alien[] = [];
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++)
      if (isAlive(formation, column, row)) aliens.push(alienAt(formation, column, row));
  }
  return aliens;
}

/** The lowest alien of each column, which is the one that can drop a bomb. */
export const frontLine = (formation: Formation): Alien[] =>
  formation.columns.flatMap((rows, column) => (rows ? [alienAt(formation, column, lowestRow(rows))] : []));

export const bottomOf = ({ y, columns }: Formation): number =>
  y + lowestRow(columns.reduce((all, rows) => all | rows)) * PITCH + ALIEN.height;

/** One stride sideways or, at the field's edge, one drop and a turn. */
export function march(formation: Formation, fieldWidth: number): void {
  const { x, columns, direction } = formation;
  const leader = direction > 0 ? columns.findLastIndex(Boolean) : columns.findIndex(Boolean);
  const next = x + leader * PITCH + direction * STRIDE;
  if (next >= 0 && next + ALIEN.width <= fieldWidth) formation.x += direction * STRIDE;
  else Object.assign(formation, { y: formation.y + DROP, direction: -direction });
}

/** Removes the alien that a laser touches, and returns its points. A laser is too small to touch two. */
export function shoot(formation: Formation, laser: Box): number {
  const column = Math.floor((laser.x + laser.width - 1 - formation.x) / PITCH);
  const row = Math.floor((laser.y + laser.height - 1 - formation.y) / PITCH);
  if (row < 0 || row >= ROWS || !isAlive(formation, column, row)) return 0;
  const alien = alienAt(formation, column, row);
  if (!overlap(laser, alien)) return 0;
  formation.columns[column] = (formation.columns[column] ?? 0) & ~(1 << row);
  formation.count--;
  return alien.points;
}
