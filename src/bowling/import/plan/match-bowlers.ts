// Works out which bowler each row of a file is about.

import { runsBowling } from "../../../identity/rules/ownership.ts";
import { byId, groupBy } from "../../../platform/collections.ts";
import { answer } from "../../../platform/sheets/sheet.ts";
import { bowlersOf, bowlersOfLeague, numberedBowlers } from "../../access.ts";
import { isLeaguesOwnNumber, numberKey, numberTaken, personKey } from "../../names.ts";
import type { BowlerRow } from "../../store/bowlers.ts";
import { newBowlerRow } from "../../store/bowlers.ts";
import { bowlerScope } from "../../store/scopes.ts";
import { nameColumn } from "../parse/columns/columns.ts";
import { NAME_COLUMN } from "../parse/columns/table-faults.ts";
import type { BowlerLine } from "../parse/lines.ts";
import type { Job } from "./job.ts";
import type { Namesakes } from "./namesakes.ts";

export interface Matched {
  bowler: BowlerRow;
  isNew: boolean;
  lines: BowlerLine[];
}

/** More bowlers of one name than this need member numbers. */
const MAX_NAMESAKES = 10;

const KEEP_APART = answer(
  "Both are right: keep this bowler apart, for the manager to look at",
  "separateBowler",
  "true",
);

class Directory {
  private readonly byNumber: Map<string, BowlerRow[]>;
  private readonly byName: Map<string, BowlerRow[]>;
  /** Bowlers whom a member number in the file stands for, so that a namesake with another number is someone else. */
  private readonly numbered = new Set<BowlerRow>();
  /** By name, where the file has that name on two teams at once. */
  private readonly rivalTeams: Map<string, ReturnType<Namesakes["rivalTeams"]>>;
  /** Other leagues' bowlers, by member number. */
  private readonly strangers: Map<string, BowlerRow[]>;
  readonly created = new Set<BowlerRow>();

  constructor(
    private readonly job: Job,
    inLeague: BowlerRow[],
    /** Those of the league's seasons who have a member number, and those of other leagues. */
    [withNumbers, strangers]: [BowlerRow[], BowlerRow[]],
    lines: BowlerLine[],
    private readonly namesakes: Namesakes,
  ) {
    this.strangers = groupBy(strangers, (bowler) => numberKey(bowler.memberNumber ?? ""));
    const own = new Map(inLeague.map((bowler) => [bowler.id, bowler]));
    // One person may have been entered twice: by another league, or by this one, which then took one off its roster.
    const nearest = ([key, bowlers]: [string, BowlerRow[]]): [string, BowlerRow[]] => {
      const tiers = [bowlers.filter((each) => namesakes.isMember(each)), bowlers.filter(({ id }) => own.has(id))];
      return [key, tiers.find((tier) => tier.length > 0) ?? bowlers];
    };
    const unnumbered = groupBy(lines, ({ person }) => (person.memberNumber ? "" : personKey(person.name ?? "")));
    const claims = new Set(
      lines.flatMap(({ person: { name, memberNumber } }) =>
        memberNumber ? `${numberKey(memberNumber)} ${personKey(name ?? "")}` : [],
      ),
    );
    const mayBeMeant = ({ id, name, memberNumber }: BowlerRow): boolean => {
      const number = numberKey(memberNumber ?? "");
      return (
        own.has(id) ||
        !isLeaguesOwnNumber(number) ||
        claims.has(`${number} ${personKey(name)}`) ||
        claims.has(`${number} `)
      );
    };
    this.byName = new Map(
      Array.from(
        groupBy(inLeague, (bowler) => personKey(bowler.name)),
        nearest,
      ),
    );
    const holders = withNumbers.filter(mayBeMeant).map((bowler) => own.get(bowler.id) ?? bowler);
    this.byNumber = new Map(
      Array.from(
        groupBy(holders, (bowler) => numberKey(bowler.memberNumber ?? "")),
        nearest,
      ),
    );
    this.rivalTeams = new Map(
      Array.from(unnumbered, ([name, rows]) => [name, name ? namesakes.rivalTeams(rows) : undefined]),
    );
    for (const { person } of lines)
      for (const bowler of (person.memberNumber && this.byNumber.get(numberKey(person.memberNumber))) || [])
        this.numbered.add(bowler);
  }

