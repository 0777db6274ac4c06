import { randomInt } from "node:crypto";
import { TOKEN_PREFIX } from "../identity/roles.ts";
import type { Score } from "../leaderboards/scores.schemas.ts";
import { addScore, leaderOf, viewHighScore } from "../leaderboards/scores.ts";
import { ago, DAY_MS, now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import { newId } from "../platform/ids.ts";
import { found, invalidField, Problem } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { boardOf } from "./boards.ts";
import { appendInputs } from "./input-log.ts";
import { between, play, stateOf } from "./rules/play.ts";
import type { Game, Options, Ruleset } from "./rules/ruleset.ts";
import { latestVersion, type RulesetId, rulesetFor } from "./rules/rulesets.ts";
import { MAX_TICKS_PER_REQUEST, type NewSession, type Session, type Steps } from "./sessions.schemas.ts";

export const MAX_PAUSES = 5;

export type SessionRow = Row<"GameSession">;

export const sessionRow = async (source: Source, id: string): Promise<SessionRow> =>
  found(await source.get("GameSession", id), "session", id);

export const gameIn = (session: SessionRow): Game => JSON.parse(session.game) as Game;

export async function ownSession(source: Source, id: string, token: string): Promise<SessionRow> {
  const session = await sessionRow(source, id);
  if (fingerprint(token) !== session.tokenHash)
    throw new Problem("forbidden", "That is not this session's token. Send the one that came with the session.");
  return session;
}

export async function viewSession(source: Source, session: SessionRow, game = gameIn(session)): Promise<Session> {
  const { id, ruleset, rulesetVersion, mode, seed, ranked, scoreId } = session;
  const leader = await leaderOf(source, boardOf(session));
  return {
    id,
    ruleset: ruleset as RulesetId,
    rulesetVersion,
    mode: mode as Session["mode"],
    seed,
    options: JSON.parse(session.options) as Options,
    ranked,
    board: ranked ? boardOf(session) : null,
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

/** Who starts a session without a key, and how many they may start in a day. */
export interface Allowance {
  address: string;
  limit: number;
}

export async function startSession(
  write: Write,
  { ruleset = "classic", mode = "stepped", seed: chosenSeed, options = {} }: NewSession,
  allowance: Allowance | null,
): Promise<Session & { token: string }> {
  const rulesetVersion = latestVersion(ruleset);
  const rules = rulesetFor({ ruleset, rulesetVersion });
  checkOptions(rules, options);
  const starter = allowance && fingerprint(allowance.address);
  if (
    allowance &&
    (await write.prisma.gameSession.count({ where: { starter, createdAt: { gt: ago(DAY_MS) } } })) >= allowance.limit
  ) {
    throw new Problem(
      "too-many-open",
      `This address has started ${allowance.limit} sessions in a day, which is the limit. Wait, or send a key.`,
    );
  }
  const seed = chosenSeed ?? randomInt(2 ** 31);
  const token = TOKEN_PREFIX + newSecret();
  const session: SessionRow = {
    id: newId(),
    ruleset,
    rulesetVersion,
    mode,
    seed,
    options: JSON.stringify(options),
    ranked: chosenSeed === undefined && Object.keys(options).length === 0,
    tokenHash: fingerprint(token),
    starter,
    controller: null,
    joins: 0,
    scoreId: null,
    createdAt: now(),
    playedAt: now(),
    game: JSON.stringify(rules.start(seed, options)),
  };
  write.put("GameSession", session);
  return { ...(await viewSession(write, session)), token };
}

export function refuseIfOver(game: Game): void {
  if (game.over) throw new Problem("game-over", "This game is over. Report its score, or start another.");
}

export async function stepSession(
  write: Write,
  id: string,
  token: string,
  { fromTick, inputs }: Steps,
): Promise<Session> {
  const before = await ownSession(write, id, token);
  const asked = inputs.reduce((sum, { ticks }) => sum + ticks, 0);
  if (asked > MAX_TICKS_PER_REQUEST)
    throw invalidField("inputs", `add up to ${asked} ticks, and one request takes at most ${MAX_TICKS_PER_REQUEST}`);
  if (before.mode !== "stepped")
    throw new Problem("wrong-mode", "A live session runs on the server's clock. Send its inputs over its WebSocket.");
  const start = gameIn(before);
  refuseIfOver(start);
  if (fromTick !== start.tick)
    throw new Problem(
      "wrong-tick",
      `The game is at tick ${start.tick}, not ${fromTick}. Fetch the session and go on from there.`,
    );

  const game = play(rulesetFor(before), start, inputs);
  const session = { ...before, game: JSON.stringify(game), playedAt: now() };
  const answer = await viewSession(write, session, game);
  write.put("GameSession", session);
  appendInputs(write, id, fromTick, [...between(inputs, 0, game.tick - fromTick)]);
  return answer;
}

export async function reportScore(write: Write, id: string, token: string, name: string): Promise<Score> {
  const session = await ownSession(write, id, token);
  const game = gameIn(session);
  if (!game.over) throw new Problem("game-not-over", "The game is still going. Report the score when it is over.");
  if (!session.ranked)
    throw new Problem(
      "game-unranked",
      "A game with options, a chosen seed or too many pauses goes on no board. Start a plain one to be ranked.",
    );
  if (session.scoreId)
    throw new Problem("already-reported", "This game's score has been reported. Start another game.");
  const score = await addScore(write, boardOf(session), { name, score: game.score }, id);
  write.put("GameSession", { ...session, scoreId: score.id });
  return score;
}

/** A session whose score was reported is that score's proof, and stays. Any other goes a day after it was last played. */
export async function expireSessions(write: Write, most: number): Promise<number> {
  const old = { lt: ago(DAY_MS) };
  const abandoned = await write.prisma.gameSession.findMany({
    where: { scoreId: null, createdAt: old, playedAt: old },
    select: { id: true },
    take: most,
  });
  if (abandoned.length > 0)
    await write.prisma.gameSession.deleteMany({ where: { id: { in: abandoned.map(({ id }) => id) } } });
  return abandoned.length;
}
