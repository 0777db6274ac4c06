import { BARRIER_TOP, newBarriers, piecesOf, wear } from "./barriers.ts";
import { type Box, boxAt, centredOn, overlap } from "./field.ts";
import {
  aliensOf,
  bottomOf,
  FORMATION_SIZE,
  type Formation,
  frontLine,
  march,
  newFormation,
  shoot,
} from "./formation.ts";
import { type Controls, type Game, newGame, type Ruleset, roll, steer, TICKS_PER_SECOND } from "./ruleset.ts";

const FIELD = { width: 448, height: 480 };
const PLAYER = { width: 26, height: 16 };
const LASER = { width: 2, height: 8 };
const BOMB = { width: 6, height: 12 };
const SAUCER = { width: 32, height: 14 };
const PLAYER_TOP = 448;
const SAUCER_TOP = 40;

// No speed exceeds a barrier piece's height, so nothing passes through anything.
const PLAYER_SPEED = 2;
const LASER_SPEED = 8;
const SAUCER_SPEED = 2;
const bombSpeed = (level: number): number => Math.min(6, 2 + Math.ceil(level / 3));

const LIVES = 3;
const EXTRA_LIFE_AT = 1500;
const MAX_BOMBS = 3;
const RESPAWN_TICKS = 60;
const SAUCER_POINTS = [50, 50, 100, 100, 150, 300];

export interface Arcade extends Game {
  formation: Formation;
  barriers: number[];
  laser: Box | null;
  bombs: Box[];
  saucer: Box | null;
  saucerDirection: number;
  /** Ticks until each of these happens. */
  nextMarch: number;
  nextBomb: number;
  nextSaucer: number;
  respawn: number;
}

const marchTicks = ({ formation, level }: Arcade): number =>
  Math.max(1, Math.floor((formation.count * (13 - Math.min(level, 8))) / 20));

const saucerTicks = (game: Game): number => roll(game, 23 * TICKS_PER_SECOND, 27 * TICKS_PER_SECOND);

const newWave = (level: number) => ({
  formation: newFormation(52, 72 + 8 * Math.min(level - 1, 15)),
  barriers: newBarriers(),
  laser: null,
  bombs: [],
  nextMarch: 30,
  nextBomb: 90,
});

function award(game: Arcade, points: number): void {
  if (game.score < EXTRA_LIFE_AT && game.score + points >= EXTRA_LIFE_AT) game.lives++;
  game.score += points;
}

/** Whether the laser is spent on something. */
function laserHits(game: Arcade, laser: Box): boolean {
  if (wear(game.barriers, laser, "bottom")) return true;
  const bomb = game.bombs.findIndex((each) => overlap(laser, each));
  if (bomb >= 0) return game.bombs.splice(bomb, 1).length > 0;
  let points = shoot(game.formation, laser);
  if (game.saucer && overlap(laser, game.saucer)) {
    game.saucer = null;
    points += SAUCER_POINTS[roll(game, 0, SAUCER_POINTS.length - 1)] ?? 0;
  }
  award(game, points);
  return points > 0;
}

function moveLaser(game: Arcade, { fire }: Controls): void {
  if (game.laser) game.laser.y -= LASER_SPEED;
  else if (fire) game.laser = centredOn(game.player, PLAYER_TOP - LASER.height, LASER);
  if (game.laser && (game.laser.y < 0 || laserHits(game, game.laser))) game.laser = null;
}

function moveFormation(game: Arcade): void {
  if (--game.nextMarch > 0) return;
  game.nextMarch = marchTicks(game);
  march(game.formation, FIELD.width);
  const bottom = bottomOf(game.formation);
  if (bottom > BARRIER_TOP) for (const alien of aliensOf(game.formation)) wear(game.barriers, alien, "all");
  if (bottom > PLAYER_TOP) Object.assign(game, { lives: 0, over: true });
}

/** One bomb in three comes from the alien nearest the player. */
function dropBomb(game: Arcade): void {
  if (--game.nextBomb > 0 || game.bombs.length >= MAX_BOMBS) return;
  game.nextBomb = roll(game, 20, Math.max(30, 85 - 5 * game.level));
  const front = frontLine(game.formation);
  const distance = (alien: Box): number => Math.abs(alien.x - game.player.x);
  const bomber =
    roll(game, 1, 3) === 1
      ? front.reduce((a, b) => (distance(b) < distance(a) ? b : a))
      : (front[roll(game, 0, front.length - 1)] as Box);
  game.bombs.push(centredOn(bomber, bomber.y + bomber.height, BOMB));
}

function moveBombs(game: Arcade): void {
  for (let index = game.bombs.length - 1; index >= 0; index--) {
    const bomb = game.bombs[index] as Box;
    bomb.y += bombSpeed(game.level);
    if (overlap(bomb, game.player)) {
      Object.assign(game, {
        lives: game.lives - 1,
        over: game.lives === 1,
        respawn: RESPAWN_TICKS,
        bombs: [],
        laser: null,
      });
      return;
    }
    if (bomb.y + bomb.height > FIELD.height || wear(game.barriers, bomb, "top")) game.bombs.splice(index, 1);
  }
}

function moveSaucer(game: Arcade): void {
  if (--game.nextSaucer === 0) {
    game.nextSaucer = saucerTicks(game);
    game.saucerDirection = roll(game, 0, 1) * 2 - 1;
    game.saucer = boxAt(game.saucerDirection > 0 ? 0 : FIELD.width - SAUCER.width, SAUCER_TOP, SAUCER);
  } else if (game.saucer) {
    game.saucer.x += game.saucerDirection * SAUCER_SPEED;
    if (game.saucer.x < 0 || game.saucer.x + SAUCER.width > FIELD.width) game.saucer = null;
  }
}

export const arcadeV1: Ruleset<Arcade> = {
  takesOptions: false,

  start(seed) {
    const game = newGame(seed, LIVES, centredOn(boxAt(0, 0, FIELD), PLAYER_TOP, PLAYER));
    const nextSaucer = saucerTicks(game);
    return { ...game, ...newWave(1), saucer: null, saucerDirection: 1, nextSaucer, respawn: 0 };
  },

  step(game, controls) {
    moveSaucer(game);
    if (game.respawn > 0) {
      game.respawn--;
      return;
    }
    steer(game, controls, PLAYER_SPEED, FIELD);
    moveLaser(game, controls);
    if (game.formation.count === 0) Object.assign(game, newWave(++game.level));
    moveFormation(game);
    if (game.over) return;
    dropBomb(game);
    moveBombs(game);
  },

  scene: ({ formation, level, laser, bombs, barriers, saucer }) => ({
    field: FIELD,
    aliens: aliensOf(formation).map(({ place, ...alien }) => ({
      id: (level - 1) * FORMATION_SIZE + place + 1,
      ...alien,
    })),
    lasers: laser ? [{ ...laser }] : [],
    bombs: bombs.map((bomb) => ({ ...bomb })),
    barriers: piecesOf(barriers),
    saucer: saucer && { ...saucer },
  }),
};
