import { randomInt } from "node:crypto";
import { isGamerToken, TOKEN_PREFIX } from "../identity/roles.ts";
import { boardRow } from "../leaderboards/boards/boards.rows.ts";
import { type Challenge, challengeAt } from "../leaderboards/boards/challenges.ts";
import { gamerBehind } from "../leaderboards/gamers/tokens.ts";
import { leaderOf, viewHighScore } from "../leaderboards/scores/lists.ts";
import { ago, DAY_MS, now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import type { Expiry } from "../platform/housekeeping.ts";
import { found, invalidField, Problem } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { boardOf, dailyBoardOf } from "./boards.ts";
import { appendInputs } from "./input-log.ts";
import { GAME_OVER, WRONG_MODE, WRONG_TICK } from "./problems.ts";
import { between, play, stateOf } from "./rules/play.ts";
import type { Game, Options, Ruleset } from "./rules/ruleset.ts";
import { latestVersion, type RulesetId, rulesetFor } from "./rules/rulesets.ts";
import { sessionScope } from "./scopes.ts";
import { MAX_TICKS_PER_REQUEST, type NewSession, type Session, type Steps } from "./sessions.schemas.ts";

export const MAX_PAUSES = 5;

export type SessionRow = Row<"GameSession">;

export const sessionRow = async (source: Source, id: string): Promise<SessionRow> =>
  found(await source.get("GameSession", id), "session", id);

export const gameIn = (session: SessionRow): Game => JSON.parse(session.game) as Game;

/** A game takes its own token, and its gamer's. */
export async function refuseWrongToken(source: Source, id: string, token: string): Promise<void> {
  const { tokenHash, gamerId } = await sessionRow(source, id);
  if (isGamerToken(token) ? (await gamerBehind(source, token)).id !== gamerId : fingerprint(token) !== tokenHash)
    throw new Problem("forbidden", "That is not this session's token. Send the one that came with the session.");
}

export async function viewSession(source: Source, session: SessionRow, game = gameIn(session)): Promise<Session> {
  const { id, ruleset, rulesetVersion, mode, seed, ranked, challenge, scoreId } = session;
  const leader = await leaderOf(source, boardOf(session), challenge);
  return {
    id,
    ruleset: ruleset as RulesetId,
    rulesetVersion,
    mode,
    seed,
    options: JSON.parse(session.options) as Options,
    ranked,
    board: ranked ? boardOf(session) : null,
    challenge,
    state: stateOf(rulesetFor(session), game),
    highScore: viewHighScore(leader),
    newHighScore: ranked && (scoreId ? leader?.id === scoreId : game.score > (leader?.score ?? 0)),
    pausesLeft: ranked && mode === "live" ? MAX_PAUSES - Math.max(0, session.joins - 1) : null,
    scoreId,
  };
}

export const getSession = async (source: Source, id: string): Promise<Session> =>
  viewSession(source, await sessionRow(source, id));

export function checkOptions(rules: Ruleset, options: Options): void {
  if (Object.keys(options).length > 0 && !rules.takesOptions)
    throw invalidField("options", "are not taken by this ruleset");
}

/** Today's challenge, which leaves a player nothing to choose but the mode. */
async function todaysChallenge(
  source: Source,
  { ruleset, mode = "stepped", seed, options = {} }: NewSession,
  at: string,
): Promise<Challenge> {
  if ((ruleset ?? "arcade") !== "arcade" || seed !== undefined || Object.keys(options).length > 0)
    throw invalidField("daily", "is the same for everyone, so it takes no seed, options or ruleset but arcade");
  return challengeAt(await boardRow(source, dailyBoardOf(mode)), at);
}

/** With a gamer's token as `bearer`, the game is theirs. */
export async function startSession(
  write: Write,
  wanted: NewSession,
  bearer: string,
): Promise<Session & { token: string }> {
  const { daily, ruleset = daily ? "arcade" : "classic", mode = "stepped", seed: chosenSeed, options = {} } = wanted;
  const createdAt = now();
  const challenge = daily ? await todaysChallenge(write, wanted, createdAt) : null;
  const rulesetVersion = latestVersion(ruleset);
  const rules = rulesetFor({ ruleset, rulesetVersion });
  checkOptions(rules, options);
  const gamer = isGamerToken(bearer) ? await gamerBehind(write, bearer) : null;
  const seed = chosenSeed ?? challenge?.seed ?? randomInt(2 ** 31);
  const token = TOKEN_PREFIX + newSecret();
  const session: SessionRow = {
    id: write.claimNewId(sessionScope),
    ruleset,
    rulesetVersion,
    mode,
    seed,
    options: JSON.stringify(options),
    ranked: chosenSeed === undefined && Object.keys(options).length === 0,
    tokenHash: fingerprint(token),
    controller: null,
    joins: 0,
    scoreId: null,
    gamerId: gamer?.id ?? null,
    challenge: challenge?.date ?? null,
    createdAt,
    playedAt: createdAt,
    game: JSON.stringify(rules.start(seed, options)),
  };
  write.put("GameSession", session);
  return { ...(await viewSession(write, session)), token };
}

export function refuseIfOver(game: Game): void {
  if (game.over) throw new Problem(GAME_OVER, "This game is over. Report its score, or start another.");
}

export async function stepSession(write: Write, id: string, { fromTick, inputs }: Steps): Promise<Session> {
  const before = await sessionRow(write, id);
  const tickCount = inputs.reduce((sum, { ticks }) => sum + ticks, 0);
  if (tickCount > MAX_TICKS_PER_REQUEST)
    throw invalidField(
      "inputs",
      `add up to ${tickCount} ticks, and one request takes at most ${MAX_TICKS_PER_REQUEST}`,
    );
  if (before.mode !== "stepped")
    throw new Problem(WRONG_MODE, "A live session runs on the server's clock. Send its inputs over its WebSocket.");
  const start = gameIn(before);
  refuseIfOver(start);
  if (fromTick !== start.tick)
    throw new Problem(
      WRONG_TICK,
      `The game is at tick ${start.tick}, not ${fromTick}. Fetch the session and go on from there.`,
    );

  const game = play(rulesetFor(before), start, inputs);
  const session = { ...before, game: JSON.stringify(game), playedAt: now() };
  const answer = await viewSession(write, session, game);
  write.put("GameSession", session);
  appendInputs(write, id, fromTick, [...between(inputs, 0, game.tick - fromTick)]);
  return answer;
}

/**
 * A session whose score was reported is that score's proof, and is kept. Any other is deleted a day after it was last
 * played.
 */
export const ABANDONED_SESSIONS: Expiry<"GameSession"> = {
  table: "GameSession",
  where: () => ({ scoreId: null, createdAt: { lt: ago(DAY_MS) }, playedAt: { lt: ago(DAY_MS) } }),
  rowsPerWrite: 10,
};
