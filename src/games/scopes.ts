import type { RowScopes, Scope } from "../platform/database/scopes.ts";

export const GAMES: Scope = "games";

export const runScope = (id: string): Scope => `run:${id}`;

export const GAME_SCOPES = {
  Game: () => [GAMES],
  GameVersion: () => [GAMES],
  Run: ({ id }) => [runScope(id)],
  RunPart: ({ runId }) => [runScope(runId)],
} satisfies Partial<RowScopes>;
