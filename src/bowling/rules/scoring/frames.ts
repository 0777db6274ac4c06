export const PINS = 10;
export const FRAMES = 10;

/** The pins felled by each ball of a frame. The tenth has its bonus balls too. */
export type Frame = number[];

export type Mark = "strike" | "spare" | "open";

/** A game that can't have been bowled. The message names the frame. */
export class ImpossibleGame extends Error {
  constructor(frame: number, reason: string) {
    super(`frame ${frame} ${reason}`);
  }
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const markOf = ([first = 0, second = 0]: Frame): Mark =>
  first === PINS ? "strike" : first + second === PINS ? "spare" : "open";

/** The balls of a frame, split each time that the pins are set up afresh. Only the tenth has more than one rack. */
export function racksOf(frame: Frame): Frame[] {
  if (frame.length === 0) return [];
  const balls = frame[0] === PINS ? 1 : 2;
  return [frame.slice(0, balls), ...racksOf(frame.slice(balls))];
}

function ballsDue(number: number, frame: Frame): number {
  if (number === FRAMES) return markOf(frame) === "open" ? 2 : 3;
  return markOf(frame) === "strike" ? 1 : 2;
}

export function checkFrame(number: number, frame: Frame): Frame {
  const stray = frame.find((pins) => !Number.isInteger(pins) || pins < 0 || pins > PINS);
  if (stray !== undefined)
    throw new ImpossibleGame(number, `has a ball of ${stray} pins, and a ball fells 0 to ${PINS}`);
  const overfull = racksOf(frame).find((rack) => sum(rack) > PINS);
  if (overfull) throw new ImpossibleGame(number, `fells ${overfull.join(" and ")} pins, and only ${PINS} stand`);
  if (frame.length < ballsDue(number, frame))
    throw new ImpossibleGame(number, frame.length === 0 ? "is missing" : "is unfinished");
  if (frame.length > ballsDue(number, frame)) throw new ImpossibleGame(number, "has too many balls");
  return frame;
}

export function framesOfRolls(rolls: readonly number[]): Frame[] {
  const rest = [...rolls];
  return Array.from({ length: FRAMES }, (_, index) => {
    const number = index + 1;
    return checkFrame(number, rest.splice(0, number === FRAMES ? rest.length : ballsDue(number, rest)));
  });
}

/** A strike or a spare counts three balls from its first, and an open frame its two. */
export function scoreOfFrames(frames: Frame[]): number {
  const rolls = frames.flat();
  let ball = 0;
  let score = 0;
  for (const frame of frames) {
    score += sum(rolls.slice(ball, ball + (markOf(frame) === "open" ? 2 : 3)));
    ball += frame.length;
  }
  return score;
}
