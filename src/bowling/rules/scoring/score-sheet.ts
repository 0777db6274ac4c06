import { checkFrame, FRAMES, type Frame, ImpossibleGame, PINS } from "./frames.ts";

/** A miss, a foul or a gutter ball. */
const NO_PINS = /[-–—FG]/;

function readFrame(number: number, written: string): Frame {
  const refuse = (reason: string): never => {
    throw new ImpossibleGame(number, `("${written.slice(0, 12)}") ${reason}`);
  };
  if (written.includes("10")) refuse("could mean two things: write X for a strike, or 1- for one pin and a miss");

  const balls: Frame = [];
  /** What the first ball at this rack felled, or null when the rack is fresh. */
  let felled: number | null = null;
  for (const symbol of written.replace(/S(?=[1-8])/g, "")) {
    let pins = 0;
    if (symbol === "X") pins = felled === null ? PINS : refuse("has X as a second ball, which is a spare: write /");
    else if (symbol === "/") pins = felled === null ? refuse("has / without a first ball") : PINS - felled;
    else if (/\d/.test(symbol)) pins = Number(symbol);
    else if (!NO_PINS.test(symbol)) refuse(`has "${symbol}": write X, /, -, F, a digit, or S before a split`);
    balls.push(pins);
    felled = felled === null && pins < PINS ? pins : null;
  }
  return checkFrame(number, balls);
}

/** Reads a game such as "X 7/ 9- S8/ F6 …". The tenth frame's balls may be written together or apart. */
export function framesOfScoreSheet(line: string): Frame[] {
  const written = line.toUpperCase().match(/[^\s,|]+/g) ?? [];
  return Array.from({ length: FRAMES }, (_, index) =>
    readFrame(index + 1, index + 1 < FRAMES ? (written[index] ?? "") : written.slice(index).join("")),
  );
}

function writeFrame(balls: Frame): string {
  let felled: number | null = null;
  const symbols = balls.map((pins) => {
    const first = felled;
    felled = first === null && pins < PINS ? pins : null;
    if ((first ?? 0) + pins === PINS) return first === null ? "X" : "/";
    return pins === 0 ? "-" : String(pins);
  });
  return symbols.join("");
}

export const scoreSheetOf = (frames: Frame[]): string => frames.map(writeFrame).join(" ");
