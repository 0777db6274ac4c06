// The names that a league knows, which tell a bowler from a team where a file does not.
import type { Source } from "../../../platform/database/source.ts";
import { nameKey } from "../../../platform/names.ts";
import { bowlersOf } from "../../access.ts";
import { personKey } from "../../names.ts";
import { teamsOf } from "../../store/teams.ts";
import type { KnownNames } from "../parse/columns/labels.ts";

export async function knownNamesIn(source: Source, leagueId: string): Promise<KnownNames> {
  const bowlers = new Set((await bowlersOf(source, [leagueId])).map(({ name }) => personKey(name)));
  // In a singles league each bowler is a team of the same name.
  const teams = new Set(
    (await teamsOf(source, leagueId))
      .filter(({ name }) => !bowlers.has(personKey(name)))
      .map(({ name }) => nameKey(name)),
  );
  return { isBowler: (name) => bowlers.has(personKey(name)), isTeam: (name) => teams.has(nameKey(name)) };
}
