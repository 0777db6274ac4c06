// A write holds the leagues that it edits, and the bowlers whose awards it can move.
import type { RowScopes, Scope } from "../../platform/database/scopes.ts";

export const BOWLING: Scope = "bowling";
/** The scope of which bowlers exist, and their names. */
export const DIRECTORY: Scope = "bowling/directory";

export const leagueScope = (id: string): Scope => `bowling/leagues/${id}`;
export const bowlerScope = (id: string): Scope => `bowling/bowlers/${id}`;
export const programScope = (id: string): Scope => `bowling/programs/${id}`;

/** What a league's reports are worked out from. */
export const reportScopes = (leagueId: string): Scope[] => [leagueScope(leagueId), DIRECTORY];

const ofLeague = ({ leagueId }: { leagueId: string }): Scope[] => [leagueScope(leagueId)];

/** Awards follow a bowler from league to league, so these rows are the bowler's first. */
const ofBowler = (row: { leagueId: string; bowlerId: string | null }): Scope[] =>
  row.bowlerId ? [bowlerScope(row.bowlerId), ...ofLeague(row)] : ofLeague(row);

export const BOWLING_SCOPES = {
  AwardProgram: ({ id }) => [programScope(id)],
  Bowler: ({ id }, isNew) => (isNew ? [DIRECTORY] : [bowlerScope(id), DIRECTORY]),
  BowlerDetails: ({ bowlerId }) => [bowlerScope(bowlerId), DIRECTORY],
  League: ({ id }) => [leagueScope(id)],
  Team: ofLeague,
  Week: ofLeague,
  Pairing: ofLeague,
  Member: ofBowler,
  TeamAssignment: ofLeague,
  Lineup: ofLeague,
  LineupPlace: ofLeague,
  Adjustment: ofBowler,
  Series: ofBowler,
  Correction: ofLeague,
  Award: ofBowler,
  Import: ofLeague,
  // It changes only along with its import.
  ImportPart: () => [],
  SheetLayout: ofLeague,
  Book: ({ id }) => [leagueScope(id)],
  OwnFee: ofLeague,
  LedgerEntry: ofLeague,
} satisfies Partial<RowScopes>;
