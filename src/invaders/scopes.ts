import type { RowScopes, Scope } from "../platform/database/scopes.ts";

export const sessionScope = (id: string): Scope => `session:${id}`;
/** Held while an address's sessions are counted. No row is in it. */
export const starterScope = (address: string): Scope => `starter:${address}`;

export const INVADERS_SCOPES = {
  GameSession: ({ id }) => [sessionScope(id)],
  InputBatch: ({ sessionId }) => [sessionScope(sessionId)],
} satisfies Partial<RowScopes>;
