import { boardRow } from "../leaderboards/boards/boards.rows.ts";
import { challengeAt } from "../leaderboards/boards/challenges.ts";
import { gamerBehind } from "../leaderboards/gamers/tokens.ts";
import type { NameCheck } from "../leaderboards/names.ts";
import { ALREADY_REPORTED, GAME_NOT_OVER } from "../leaderboards/problems.ts";
import type { CountBytes } from "../leaderboards/scores/quotas.ts";
import { addScore, bannedGamer } from "../leaderboards/scores/reports.ts";
import type { Score } from "../leaderboards/scores/scores.schemas.ts";
import { now } from "../platform/clock.ts";
import type { Write } from "../platform/database/source.ts";
import { Problem } from "../platform/problem.ts";
import { boardOf } from "./boards.ts";
import { GAME_UNRANKED } from "./problems.ts";
import type { ScoreReport } from "./sessions.schemas.ts";
import { gameIn, sessionRow } from "./sessions.ts";

export async function reportScore(
  write: Write,
  id: string,
  { name, gamerToken }: ScoreReport,
  checkName: NameCheck,
  countBytes: CountBytes,
): Promise<Score | Problem> {
  const session = await sessionRow(write, id);
  const { challenge, createdAt } = session;
  const game = gameIn(session);
  if (!game.over) throw new Problem(GAME_NOT_OVER, "The game is still going. Report the score when it is over.");
  if (!session.ranked)
    throw new Problem(
      GAME_UNRANKED,
      "A game with options, a chosen seed or too many pauses goes on no board. Start a plain one to be ranked.",
    );
  if (session.scoreId) throw new Problem(ALREADY_REPORTED, "This game's score has been reported. Start another game.");
  const board = await boardRow(write, boardOf(session));
  if (challenge && challengeAt(board, createdAt).closesAt <= now())
    throw new Problem(GAME_UNRANKED, `The challenge of ${challenge} has closed. Play today's.`);

  const gamerId = gamerToken === undefined ? session.gamerId : (await gamerBehind(write, gamerToken)).id;
  if (session.gamerId && gamerId !== session.gamerId)
    throw new Problem("forbidden", "This game is another gamer's, so it can go on the board only as theirs.");
  if (gamerId && (await write.get("Gamer", gamerId))?.banned) {
    // The game stays theirs, so that no other name can take it to the board.
    write.put("GameSession", { ...session, gamerId });
    return bannedGamer();
  }
  // Until the score was reported, these inputs were due to be deleted after a day.
  const batches = await write.find("InputBatch", { where: { sessionId: id } });
  await countBytes(write, board.id, [session.game, batches]);
  const score = await addScore(
    write,
    board.id,
    { name, score: game.score, playerId: gamerId ?? undefined },
    { proof: { sessionId: id, ...(challenge && { createdAt }) }, checkName },
  );
  write.put("GameSession", { ...session, gamerId, scoreId: score.id });
  return score;
}
