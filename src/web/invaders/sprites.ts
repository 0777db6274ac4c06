// Our own pixel art: things from the deep sea of space. A # is a lit pixel, and a second frame follows a |.
const ART = {
  lantern: [
    "#ff7ac8",
    "...######...|...######...",
    "..##.##.##..|..##.##.##..",
    ".##########.|.##########.",
    ".#.#.##.#.#.|.#.#.##.#.#.",
    ".##########.|.##########.",
    "..#..##..#..|..#..##..#..",
    ".#...##...#.|..#.#..#.#..",
    "..#.#..#.#..|.#..#..#..#.",
  ],
  moth: [
    "#ffd166",
    "##........##|....#..#....",
    "###.#..#.###|.....##.....",
    "####.##.####|..########..",
    ".##########.|.###.##.###.",
    "..##.##.##..|############",
    "..########..|###.####.###",
    ".##..##..##.|##...##...##",
    ".#...##...#.|#....##....#",
  ],
  urchin: [
    "#5eead4",
    "#....##....#|..#..##..#..",
    ".#.######.#.|...######...",
    "..########..|#.########.#",
    "####.##.####|.###.##.###.",
    "####.##.####|.###.##.###.",
    "..########..|#.########.#",
    ".#.##..##.#.|...######...",
    "#....##....#|..#..##..#..",
  ],
  saucer: [
    "#ff6b6b",
    "......####......|......####......",
    ".....#....#.....|.....#.##.#.....",
    "..############..|..############..",
    "###.##.##.##.###|##.##.####.##.##",
    ".##############.|.##############.",
    "....#......#....|...#...##...#...",
  ],
  cannon: [
    "#e8f1ff",
    "......#......",
    ".....###.....",
    ".....#.#.....",
    ".#..#####..#.",
    ".#.#######.#.",
    "#############",
    "###.#####.###",
    "##...###...##",
  ],
  bomb: ["#ff9f5a", ".#.|#.#", "#.#|.#.", ".#.|#.#", "#.#|.#.", "###|###", ".#.|.#."],
  burst: [
    "#ffffff",
    "#...#..#...#",
    ".#...##...#.",
    "...#....#...",
    "##...##...##",
    "...#....#...",
    ".#...##...#.",
    "#...#..#...#",
  ],
} satisfies Record<string, [colour: string, ...rows: string[]]>;

export type SpriteName = keyof typeof ART;

function paint([colour = "", ...rows]: string[], frame: number): HTMLCanvasElement {
  const pixels = rows.map((row) => row.split("|")[frame] ?? row);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels[0]?.length, height: pixels.length });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = colour;
  for (const [y, row] of pixels.entries())
    for (const [x, pixel] of [...row].entries()) if (pixel === "#") context.fillRect(x, y, 1, 1);
  return canvas;
}

const painted = new Map<string, HTMLCanvasElement>();

export function spriteFor(name: SpriteName, frame: number): HTMLCanvasElement {
  const key = `${name} ${frame}`;
  const sprite = painted.get(key) ?? paint(ART[name], frame);
  painted.set(key, sprite);
  return sprite;
}
