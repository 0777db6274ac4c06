import { firstSeasonOf } from "../../identity/grants.ts";
import { moveKeys } from "../../identity/keys.ts";
import { revokeKeysFor } from "../../identity/revoking.ts";
import type { Caller } from "../../identity/roles.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { exists, type Snapshot, type Source, versionsOf, type Write } from "../../platform/database/source.ts";
import type { Page, Paging } from "../../platform/http/paging.ts";
import { pageById } from "../../platform/http/paging.ts";
import { keysOf, object } from "../../platform/http/schemas.ts";
import { faultFinder, refuseFaults } from "../../platform/http/validation.ts";
import { invalidField, Problem } from "../../platform/problem.ts";
import { fingerprint } from "../../platform/secrets.ts";
import { knownTimeZone } from "../../platform/time-zones.ts";
import type { LeagueRules } from "../rules/season/by-laws.ts";
import {
  amendRules,
  programsIn,
  rulesFaults,
  rulesOn,
  usualLegalLineup,
  withRuleBook,
} from "../rules/season/by-laws.ts";
import { THE_END } from "../rules/season/calendar.ts";
import { fieldsIn, mergePatch, rebase } from "../rules/season/timeline.ts";
import { whenIn } from "../store/dates.ts";
import type { LeagueRow } from "../store/leagues.ts";
import {
  amendmentsOf,
  byLawsIn,
  earlierSeasonsOf,
  leagueRow,
  seasonsOf,
  viewLeague,
  withAmendments,
} from "../store/leagues.ts";
import { returnCarriedMoney } from "../store/ledger.ts";
import { remove } from "../store/references.ts";
import { leagueScope } from "../store/scopes.ts";
import { checkTeam } from "../store/teams.ts";
import { RULES } from "./by-laws.schemas.ts";
import type { League, LeagueChanges, NewLeague } from "./leagues.schemas.ts";
import { chooseProgram, disownPrograms, refuseLeavingProgram } from "./program-owners.ts";

const MAX_AMENDMENTS = 200;

const schemaFaults = faultFinder(object(RULES));

async function saveLeague(write: Write, caller: Caller, league: LeagueRow, before?: LeagueRow): Promise<League> {
  const byLaws = byLawsIn(league);
  if (byLaws.length > MAX_AMENDMENTS)
    throw invalidField("from", `would be one date too many: a season's rules change on at most ${MAX_AMENDMENTS}`);
  const programIds = new Set(before ? byLawsIn(before).flatMap(({ rules }) => programsIn(rules)) : []);
  for (const { rules } of byLaws) {
    refuseFaults([...schemaFaults(rules), ...rulesFaults(rules)]);
    for (const [index, { teamId }] of rules.vacancies.entries())
      await checkTeam(write, league.id, teamId, `vacancies[${index}].teamId`);
    for (const field of ["programId", "ownProgramId"] as const) {
      const id = rules[field];
      if (id && !programIds.has(id)) await chooseProgram(write, caller, league, field, id);
      if (id) programIds.add(id);
    }
  }
  const saved = { ...league, timeZone: league.timeZone === null ? null : knownTimeZone(league.timeZone) };
  write.put("League", saved);
  return viewLeague(saved);
}

export function createLeague(write: Write, caller: Caller, given: NewLeague): Promise<League> {
  const {
    name,
    centre = null,
    notice = null,
    publicNames = "auto",
    timeZone = null,
    programLocked: locked,
    ...rules
  } = given;
  const programLocked = locked ?? (caller.role === "manager" || rules.programId !== undefined);
  const league = {
    id: write.claimNewId(leagueScope),
    name,
    centre,
    notice,
    publicNames,
    timeZone,
    programLocked,
    firstWeek: 1,
    earlierSeasons: "[]",
  };
  return saveLeague(
    write,
    caller,
    withAmendments({ ...league, amendments: "" }, [{ from: null, rules: withRuleBook(rules) }]),
  );
}

