// Works out which team a file means, and makes those that are new.
import { groupBy } from "../../../platform/collections.ts";
import type { Write } from "../../../platform/database/source.ts";
import { nameKey } from "../../../platform/names.ts";
import { meansNoTeam, readWhole } from "../../cells.ts";
import type { League } from "../../leagues/leagues.schemas.ts";
import { personKey } from "../../names.ts";
import { MAX_TEAMS } from "../../rules/season/schedule.ts";
import { memberId } from "../../store/members.ts";
import { newTeamRow, type TeamRow, teamsOf } from "../../store/teams.ts";
import { numbersTeams } from "../parse/columns/columns.ts";
import { type Column, columnAnswer, type Findings, type Place } from "../parse/findings.ts";
import type { BowlerLine, TeamLine, VacancyLine } from "../parse/lines.ts";

type TeamedLine = BowlerLine | TeamLine | VacancyLine;

export const numberIn = (name: string): number | undefined => readWhole(name.replace(/^# ?/, ""));

/** A full stop after a name does not make it a different team. */
const teamKey = (name: string): string => nameKey(name).replace(/(?<=\p{L})[.,;:]$/u, "");

const DETAILS = { teamNumber: "number", teamDivision: "division", withdrawnFrom: "withdrawnFrom" } as const;

export class Teams {
  /** Each member is a team, as `seatSingles` makes them. */
  readonly areSingles: boolean;
  private readonly haveNames: boolean;
  private readonly rows: Map<string, TeamRow>;
  private readonly byName: Map<string, TeamRow[]>;
  /** Leaves out teams that this file creates without a number, since its author can't know which numbers they get. */
  private readonly byNumber: Map<number | undefined, TeamRow>;
  private readonly keyOf: (name: string) => string;

  private constructor(
    private readonly write: Write,
    private readonly league: League,
    private readonly refuse: Findings["refuse"],
    private readonly stored: TeamRow[],
  ) {
    this.areSingles = league.teamSize === 1 && stored.every(({ id }) => id.startsWith(`${league.id}.`));
    this.haveNames = stored.some(({ name }) => numberIn(name) === undefined);
    this.keyOf = this.areSingles ? personKey : teamKey;
    this.rows = new Map(stored.map((team) => [team.id, team]));
    this.byName = groupBy(stored, ({ name }) => this.keyOf(name));
    this.byNumber = new Map(stored.map((team) => [team.number, team]));
  }

  static async load(write: Write, league: League, findings: Findings): Promise<Teams> {
    return new Teams(write, league, findings.refuse, await teamsOf(write, league.id));
  }

  names(): Map<string, string> {
    return new Map(Array.from(this.rows.values(), ({ id, name }) => [id, name]));
  }

  nameOf(id: string | null): string | undefined {
    return this.rows.get(id ?? "")?.name;
  }

  /**
   * The teams with this name. For a number, it is the team with that number, unless that team is named after another
   * number.
   */
  called(name: string): TeamRow[] {
    const holder = this.byNumber.get(numberIn(name));
    const fits = holder && (numberIn(holder.name) ?? holder.number) === holder.number;
    return this.byName.get(this.keyOf(name)) ?? (fits ? [holder] : []);
  }

  /** The team is made if it is new. Undefined after a fault. */
  idFor(place: Place, column: Column, name: string, number?: number): string | undefined {
    const [team, namesake] = this.called(name);
    if (namesake) return this.refuse(place, column, `the league has more than one ${name}. Give the team's number.`);
    if (team) return team.id;
    // A schedule may have made the team when only its number was known.
    const unnamed = this.byName.get(String(number))?.[0];
    if (!unnamed) return this.make(place, column, name);
    this.byName.delete(String(number));
    return this.add({ ...unnamed, name });
  }

  /** The team that a row names. Null for "Sub" and the like, and undefined where it names none. */
  of(line: TeamedLine, bowler?: { id: string; name: string }): string | null | undefined {
    if (!line.team) return undefined;
    if (this.areSingles && bowler && personKey(line.team) === personKey(bowler.name)) {
      const id = memberId(this.league.id, bowler.id);
      return this.rows.has(id) ? id : this.make(line, "team", bowler.name, id);
    }
    if (meansNoTeam(line.team)) return null;
    if (this.isStrayNumber(line, line.team))
      return this.refuse(
        line,
        "team",
        `the league has no team number ${line.team}. Give the teams the sheet's numbers on Roster.`,
        columnAnswer("Go by the league's own teams", line, "ignore", "team"),
      );
    return this.idFor(line, "team", line.team, line.listing?.teamNumber);
  }

  /** Whether a row knows its team only by a number, where that is not the team's name. */
  isByNumber({ team = "" }: TeamedLine): boolean {
    return this.haveNames && numberIn(team) !== undefined && !this.byName.has(this.keyOf(team));
  }

  /** Among teams that have names, only a roster makes a team that is called "300". */
  private isStrayNumber(line: TeamedLine, team: string): boolean {
    return this.isByNumber(line) && this.called(team).length === 0 && (!line.listing || numbersTeams(line.layout));
  }

  /** Sets the numbers, divisions and withdrawals that a roster gives, all at once so that teams can swap numbers. */
  describe(listed: { line: TeamedLine; teamId: string | null | undefined }[]): void {
    const numbered = new Map<number, { line: Place; team: TeamRow }>();
    for (const [teamId, own] of groupBy(listed, (each) => each.teamId)) {
      let team = this.rows.get(teamId ?? "");
      if (!team) continue;
      for (const [field, column] of Object.entries(DETAILS) as [keyof typeof DETAILS, string][]) {
        const [first, ...rest] = own.map(({ line }) => line).filter(({ listing }) => listing?.[field] !== undefined);
        if (!first) continue;
        const other = rest.find(({ listing }) => listing?.[field] !== first.listing?.[field]);
        if (other) this.refuse(other, field, `row ${first.row} says otherwise for ${team.name}.`);
        team = { ...team, [column]: first.listing?.[field] } as TeamRow;
        if (field !== "teamNumber") continue;
        const rival = numbered.get(team.number);
        if (rival) this.refuse(first, field, `row ${rival.line.row} gives this number to ${rival.team.name}.`);
        else numbered.set(team.number, { line: first, team });
      }
      this.save(team);
    }
    for (const team of this.rows.values()) {
      const claim = numbered.get(team.number);
      if (!claim) continue;
      this.byNumber.set(team.number, claim.team);
      if (claim.team.id !== team.id) this.giveWay(team, claim.line);
    }
  }

  private giveWay(team: TeamRow, claimant: Place): void {
    if (this.stored.some(({ id }) => id === team.id))
      this.refuse(claimant, "teamNumber", `${team.name} is team ${team.number} already. Give it another number too.`);
    else this.save({ ...team, number: newTeamRow(this.league.id, team.name, this.rows.values()).number });
  }

  private make(place: Place, column: Column, name: string, id?: string): string | undefined {
    if (this.rows.size >= MAX_TEAMS) return this.refuse(place, column, `a league has at most ${MAX_TEAMS} teams.`);
    const team = newTeamRow(this.league.id, name, this.rows.values());
    const inName = Number(/^(?:team ?)?#?(\d{1,3})$/i.exec(name)?.[1]);
    const isFree = inName > 0 && ![...this.rows.values()].some(({ number }) => number === inName);
    return this.add({ ...team, ...(id && { id }), ...(isFree && { number: inName }) });
  }

  private add(team: TeamRow): string {
    const key = this.keyOf(team.name);
    this.byName.set(key, [...(this.byName.get(key) ?? []), team]);
    this.save(team);
    return team.id;
  }

  private save(team: TeamRow): void {
    this.rows.set(team.id, team);
    this.write.put("Team", team);
  }
}
