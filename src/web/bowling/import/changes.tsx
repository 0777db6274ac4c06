// What an import changes, or would.
import type { VNode } from "preact";
import { NameList } from "../../ui/name-list.tsx";
import { Figures } from "../../ui/page.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { Table } from "../../ui/table.tsx";
import { counted, longDate } from "../../ui/words.ts";
import { nameOf, type TabProps } from "../league.ts";
import { MovedMatches } from "../saving/consequences.tsx";

type Result = Schemas["ImportResult"];

const totalOf = ({ created, updated, unchanged }: Schemas["ImportTally"]): number => created + updated + unchanged;

/** What the file has, such as "4 bowlers in 2 teams". */
export function headlineOf(result: Result): string {
  const { bowlerCount, teamCount, weeks, adjustments } = result;
  const some = (count: number, one: string, many?: string): string[] => (count > 0 ? [counted(count, one, many)] : []);
  const people = [...some(bowlerCount, "bowler"), ...some(teamCount, "team")].join(" in ");
  const records = [
    ...some(totalOf(result), "series", "series"),
    ...some(totalOf(weeks), "week"),
    ...some(totalOf(adjustments), "adjustment"),
  ];
  return [people, records.join(" and ")].filter(Boolean).join(", with ") || "Nothing to import";
}

const tallyOf = ({ created, updated, unchanged }: Schemas["ImportTally"]): string[] =>
  Object.entries({ new: created, changed: updated, unchanged }).flatMap(([word, count]) =>
    count > 0 ? `${count} ${word}` : [],
  );

export function Changes({ data, result }: { data: TabProps; result: Result }): VNode {
  const { newBowlers, updatedBowlers, newTeams, updatedTeams, ignoredColumns, changes } = result;
  const scores = (games: (number | null)[]): string => games.map((game) => game ?? "–").join(", ");
  const lists = {
    "Scores of": result.nights.map(longDate),
    "New bowlers": newBowlers.map(({ name }) => name),
    "Bowlers with new details": updatedBowlers.map(({ name }) => name),
    "New teams": newTeams,
    "Teams with new details": updatedTeams,
    Weeks: tallyOf(result.weeks),
    Lineups: tallyOf(result.lineups),
    Adjustments: tallyOf(result.adjustments),
    "Columns not used": ignoredColumns,
    "Sheets not read": result.sheets.flatMap(({ name, passedOver }) => (passedOver && name) || []),
  };
  const awards = [
    ...changes.lost.map((award) => ({ ...award, change: "Lost" })),
    ...changes.gained.map((award) => ({ ...award, change: "Gained" })),
  ];
  const figures = Object.entries({
    "New series": result.created,
    Corrected: result.updated,
    Unchanged: result.unchanged,
    "Bowled matches changed": changes.matchCount,
    "Awards gained": changes.gainedCount,
    "Awards lost": changes.lostCount,
  }).filter(([, count]) => count > 0);
  return (
    <>
      {figures.length > 0 && <Figures of={Object.fromEntries(figures)} />}
      {Object.entries(lists).map(([label, names]) => (
        <NameList key={label} label={label} names={names} />
      ))}
      <MovedMatches changes={changes} teams={data.teams} tense={result.dryRun ? "would change" : "changed"} />
      <Table
        caption="Corrections"
        rows={result.corrections}
        columns={{
          Bowler: (row) => row.name,
          Date: (row) => longDate(row.contestDate),
          Was: (row) => scores(row.before),
          Now: (row) => scores(row.after),
        }}
      />
      <Table
        caption="Awards"
        rows={awards}
        columns={{
          Change: (row) => row.change,
          Bowler: (row) => newBowlers.find(({ id }) => id === row.bowlerId)?.name ?? nameOf(data, row.bowlerId),
          Award: (row) => row.name,
          Date: (row) => longDate(row.contestDate),
        }}
      />
    </>
  );
}