export const listLeagues = (source: Snapshot, paging: Paging): Promise<Page<League>> =>
  pageById(paging, (page) => source.prisma.league.findMany(page), viewLeague);

export async function leagueVersion(source: Source, id: string): Promise<{ version: string }> {
  const scope = leagueScope((await leagueRow(source, id)).id);
  return { version: fingerprint((await versionsOf(source, [scope]))(scope)).slice(0, 16) };
}

export async function changeLeague(
  write: Write,
  caller: Caller,
  id: string,
  { name, centre, notice, publicNames, timeZone, programLocked, ...sent }: LeagueChanges,
  from: string | undefined,
): Promise<League> {
  const before = await leagueRow(write, id);
  const latest = rulesOn(byLawsIn(before), THE_END);
  // If `legalLineup` has its default value, it follows the new team size.
  const follows = sent.teamSize && latest.legalLineup === usualLegalLineup(latest.teamSize);
  const patch = follows ? { legalLineup: usualLegalLineup(sent.teamSize ?? 0), ...sent } : sent;
  // Where a rule is null in earlier weeks, what the patch leaves out of it is as the league's GET shows it.
  const patched = (rules: LeagueRules): LeagueRules => ({
    ...rules,
    ...Object.fromEntries(keysOf(patch).map((rule) => [rule, mergePatch(rules[rule] ?? latest[rule], patch[rule])])),
  });
  // Without a date, a value that is sent back as it was read changes nothing.
  const edit = from ? patched : (rules: LeagueRules) => rebase(latest, patched(latest), rules);
  const amendments = amendRules(
    amendmentsOf(before),
    await whenIn(write, [id], from),
    edit,
    from ? fieldsIn(patch) : [],
  );
  const league = {
    ...before,
    name: name ?? before.name,
    publicNames: publicNames ?? before.publicNames,
    ...(centre !== undefined && { centre }),
    ...(notice !== undefined && { notice }),
    ...(timeZone !== undefined && { timeZone }),
    programLocked: programLocked ?? (before.programLocked || (runsBowling(caller) && sent.programId !== undefined)),
  };
  const after = withAmendments(league, amendments);
  refuseLeavingProgram(caller, before, after);
  return saveLeague(write, caller, after, before);
}

/** Moves what was tied to a deleted season to the league's latest season. If none is left, the league has ended. */
async function handOver(write: Write, deleted: LeagueRow): Promise<void> {
  const latest = (await seasonsOf(write, firstSeasonOf(deleted))).findLast(({ id }) => id !== deleted.id);
  if (!latest) {
    await revokeKeysFor(write, { leagueId: deleted.id });
    for (const row of await write.find("BowlerDetails", { where: { firstSeasonId: firstSeasonOf(deleted) } }))
      write.delete("BowlerDetails", row);
    return disownPrograms(write, firstSeasonOf(deleted));
  }
  await moveKeys(write, deleted.id, latest.id);
  for (const bowler of await write.find("Bowler", { where: { homeLeagueId: deleted.id } }))
    write.put("Bowler", { ...bowler, homeLeagueId: latest.id });
}

export async function deleteLeague(
  write: Write,
  id: string,
  { withScores = false, withLedger = false },
): Promise<void> {
  const league = await leagueRow(write, id);
  const { length } = await write.uncached.find("Series", { where: { leagueId: id }, select: [] });
  if (length > 0 && !withScores)
    throw new Problem("in-use", `${league.name} has ${length} series. To delete them with it, add ?withScores=true.`);
  if (!withLedger && (await exists(write, "LedgerEntry", { leagueId: id })))
    throw new Problem(
      "in-use",
      `${league.name} has entries in its ledger. To delete them with it, add ?withLedger=true.`,
    );
  await returnCarriedMoney(write, league, earlierSeasonsOf(league));
  await handOver(write, league);
  await remove(write, "League", league);
}
