import { type Box, boxAt, centredOn, overlap } from "./field.ts";
import {
  type Controls,
  type Game,
  newGame,
  type Options,
  type Ruleset,
  roll,
  steer,
  TICKS_PER_SECOND,
} from "./ruleset.ts";

const FIELD = { width: 800, height: 600 };
const PLAYER = { width: 48, height: 40 };
const ALIEN = { width: 40, height: 32 };
const LASER = { width: 4, height: 16 };

const ALIENS_PER_LEVEL = 10;
const ALIEN_POINTS = 10;
const ROW_DROP = 70;
const RELOAD_TICKS = 12;

// Nothing passes through anything: no single move is as long as an alien, and hits are looked for after each.
// Higher levels get faster by making more moves.
const PLAYER_SPEED = 6;
const LASER_SPEED = 12;
const FIXED_STRIDE = 10;
const LONGEST_STRIDE = 24;

interface Alien extends Box {
  id: number;
  /** Pixels a move. */
  stride: number;
}

export interface Classic extends Game {
  options: Options;
  aliens: Alien[];
  lasers: Box[];
  reload: number;
  /** Gains the level's moves a second with each tick. The aliens move once for every 60 of it. */
  momentum: number;
}

const movesPerSecond = (level: number): number => 18 + 2 * level;

function sendAliens(game: Classic): void {
  const slowest = Math.min(3 + game.level, LONGEST_STRIDE - 4);
  game.aliens = Array.from({ length: ALIENS_PER_LEVEL }, (_, index) => ({
    id: (game.level - 1) * ALIENS_PER_LEVEL + index + 1,
    ...boxAt(roll(game, 0, FIELD.width - ALIEN.width), roll(game, 0, FIELD.height / 3 - ALIEN.height), ALIEN),
    stride: game.options.randomSpeeds === false ? FIXED_STRIDE : roll(game, slowest, slowest + 4),
  }));
  game.lasers = [];
}

function moveAliens(game: Classic): void {
  for (const alien of game.aliens) {
    alien.x += alien.stride;
    if (alien.x + alien.width <= FIELD.width) continue;
    alien.x = 0;
    alien.y += ROW_DROP;
  }
  game.aliens = game.aliens.filter((alien) => alien.y + alien.height <= FIELD.height);
}

function settleHits(game: Classic): void {
  for (const laser of game.lasers) {
    const hit = game.aliens.find((alien) => overlap(laser, alien));
    if (!hit) continue;
    game.aliens = game.aliens.filter((alien) => alien !== hit);
    game.lasers = game.lasers.filter((each) => each !== laser);
    game.score += ALIEN_POINTS;
  }
  if (game.aliens.some((alien) => overlap(alien, game.player))) Object.assign(game, { lives: 0, over: true });
}

function moveLasers(game: Classic, { fire }: Controls): void {
  for (const laser of game.lasers) laser.y -= LASER_SPEED;
  game.lasers = game.lasers.filter((laser) => laser.y >= 0);
  if (game.reload > 0) game.reload--;
  if (!fire || game.reload > 0 || game.options.lasers === false) return;
  game.lasers.push(centredOn(game.player, game.player.y - LASER.height, LASER));
  game.reload = RELOAD_TICKS;
}

function endLevel(game: Classic): void {
  if (game.level === game.options.levels) {
    game.over = true;
    return;
  }
  game.level++;
  sendAliens(game);
}

export const classicV1: Ruleset<Classic> = {
  takesOptions: true,

  start(seed, options) {
    const player = centredOn(boxAt(0, 0, FIELD), FIELD.height - PLAYER.height, PLAYER);
    const game: Classic = { ...newGame(seed, 1, player), options, aliens: [], lasers: [], reload: 0, momentum: 0 };
    sendAliens(game);
    return game;
  },

  step(game, controls) {
    steer(game, controls, PLAYER_SPEED, FIELD);
    moveLasers(game, controls);
    settleHits(game);
    for (
      game.momentum += movesPerSecond(game.level);
      game.momentum >= TICKS_PER_SECOND && !game.over;
      game.momentum -= TICKS_PER_SECOND
    ) {
      moveAliens(game);
      settleHits(game);
    }
    if (game.aliens.length === 0) endLevel(game);
  },

  scene: ({ aliens, lasers }) => ({
    field: FIELD,
    aliens: aliens.map(({ stride: _stride, ...alien }) => ({ ...alien, points: ALIEN_POINTS })),
    lasers: lasers.map((laser) => ({ ...laser })),
    bombs: [],
    barriers: [],
    saucer: null,
  }),
};
