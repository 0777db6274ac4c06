// Works out which bowler each row of a file is about.

import type { Caller } from "../../identity/roles.ts";
import { groupBy } from "../../platform/collections.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { newId } from "../../platform/ids.ts";
import { nameKey } from "../../platform/names.ts";
import { bowlersOf, numberedBowlers } from "../access.ts";
import { newBowlerRow } from "../bowlers/bowlers.ts";
import { nameColumn } from "./read/columns.ts";
import type { BowlerLine } from "./read/lines.ts";
import { type Findings, faultAt } from "./read/row.ts";

type BowlerRow = Row<"Bowler">;

export interface Matched {
  bowler: BowlerRow;
  isNew: boolean;
  lines: BowlerLine[];
}

/** Spreadsheets drop leading zeros. */
export const numberKey = (memberNumber: string): string => nameKey(memberNumber).replace(/^0+(?=.)/, "");

/** "Lee, Ann" is Ann Lee, and a typed apostrophe is a curly one. */
export const personKey = (name: string): string =>
  nameKey(name.replace(/^([^,]+),(?! *(jr|sr|ii|iii|iv)\b)([^,]+)$/i, "$3 $1").replaceAll("’", "'"));

class Directory {
  private readonly byNumber: Map<string, BowlerRow[]>;
  private readonly byName: Map<string, BowlerRow[]>;
  /** Bowlers whom a member number in the file stands for, so that a namesake with another number is someone else. */
  private readonly numbered = new Set<BowlerRow>();
  readonly created = new Set<BowlerRow>();

  constructor(
    private readonly leagueId: string,
    inLeague: BowlerRow[],
    withNumbers: BowlerRow[],
    lines: BowlerLine[],
    private readonly findings: Findings,
  ) {
    const members = new Map(inLeague.map((bowler) => [bowler.id, bowler]));
    this.byName = groupBy(inLeague, (bowler) => personKey(bowler.name));
    this.byNumber = groupBy(
      withNumbers.map((bowler) => members.get(bowler.id) ?? bowler),
      (bowler) => numberKey(bowler.memberNumber ?? ""),
    );
    // Another league may have entered the same person again, and then this league's own bowler is meant.
    for (const [number, holders] of this.byNumber) {
      const own = holders.filter(({ id }) => members.has(id));
      if (own.length > 0) this.byNumber.set(number, own);
    }
    for (const { person } of lines)
      for (const bowler of (person.memberNumber && this.byNumber.get(numberKey(person.memberNumber))) || [])
        this.numbered.add(bowler);
  }

  find(line: BowlerLine): BowlerRow | undefined {
    const { name, memberNumber } = line.person;
    const { faults, warnings } = this.findings;
    const [holder, secondHolder] = (memberNumber && this.byNumber.get(numberKey(memberNumber))) || [];
    if (secondHolder)
      return void faults.push(
        faultAt(
          line,
          "memberNumber",
          `both ${holder?.name} and ${secondHolder.name} have the member number ${memberNumber}. Correct one of them.`,
        ),
      );
    if (holder) {
      if (name && personKey(name) !== personKey(holder.name)) {
        if (this.created.has(holder))
          return void faults.push(
            faultAt(line, "memberNumber", `the file gives ${memberNumber} to both ${holder.name} and ${name}.`),
          );
        warnings.push(
          faultAt(line, nameColumn(line.layout), `${name} is taken to be ${holder.name}, who has that member number.`),
        );
      }
      return holder;
    }
    if (!name)
      return void faults.push(
        faultAt(line, "memberNumber", `no bowler has the member number ${memberNumber}. Add their name.`),
      );

    const [namesake, secondNamesake] = (this.byName.get(personKey(name)) ?? []).filter(
      (bowler) => !memberNumber || !this.numbered.has(bowler),
    );
    if (secondNamesake)
      return void faults.push(
        faultAt(
          line,
          nameColumn(line.layout),
          `the league has more than one ${name}. Add a member number column to tell them apart.`,
        ),
      );
    if (namesake?.memberNumber && memberNumber)
      warnings.push(
        faultAt(
          line,
          "memberNumber",
          `${name}'s member number changes from ${namesake.memberNumber} to ${memberNumber}. If this is another ${name}, list both in the file.`,
        ),
      );
    const bowler = namesake ?? this.create(name);
    if (memberNumber) {
      this.byNumber.set(numberKey(memberNumber), [bowler]);
      this.numbered.add(bowler);
    }
    return bowler;
  }

  /** Lets later rows find a bowler by name who came in by their number. */
  admit(bowler: BowlerRow): void {
    const namesakes = this.byName.get(personKey(bowler.name)) ?? [];
    // Two namesakes already make a name ambiguous, so a third adds nothing.
    if (namesakes.length < 2 && !namesakes.includes(bowler))
      this.byName.set(personKey(bowler.name), [...namesakes, bowler]);
  }

  private create(name: string): BowlerRow {
    const bowler = newBowlerRow({ name }, this.leagueId);
    this.created.add(bowler);
    return bowler;
  }
}

/** By member number among the caller's accessible bowlers, else by name within the league. Anyone else is new. */
export async function matchBowlers(
  source: Source,
  caller: Caller,
  leagueId: string,
  lines: BowlerLine[],
  findings: Findings,
): Promise<Matched[]> {
  const numbered = lines.filter(({ person }) => person.memberNumber);
  const inLeague = await bowlersOf(source, [leagueId]);
  const withNumbers = numbered.length > 0 ? await numberedBowlers(source, caller) : [];
  const directory = new Directory(leagueId, inLeague, withNumbers, numbered, findings);

  const whose = new Map<BowlerLine, BowlerRow | undefined>();
  // Rows with a number go first, so that the order of the rows can't change who is who.
  for (const line of [...numbered, ...lines.filter(({ person }) => !person.memberNumber)]) {
    const bowler = directory.find(line);
    if (bowler) directory.admit(bowler);
    whose.set(line, bowler);
  }
  return [...groupBy(lines, (line) => whose.get(line))].flatMap(([bowler, own]) => {
    if (!bowler) return [];
    const isNew = directory.created.has(bowler);
    // A roster is in the order of its ids, which decides positions, so new bowlers get theirs in the order of the rows.
    return [{ bowler: isNew ? { ...bowler, id: newId() } : bowler, isNew, lines: own }];
  });
}
