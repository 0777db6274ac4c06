import { boardScope } from "../leaderboards/scopes.ts";
import { repairScore } from "../leaderboards/scores/proofs.ts";
import { type Audit, differences } from "../platform/audit.ts";
import { boardOf } from "./boards.ts";
import { playThrough, replayOf } from "./replays.ts";
import { sessionScope } from "./scopes.ts";

const sessions: Audit<"GameSession"> = {
  table: "GameSession",
  scopes: (session) => [sessionScope(session.id), boardScope(boardOf(session))],
  async repair(write, stored) {
    const { id } = stored;
    const game = playThrough(await replayOf(write, stored));
    const derived = { ...stored, game: JSON.stringify(game) };
    write.put("GameSession", derived);
    return [
      ...differences(`Session ${id}`, stored, derived),
      ...(await repairScore(write, stored.scoreId, game.score)),
    ];
  },
};

export const INVADERS_AUDITS = [sessions];
