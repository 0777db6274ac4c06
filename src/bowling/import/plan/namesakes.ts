// Tells bowlers of one name apart by their teams.
import { groupBy } from "../../../platform/collections.ts";
import { nameKey } from "../../../platform/names.ts";
import { meansNoTeam } from "../../cells.ts";
import { currentTeam } from "../../rules/season/roster.ts";
import type { MemberRow } from "../../store/members.ts";
import type { BowlerLine } from "../parse/lines.ts";

/** What a row has its bowler doing that nobody can do for two teams at once. */
function engagementsOf({ listing, rowGames }: BowlerLine): string[] {
  if (listing) return listing.from || listing.until ? [] : ["listed"];
  const { contestDate, week, squad, firstGame, games = [] } = rowGames ?? {};
  return games.flatMap((game, index) =>
    game === null || !firstGame ? [] : [[contestDate, week, squad, firstGame + index].join()],
  );
}

export class Namesakes {
  /** By the bowler's id, the latest first. */
  private readonly teamsOf: Map<string, (string | null)[]>;

  constructor(
    /** The id of the team that a file means by a name or a number, if the league has it. */
    private readonly teamCalled: (name: string) => string | undefined,
    members: MemberRow[],
  ) {
    this.teamsOf = new Map(
      members.map(({ bowlerId, assignments }) => [
        bowlerId,
        [currentTeam(assignments), ...assignments.map(({ teamId }) => teamId)],
      ]),
    );
  }

  isMember(bowler: { id: string }): boolean {
    return this.teamsOf.has(bowler.id);
  }

  /** The teams named by these rows, which share one bowler's name, if the rows must be about more than one person. */
  rivalTeams(lines: BowlerLine[]): Set<string | undefined> | undefined {
    if (new Set(lines.map(({ team }) => team)).size < 2) return undefined;
    const engagements = lines.flatMap((line) =>
      this.teamIn(line) ? engagementsOf(line).map((what) => ({ what, team: this.teamIn(line) })) : [],
    );
    const clashes = [...groupBy(engagements, ({ what }) => what).values()].map(
      (own) => new Set(own.map(({ team }) => team)),
    );
    const teams = clashes.flatMap((own) => (own.size > 1 ? [...own] : []));
    return teams.length > 0 ? new Set(teams) : undefined;
  }

  /** The bowlers who are on the row's team or, if none is, who once were. */
  onTeamOf<B extends { id: string }>(line: BowlerLine, bowlers: B[]): B[] {
    const team = this.teamIn(line);
    const now = bowlers.filter(({ id }) => team && this.teamsOf.get(id)?.[0] === team);
    return now.length > 0 ? now : bowlers.filter(({ id }) => team && this.teamsOf.get(id)?.includes(team));
  }

  /** Whether the row is for one of the rival teams, and each of these bowlers is accounted for by another. */
  isAnother(line: BowlerLine, bowlers: { id: string }[], rivals: Set<string | undefined>): boolean {
    return (
      rivals.has(this.teamIn(line)) &&
      bowlers.every(({ id }) => this.teamsOf.get(id)?.some((team) => team && rivals.has(team)))
    );
  }

  /** A bowler whom the file adds is on the team of their first row. */
  seat({ id }: { id: string }, line: BowlerLine): void {
    if (!this.teamsOf.has(id)) this.teamsOf.set(id, [this.teamIn(line) ?? null]);
  }

  /** A team that the file is yet to make goes by its name. */
  private teamIn({ team }: BowlerLine): string | undefined {
    return team && !meansNoTeam(team) ? (this.teamCalled(team) ?? nameKey(team)) : undefined;
  }
}
