export const ROLES = ["admin", "referee", "secretary", "game"] as const;
export type Role = (typeof ROLES)[number];

/** The key that a request was made with. */
export interface Caller {
  id: string;
  name: string;
  role: Role;
  /** A secretary's league. */
  leagueId: string | null;
}

/** Whoever can run the command has the database itself. */
export const COMMAND_LINE: Caller = { id: "command-line", name: "Command line", role: "admin", leagueId: null };

/** Marks a token for one session, as opposed to a key. */
export const TOKEN_PREFIX = "ths_";
