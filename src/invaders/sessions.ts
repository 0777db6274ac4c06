import { randomInt } from "node:crypto";
import { TOKEN_PREFIX } from "../identity/roles.ts";
import type { Score } from "../leaderboards/scores.schemas.ts";
import { addScore, leaderOf, viewHighScore } from "../leaderboards/scores.ts";
import { ago, DAY_MS, now } from "../platform/clock.ts";
import type { Row } from "../platform/database/model.ts";
import type { Source, Write } from "../platform/database/source.ts";
import type { Expiry } from "../platform/housekeeping.ts";
import { found, invalidField, Problem } from "../platform/problem.ts";
import { fingerprint, newSecret } from "../platform/secrets.ts";
import { boardOf } from "./boards.ts";
import { appendInputs } from "./input-log.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER, GAME_OVER, GAME_UNRANKED, WRONG_MODE, WRONG_TICK } from "./problems.ts";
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

export async function refuseWrongToken(source: Source, id: string, token: string): Promise<void> {
  if (fingerprint(token) !== (await sessionRow(source, id)).tokenHash)
    throw new Problem("forbidden", "That is not this session's token. Send the one that came with the session.");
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

/** Returns how the address is stored. */
async function admitStarter(source: Source, { address, limit }: Allowance): Promise<string> {
  const starter = fingerprint(address);
  const today = await source.find("GameSession", { where: { starter, createdAt: { gt: ago(DAY_MS) } }, select: [] });
  if (today.length >= limit)
    throw new Problem(
      "too-many-open",
      `This address has started ${limit} sessions in a day, which is the limit. Wait, or send a key.`,
    );
  return starter;
}

export async function startSession(
  write: Write,
  { ruleset = "classic", mode = "stepped", seed: chosenSeed, options = {} }: NewSession,
  allowance: Allowance | null,
): Promise<Session & { token: string }> {
  const rulesetVersion = latestVersion(ruleset);
  const rules = rulesetFor({ ruleset, rulesetVersion });
  checkOptions(rules, options);
  const starter = allowance && (await admitStarter(write, allowance));
  const seed = chosenSeed ?? randomInt(2 ** 31);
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
  if (game.over) throw new Problem(GAME_OVER, "This game is over. Report its score, or start another.");
}

export async function stepSession(write: Write, id: string, { fromTick, inputs }: Steps): Promise<Session> {
  const before = await sessionRow(write, id);
  const asked = inputs.reduce((sum, { ticks }) => sum + ticks, 0);
  if (asked > MAX_TICKS_PER_REQUEST)
    throw invalidField("inputs", `add up to ${asked} ticks, and one request takes at most ${MAX_TICKS_PER_REQUEST}`);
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

export async function reportScore(write: Write, id: string, name: string): Promise<Score> {
  const session = await sessionRow(write, id);
  const game = gameIn(session);
  if (!game.over) throw new Problem(GAME_NOT_OVER, "The game is still going. Report the score when it is over.");
  if (!session.ranked)
    throw new Problem(
      GAME_UNRANKED,
      "A game with options, a chosen seed or too many pauses goes on no board. Start a plain one to be ranked.",
    );
  if (session.scoreId) throw new Problem(ALREADY_REPORTED, "This game's score has been reported. Start another game.");
  const score = await addScore(write, boardOf(session), { name, score: game.score }, id);
  write.put("GameSession", { ...session, scoreId: score.id });
  return score;
}

/** A session whose score was reported is that score's proof, and stays. Any other goes a day after it was last played. */
export const ABANDONED_SESSIONS: Expiry<"GameSession"> = {
  table: "GameSession",
  where: () => ({ scoreId: null, createdAt: { lt: ago(DAY_MS) }, playedAt: { lt: ago(DAY_MS) } }),
  rowsPerWrite: 10,
};
