// Applies what a file says of its bowlers: their details, entering averages and teams.
import { groupBy } from "../../platform/collections.ts";
import type { Write } from "../../platform/database/source.ts";
import { nameKey } from "../../platform/names.ts";
import type { League, Team } from "../leagues/leagues.schemas.ts";
import { assignmentsOf, type MemberRow, newMemberRow, withAssignments } from "../leagues/members.rows.ts";
import { MAX_TEAMS, newTeamRow, teamsOf } from "../leagues/teams.rows.ts";
import { currentTeam, joinTeam } from "../rules/season/roster.ts";
import { type Matched, numberKey } from "./match-bowlers.ts";
import type { BowlerLine } from "./read/lines.ts";
import type { Person } from "./read/person.ts";
import { type Findings, faultAt } from "./read/row.ts";

const NO_TEAM = /^(subs?|substitutes?|none|noteam|n\/a|0)$/;

export class Roster {
  readonly newTeams: string[] = [];

  private constructor(
    private readonly write: Write,
    private readonly league: League,
    private readonly findings: Findings,
    private readonly teams: Map<string, Team>,
    private readonly members: Map<string, MemberRow>,
    private readonly teamSizes: Map<string | null, number>,
  ) {}

  static async load(write: Write, league: League, findings: Findings): Promise<Roster> {
    const teams = await teamsOf(write, league.id);
    const members = await write.find("Member", { where: { leagueId: league.id } });
    const sizes = [...groupBy(members, (member) => currentTeam(assignmentsOf(member)))].map(
      ([teamId, own]) => [teamId, own.length] as const,
    );
    return new Roster(
      write,
      league,
      findings,
      new Map(teams.map((team) => [nameKey(team.name), team])),
      new Map(members.map((member) => [member.bowlerId, member])),
      new Map(sizes),
    );
  }

  /** The team that a row names, made if it is new. Null for "Sub" and the like, and undefined where it names none. */
  teamOf(line: BowlerLine): string | null | undefined {
    if (!line.team) return undefined;
    const key = nameKey(line.team);
    if (NO_TEAM.test(key)) return null;
    const known = this.teams.get(key);
    if (known) return known.id;
    if (this.teams.size >= MAX_TEAMS)
      return void this.findings.faults.push(faultAt(line, "team", `a league has at most ${MAX_TEAMS} teams.`));
    const team = newTeamRow(this.league.id, line.team, this.teams.values());
    this.teams.set(key, team);
    this.newTeams.push(team.name);
    this.write.put("Team", team);
    return team.id;
  }

  /** Saves the bowler and their membership. A blank cell leaves what is stored as it is. */
  enrol({ bowler: stored, isNew, lines }: Matched): { member: MemberRow; changed: boolean } {
    const number = lines.find(({ person }) => person.memberNumber)?.person.memberNumber;
    const bowler = {
      ...stored,
      memberNumber: number && numberKey(number) !== numberKey(stored.memberNumber ?? "") ? number : stored.memberNumber,
      birthDate: this.agreed(lines, "birthDate") ?? stored.birthDate,
      gender: this.agreed(lines, "gender") ?? stored.gender,
    };
    const before = this.members.get(bowler.id);
    const joined = before ?? newMemberRow(this.league.id, bowler.id);
    const member = this.seated(
      { ...joined, enteringAverage: this.agreed(lines, "enteringAverage") ?? joined.enteringAverage },
      lines,
      !before,
    );
    const changed = isNew || JSON.stringify([bowler, member]) !== JSON.stringify([stored, before]);
    if (changed) {
      this.write.put("Bowler", bowler);
      this.write.put("Member", member);
    }
    return { member, changed };
  }

  /** A roster sets the team. Scores alone seat a newcomer on the one team that they bowl for, if it has room. */
  private seated(member: MemberRow, lines: BowlerLine[], isNewcomer: boolean): MemberRow {
    const current = currentTeam(assignmentsOf(member));
    const listed = lines.filter((line) => !line.outing && line.team);
    const [teamId, otherTeamId] = new Set(
      (listed.length > 0 ? listed : lines).map((line) => this.teamOf(line)).filter((id) => id !== undefined),
    );
    const last = listed.at(-1);
    if (last && otherTeamId !== undefined)
      this.findings.faults.push(
        faultAt(
          last,
          "team",
          `${last.person.name} is listed for two teams. If they are two people, give each a member number.`,
        ),
      );
    if (teamId === undefined || teamId === current || otherTeamId !== undefined) return member;

    const size = this.teamSizes.get(teamId) ?? 0;
    if (!last && !(isNewcomer && size < this.league.teamSize)) return member;
    if (last && current)
      this.findings.warnings.push(
        faultAt(
          last,
          "team",
          "this changes the bowler's team for the whole season. For a move from a date on, use the roster page.",
        ),
      );
    this.teamSizes.set(teamId, size + 1);
    return withAssignments(member, joinTeam([], teamId, null));
  }

  private agreed<F extends "birthDate" | "gender" | "enteringAverage">(lines: BowlerLine[], field: F): Person[F] {
    const [first, ...rest] = lines.filter(({ person }) => person[field] !== undefined);
    const other = rest.find(({ person }) => person[field] !== first?.person[field]);
    if (other)
      this.findings.faults.push(
        faultAt(
          other,
          field,
          `row ${first?.row} says otherwise for this bowler. If they are two people, give each a member number.`,
        ),
      );
    return first?.person[field];
  }
}
