// Applies what a file says of its bowlers: their details, entering averages and teams.

import { byId, groupBy } from "../../../platform/collections.ts";
import { newId } from "../../../platform/ids.ts";
import { numberKey } from "../../names.ts";
import {
  currentTeam,
  fromFirstSeries,
  isNewcomer,
  joinAsNewcomer,
  joinTeam,
  type TeamAssignment,
} from "../../rules/season/roster.ts";
import { WHOLE_SEASON } from "../../rules/season/timeline.ts";
import { asSeenBy, leaguesWith, supplyDetails } from "../../store/details.ts";
import { type MemberRow, newMemberRow } from "../../store/members.ts";
import type { SeriesRow } from "../../store/series.ts";
import { columnAnswer } from "../parse/findings.ts";
import type { Person } from "../parse/values/person.ts";
import { mayReplace } from "./corrections.ts";
import type { Job } from "./job.ts";
import type { Matched } from "./match-bowlers.ts";
import { type Listed, withListedTeams, withoutClashes } from "./team-assignments.ts";
import type { Teams } from "./teams.ts";

const DETAILS = {
  birthDate: "birth date",
  gender: "gender",
  enteringAverage: "entering average",
  division: "division",
  phone: "phone number",
  email: "email address",
};

export class Roster {
  private readonly members: Map<string, MemberRow>;
  private readonly teamSizes: Map<string | null, number>;

  constructor(
    private readonly job: Job,
    private readonly teams: Teams,
    members: MemberRow[],
    /** The first date not yet bowled, as it was before the file changed anything. */
    private readonly firstOpenDate: string | null,
  ) {
    this.members = new Map(members.map((member) => [member.bowlerId, member]));
    const byTeam = groupBy(members, (member) => currentTeam(member.assignments));
    this.teamSizes = new Map(Array.from(byTeam, ([teamId, own]) => [teamId, own.length]));
  }

  /** Returns the ids of those whose details, as the league sees them, are new. A blank cell leaves what is stored as it is. */
  async saveBowlers(matched: Matched[]): Promise<Set<string>> {
    const { write, caller, firstSeasonId } = this.job;
    const stored = matched.filter(({ isNew }) => !isNew).map(({ bowler }) => bowler);
    const [seen, leagues] = [byId(await asSeenBy(write, firstSeasonId, stored)), await leaguesWith(write, stored)];
    const edits = matched.flatMap((each) => {
      const { bowler, isNew, lines } = each;
      const known = leagues.get(bowler.id)?.has(firstSeasonId) ? seen.get(bowler.id) : undefined;
      const number = lines.find(({ person }) => person.memberNumber)?.person.memberNumber;
      const given = {
        // The stored spelling may have the leading zeros that a spreadsheet dropped.
        memberNumber: number && numberKey(number) === numberKey(known?.memberNumber ?? "") ? undefined : number,
        birthDate: this.valueFor(each, "birthDate", known?.birthDate),
        gender: this.valueFor(each, "gender", known?.gender as Person["gender"]),
      };
      const news = Object.entries(given).filter(
        ([field, value]) => value && value !== known?.[field as keyof typeof given],
      );
      return known && news.length === 0 ? [] : [{ bowler, isNew, given: Object.fromEntries(news) }];
    });
    for (const { bowler, isNew, given } of edits) if (isNew) write.put("Bowler", { ...bowler, ...given });
    await supplyDetails(
      write,
      caller,
      firstSeasonId,
      edits.filter(({ isNew }) => !isNew),
    );
    return new Set(edits.map(({ bowler }) => bowler.id));
  }

