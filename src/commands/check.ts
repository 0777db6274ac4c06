import { AUDITS } from "../domains.ts";
import { runAudits } from "../platform/audit.ts";
import { withExistingDatabase } from "./database.ts";

/** Resolves with whether the stored results are right now. */
export const check = (repair: boolean): Promise<boolean> =>
  withExistingDatabase(async (database) => {
    let checked = 0;
    let wrong = 0;
    for await (const differences of runAudits(database, AUDITS, repair)) {
      checked++;
      wrong += differences.length;
      for (const difference of differences) console.log(difference);
    }
    const outcome =
      wrong === 0
        ? "no differences."
        : `${wrong} differences${repair ? ", all repaired." : ". Run again with --repair to mend them."}`;
    console.log(`Checked ${checked} battles, tournaments, bowlers, sessions and boards: ${outcome}`);
    return wrong === 0 || repair;
  });
