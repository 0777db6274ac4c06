import { boardScope } from "../leaderboards/scopes.ts";
import { repairScore } from "../leaderboards/scores/proofs.ts";
import { type Audit, FOR_AN_ADMIN } from "../platform/audit.ts";
import { versionRow } from "./games.ts";
import { RulesFault } from "./problems.ts";
import { playThrough, readInputs } from "./replays.ts";
import { runScope } from "./scopes.ts";

const runs: Audit<"Run"> = {
  table: "Run",
  scopes: ({ id, boardId }) => [runScope(id), boardScope(boardId)],
  async repair(write, run) {
    const stored = run.scoreId && (await write.get("Score", run.scoreId));
    if (!stored) return [];
    const unproven = (why: string): string[] => [
      `Run ${run.id}: ${why} Should its score, ${stored.id}, be removed? ${FOR_AN_ADMIN}`,
    ];
    try {
      const { score } = await playThrough(
        (await versionRow(write, run)).source,
        run.seed,
        await readInputs(write, run.id),
      );
      if (score === null) return unproven("Its inputs do not end the game.");
      return await repairScore(write, stored.id, score);
    } catch (error) {
      if (error instanceof RulesFault) return unproven(error.message);
      throw error;
    }
  },
};

export const GAME_AUDITS = [runs];
