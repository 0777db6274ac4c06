// What a sheet has in a game's box in place of a plain score. The importer and the score grid read the same marks.

export const isBlank = (cell: string): boolean => /^([-–—−]*|n\/?a|none|null)$/i.test(cell);

const ABSENT = "a|ab|abs|absente?|absentee|ausente|abwesend|b|bl|blind|ciego|aveugle";
const VACANT = "v|vac|vacante?|vacancy";
const ABSENCE = `${ABSENT}|${VACANT}|dnb|dnp`;
const NOT_BOWLED = new RegExp(`^(?:(?:${ABSENCE})[. -]*(\\d{1,3})?|(\\d{1,3}) ?(?:${ABSENCE}))$`, "i");

/** For a game that was not bowled, the blind score that stood in for it, or 0. */
export function readAbsence(cell: string): number | undefined {
  if (isBlank(cell)) return 0;
  const match = NOT_BOWLED.exec(cell);
  return match ? Number(match[1] ?? match[2] ?? 0) : undefined;
}

/** Who the sheet says stood in a game that was not bowled. A blank and "dnb" say nothing. */
export function readStandIn(cell: string): "absentee" | "vacancy" | undefined {
  if (!NOT_BOWLED.test(cell) || /dn/i.test(cell)) return undefined;
  return /^[\d ]*v/i.test(cell) ? "vacancy" : "absentee";
}

/** A score that counts for the team and in no average: i173 or 173i. */
export const TEAM_ONLY = /^i ?(\d{1,3})$|^(\d{1,3}) ?i$/i;
