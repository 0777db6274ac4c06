import { AUDITS } from "../domains.ts";
import { FOR_AN_ADMIN, runAudits } from "../platform/audit.ts";
import { withExistingDatabase } from "./database.ts";

/** Resolves with whether the stored results are right now. */
export const check = (repair: boolean): Promise<boolean> =>
  withExistingDatabase(async (database) => {
    let checked = 0;
    let wrong = 0;
    let left = 0;
    for await (const differences of runAudits(database, AUDITS, repair)) {
      checked++;
      wrong += differences.length;
      left += differences.filter((difference) => difference.endsWith(FOR_AN_ADMIN)).length;
      for (const difference of differences) console.log(difference);
    }
    const repaired = left === 0 ? ", all repaired." : `, with ${left} left for an admin.`;
    const outcome =
      wrong === 0
        ? "no differences."
        : `${wrong} differences${repair ? repaired : ". Run again with --repair to fix them."}`;
    console.log(`Checked ${checked} battles, tournaments, bowlers, sessions, runs and boards: ${outcome}`);
    return wrong === 0 || (repair && left === 0);
  });
