import { type Audit, differences } from "../platform/audit.ts";
import { getReplay, playThrough } from "./replays.ts";

/** Runs before the boards' audit, which then ranks the mended scores. */
const sessions: Audit = {
  subjects: ({ prisma }) => prisma.gameSession.findMany({ select: { id: true } }),
  async repair(write, id) {
    const stored = await write.get("GameSession", id);
    if (!stored) return [];
    const game = await playThrough(await getReplay(write, id));
    const derived = { ...stored, game: JSON.stringify(game) };
    write.put("GameSession", derived);
    const score = stored.scoreId && (await write.get("Score", stored.scoreId));
    if (score) write.put("Score", { ...score, score: game.score });
    return [
      ...differences(`Session ${id}`, stored, derived),
      ...(score ? differences(`Score ${score.id}`, score, { ...score, score: game.score }) : []),
    ];
  },
};

export const INVADERS_AUDITS = [sessions];