  /** The bowler's membership. */
  enrol(matched: Matched, series: SeriesRow[]): { member: MemberRow; changed: boolean } {
    const { bowler, lines } = matched;
    const before = this.members.get(bowler.id);
    const joined = before ?? newMemberRow(this.job.league.id, bowler.id, newId());
    const assignments = lines.some(({ listing, team }) => listing && team)
      ? this.asListed(matched, fromFirstSeries(joined.assignments, series))
      : !before && this.asBowled(matched);
    const member = {
      ...joined,
      assignments: assignments || joined.assignments,
      enteringAverage: this.valueFor(matched, "enteringAverage", joined.enteringAverage) ?? null,
      division: this.valueFor(matched, "division", joined.division) ?? null,
      phone: this.valueFor(matched, "phone", joined.phone) ?? null,
      email: this.valueFor(matched, "email", joined.email) ?? null,
      isCaptain: lines.findLast(({ person }) => person.isCaptain !== undefined)?.person.isCaptain ?? joined.isCaptain,
    };
    for (const line of lines)
      if (!line.team && (line.listing?.from || line.listing?.until))
        this.job.refuse(
          line,
          "team",
          'the row has dates on a team, but no team. Fill it in, or write "Sub" for none.',
          ...("team" in line.layout.fields
            ? []
            : [columnAnswer("These are not dates on a team", line, "ignore", line.listing.from ? "from" : "until")]),
        );
    if (assignments) {
      const teamId = currentTeam(assignments);
      this.teamSizes.set(teamId, (this.teamSizes.get(teamId) ?? 0) + 1);
    }
    return { member, changed: JSON.stringify(member) !== JSON.stringify(before) };
  }

  /** The teams that a roster gives the bowler. Undefined where it changes nothing. */
  private asListed({ bowler, lines }: Matched, stored: TeamAssignment[]): TeamAssignment[] | undefined {
    const listed = lines.flatMap((line): Listed[] => {
      const teamId = line.listing && this.teams.of(line, bowler);
      return teamId === undefined ? [] : [{ line, teamId, from: line.listing?.from, until: line.listing?.until }];
    });
    const rows = withoutClashes(listed, this.job);
    if (!rows?.[0]) return undefined;
    if (rows.some(({ from, until }) => from || until)) return withListedTeams(stored, rows, this.firstOpenDate);

    const { teamId, line } = rows[0];
    if (teamId === currentTeam(stored)) return undefined;
    if (teamId && isNewcomer(stored)) return joinAsNewcomer(teamId, this.firstOpenDate);
    const names = [currentTeam(stored), teamId].map((id) => this.teams.nameOf(id) ?? "none");
    return mayReplace(this.job, line, "team", `${bowler.name}'s team`, names)
      ? joinTeam([], teamId, WHOLE_SEASON)
      : undefined;
  }

  /** A file with only scores puts a new member on the one team that they bowl for, if it has room. */
  private asBowled({ bowler, lines }: Matched): TeamAssignment[] | undefined {
    const named = new Set(lines.map((line) => this.teams.of(line, bowler)).filter((id) => id !== undefined));
    const [teamId] = named;
    const hasRoom = teamId && named.size === 1 && (this.teamSizes.get(teamId) ?? 0) < this.job.league.teamSize;
    return hasRoom ? joinAsNewcomer(teamId, this.firstOpenDate) : undefined;
  }

  /** What the bowler's rows agree on, unless the league has another value that is to stay. */
  private valueFor<F extends keyof typeof DETAILS>(
    { bowler, lines }: Matched,
    field: F,
    stored?: Person[F] | null,
  ): Person[F] {
    const [first, ...rest] = lines.filter(({ person }) => person[field] !== undefined);
    const given = first?.person[field];
    const other = rest.find(({ person }) => person[field] !== given);
    if (other)
      this.job.refuse(
        other,
        field,
        `row ${first?.row} says otherwise for this bowler. If they are two people, give each a member number.`,
      );
    if (!first || stored == null || stored === given) return given ?? stored ?? undefined;
    return mayReplace(this.job, first, field, `${bowler.name}'s ${DETAILS[field]}`, [stored, given]) ? given : stored;
  }
}
