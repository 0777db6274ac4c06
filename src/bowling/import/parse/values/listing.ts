// What a roster's row says of a team, and of the bowler's time on it.
import { MAX_NAME_LENGTH } from "../../../../platform/names.ts";
import { readWhole } from "../../../cells.ts";
import type { Row } from "../rows/row.ts";

const MAX_TEAM_NUMBER = 999;

export interface Listing {
  /** The first and the last night on the team. */
  from?: string;
  until?: string;
  teamNumber?: number;
  teamDivision?: string;
  withdrawnFrom?: string;
}

export function readListing(row: Row): Listing {
  const [from, until] = [row.date("from"), row.date("until")];
  if (from && until && until < from) row.refuse("until", `${until} is before the first night, ${from}.`);
  return {
    from,
    until,
    // Rosters put the substitutes on team 0.
    teamNumber: readWhole(row.cell("teamNumber")) === 0 ? undefined : row.ordinal("teamNumber", MAX_TEAM_NUMBER),
    teamDivision: row.text("teamDivision", MAX_NAME_LENGTH),
    withdrawnFrom: row.date("withdrawnFrom"),
  };
}
