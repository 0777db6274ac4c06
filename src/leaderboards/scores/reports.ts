// Putting a score on a board.
import { now } from "../../platform/clock.ts";
import type { Write } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { dateAt } from "../../platform/time-zones.ts";
import { type BoardRow, boardRow } from "../boards/boards.rows.ts";
import { rankingsOn } from "../boards/calendar.ts";
import type { GamerRow } from "../gamers/tokens.ts";
import type { NameCheck } from "../names.ts";
import { place, UNLISTED } from "../rules/placings.ts";
import { competitorRow, keyForId, keyForName } from "./players.ts";
import { countTry } from "./quotas.ts";
import { Ranking } from "./ranking.ts";
import { replaceScores, type ScoreRow } from "./rerank.ts";
import type { NewScore, Score } from "./scores.schemas.ts";

/** The game that the server played itself. Its score counts for the day of `createdAt`, which is by default now. */
interface Proof {
  sessionId?: string;
  runId?: string;
  createdAt?: string;
}

function refuseIfVerified({ verified, gameId }: BoardRow): void {
  const remedy = gameId ? "Start a run, and finish it with its inputs." : "Play a session and report its score.";
  if (verified)
    throw new Problem("forbidden", `Scores reach this board only from games played on this server. ${remedy}`);
}

export const bannedGamer = (): Problem =>
  new Problem("forbidden", "This gamer is banned, so no board takes their scores.");

export function refuseIfBanned(gamer: GamerRow | null): void {
  if (gamer?.banned) throw bannedGamer();
}

function refuseOutOfBounds({ minScore, maxScore }: BoardRow, score: number): void {
  if (score < (minScore ?? score)) throw invalidField("score", `must be at least ${minScore} on this board`);
  if (score > (maxScore ?? score)) throw invalidField("score", `must be at most ${maxScore} on this board`);
}

/** A gamer has their own name, and so has a player whom an admin has renamed. */
async function playerBehind(
  write: Write,
  boardId: string,
  { name, playerId }: NewScore,
  checkName: NameCheck | undefined,
): Promise<Pick<ScoreRow, "name" | "playerId" | "playerKey">> {
  const [gamer, competitor] = await Promise.all([
    playerId ? write.get("Gamer", playerId) : null,
    competitorRow(write, boardId, playerId ? keyForId(playerId) : keyForName(name ?? "")),
  ]);
  refuseIfBanned(gamer);
  const settled = gamer?.name ?? competitor.name;
  const shown = settled ?? name;
  if (shown === undefined) throw invalidField("name", "is required");
  if (!settled) await checkName?.(shown);
  return { name: shown, playerId: playerId ?? null, playerKey: competitor.playerKey };
}

export async function addScore(
  write: Write,
  boardId: string,
  given: NewScore,
  { proof, checkName }: { proof?: Proof; checkName?: NameCheck } = {},
): Promise<Score> {
  const board = await boardRow(write, boardId);
  if (!proof) refuseIfVerified(board);
  refuseOutOfBounds(board, given.score);
  const report: ScoreRow = {
    id: newId(),
    boardId,
    ...(await playerBehind(write, boardId, given, checkName)),
    score: given.score,
    metadata: given.metadata ? JSON.stringify(given.metadata) : null,
    sessionId: proof?.sessionId ?? null,
    runId: proof?.runId ?? null,
    arrival: board.arrivals + 1,
    createdAt: proof?.createdAt ?? now(),
    reports: null,
    sortKey: 0,
    ranked: false,
    ...UNLISTED,
  };
  const { playerKey } = report;
  const rankingsOf = rankingsOn(board);
  const inAny = Object.entries(rankingsOf(report)).flatMap(([period, name]) => (name ? [{ [period]: name }] : []));
  const rivals =
    board.keep === "all" ? [] : await write.find("Score", { where: { boardId, playerKey, ranked: true, OR: inAny } });
  const placed = place(board, rivals, [report], rankingsOf);
  write.put("Board", { ...board, arrivals: report.arrival });
  await replaceScores(write, boardId, rivals, placed);

  const date = board.period === "all" ? undefined : dateAt(board, Date.parse(report.createdAt));
  const ranking = Ranking.forQuery(write, board, { date });
  const score = await ranking.view(placed.find(({ id }) => id === report.id) as ScoreRow);
  const best = (await ranking.bestOf(playerKey)) as ScoreRow;
  const standing = best.id === score.id ? score : await ranking.view(best);
  return { ...score, rank: score.listed ? score.rank : standing.rank, standing };
}

/** A score that nothing vouches for but the gamer's own word. */
export async function addOwnScore(write: Write, boardId: string, gamer: GamerRow, given: NewScore): Promise<Score> {
  const board = await boardRow(write, boardId);
  refuseIfVerified(board);
  if (!board.openToGamers)
    throw new Problem("forbidden", "This board is not open to gamers. An admin can open it with openToGamers.");
  if ((given.playerId ?? gamer.id) !== gamer.id)
    throw new Problem("forbidden", "A gamer's token reports only for that gamer. Leave playerId out.");
  await countTry(write, boardId, gamer.id);
  return addScore(write, boardId, { ...given, playerId: gamer.id });
}
