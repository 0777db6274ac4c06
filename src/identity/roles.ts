import type * as http from "../platform/http/operation.ts";

export const ROLES = ["admin", "referee", "secretary", "game"] as const;
export type Role = (typeof ROLES)[number];

declare module "../platform/http/operation.ts" {
  interface Roles extends Record<Role, true> {}

  interface Caller {
    name: string;
    role: Role;
    /** A secretary's league. */
    leagueId: string | null;
  }
}

export type Caller = http.Caller;

/** Whoever can run the command has the database itself. */
export const COMMAND_LINE: Caller = { id: "command-line", name: "Command line", role: "admin", leagueId: null };

/** Marks a token for one session, as opposed to a key. */
export const TOKEN_PREFIX = "ths_";