  find(line: BowlerLine): BowlerRow | undefined {
    const { name, memberNumber } = line.person;
    const { refuse, ask } = this.job;
    const [holder, secondHolder] = (memberNumber && this.byNumber.get(numberKey(memberNumber))) || [];
    if (secondHolder)
      return refuse(
        line,
        "memberNumber",
        `both ${holder?.name} and ${secondHolder.name} have the member number ${memberNumber}. Correct one of them.`,
      );
    if (holder) {
      if (!name || personKey(name) === personKey(holder.name)) return holder;
      if (this.created.has(holder))
        return refuse(line, "memberNumber", `the file gives ${memberNumber} to both ${holder.name} and ${name}.`);
      const message = `the member number ${memberNumber} is ${holder.name}'s. If ${name} is someone else, correct the number.`;
      return ask(["otherName", holder.id, personKey(name)], line, nameColumn(line.layout), message) && holder;
    }
    const others = (memberNumber && this.strangers.get(numberKey(memberNumber))) || [];
    // A number alone must not tell a secretary who has it.
    if (!name)
      return (
        (runsBowling(this.job.caller) && others.length === 1 && others[0]) ||
        refuse(
          line,
          "memberNumber",
          `no bowler of this league has the member number ${memberNumber}. Add their name.`,
          ...(nameColumn(line.layout) === line.layout.fields.memberNumber ? [NAME_COLUMN] : []),
        )
      );
    const shared = others.find((other) => personKey(other.name) === personKey(name));
    if (memberNumber && others[0] && !shared && !this.job.separateBowler && !isLeaguesOwnNumber(memberNumber))
      return refuse(line, "memberNumber", `${numberTaken(memberNumber)}.`, KEEP_APART);

    const found = this.byNameAndTeam(line, name);
    if (!found) return undefined;
    let [namesake] = found;
    if (namesake?.memberNumber && memberNumber) {
      const message = `the league's ${name} has the member number ${namesake.memberNumber}, and the file's has ${memberNumber}.`;
      const said = ask(["newNumber", namesake.id, memberNumber], line, "memberNumber", message);
      if (said === "separate") namesake = undefined;
    }
    const bowler = namesake ?? shared ?? this.create(name);
    if (memberNumber) {
      this.byNumber.set(numberKey(memberNumber), [bowler]);
      this.numbered.add(bowler);
    }
    return bowler;
  }

  /** The one bowler of this name whom the row means, or none if it is someone new. Undefined after a fault. */
  private byNameAndTeam(line: BowlerLine, name: string): BowlerRow[] | undefined {
    const { memberNumber } = line.person;
    const all = (this.byName.get(personKey(name)) ?? []).filter(
      (bowler) => !memberNumber || !this.numbered.has(bowler),
    );
    const rivals = memberNumber ? undefined : this.rivalTeams.get(personKey(name));
    if (all.length === 0 || (all.length === 1 && !rivals)) return all;
    const onTeam = this.namesakes.onTeamOf(line, all);
    if (onTeam.length === 1) return onTeam;
    const column = nameColumn(line.layout);
    if (onTeam.length === 0 && rivals && all.length < MAX_NAMESAKES && this.namesakes.isAnother(line, all, rivals)) {
      this.job.ask(
        ["namesakes", personKey(name), line.team],
        line,
        column,
        `${name} is on two teams at once. If that is one bowler, correct the team.`,
      );
      return [];
    }
    const cause = all.length > 1 ? `the league has more than one ${name}` : `the file has more than one ${name}`;
    return this.job.refuse(
      line,
      column,
      `${cause}. Give each their own team, or add a member number column to tell them apart.`,
    );
  }

  /** Lets later rows find a bowler by name who came in by their number. */
  admit(bowler: BowlerRow, line: BowlerLine): void {
    this.namesakes.seat(bowler, line);
    const namesakes = this.byName.get(personKey(bowler.name)) ?? [];
    if (namesakes.length < MAX_NAMESAKES && !namesakes.includes(bowler))
      this.byName.set(personKey(bowler.name), [...namesakes, bowler]);
  }

  private create(name: string): BowlerRow {
    const bowler = newBowlerRow({ name }, this.job.league.id);
    this.created.add(bowler);
    return bowler;
  }
}

/** By member number within the league, else by number and name in any other, else by name. Anyone else is new. */
export async function matchBowlers(job: Job, lines: BowlerLine[], namesakes: Namesakes): Promise<Matched[]> {
  const { write, league } = job;
  const numbered = lines.filter(({ person }) => person.memberNumber);
  const inLeague = await bowlersOf(write, [league.id]);
  const all = numbered.length > 0 ? await numberedBowlers(write) : [];
  const own = byId(all.length > 0 ? await bowlersOfLeague(write, job.firstSeasonId) : []);
  const holders = groupBy(all, ({ id }) => own.has(id));
  const directory = new Directory(job, inLeague, [holders.get(true) ?? [], holders.get(false) ?? []], lines, namesakes);

  const whose = new Map<BowlerLine, BowlerRow | undefined>();
  // Rows with a number go first, so that the order of the rows can't change who is who.
  for (const line of [...numbered, ...lines.filter(({ person }) => !person.memberNumber)]) {
    const bowler = directory.find(line);
    if (bowler) directory.admit(bowler, line);
    whose.set(line, bowler);
  }
  return [...groupBy(lines, (line) => whose.get(line))].flatMap(([bowler, own]) => {
    if (!bowler) return [];
    const isNew = directory.created.has(bowler);
    return [{ bowler: isNew ? { ...bowler, id: write.claimNewId(bowlerScope) } : bowler, isNew, lines: own }];
  });
}
