/** The origin is top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
}

export const boxAt = (x: number, y: number, { width, height }: Size): Box => ({ x, y, width, height });

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const centredOn = (box: Box, y: number, size: Size): Box => boxAt(box.x + (box.width - size.width) / 2, y, size);
