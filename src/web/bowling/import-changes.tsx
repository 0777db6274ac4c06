// What an import changes, or would.
import type { ComponentChildren, VNode } from "preact";
import type { Schemas } from "../ui/api.ts";
import { reworded } from "../ui/errors.ts";
import { Figures } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import { longDate } from "../ui/words.ts";
import { MovedMatches } from "./consequences.tsx";
import { nameOf, type TabProps } from "./league.ts";

export const Faults = ({
  caption,
  faults,
  action,
}: {
  caption: string;
  faults: Schemas["Fault"][];
  action?(fault: Schemas["Fault"]): ComponentChildren;
}): VNode => (
  <Table
    caption={caption}
    rows={faults}
    columns={{
      Row: ({ sheet, row }) => [sheet, row].filter(Boolean).join(", ") || null,
      Column: (fault) => fault.column,
      "What it is": (fault) => reworded(fault.message),
      ...(action && { Actions: action }),
    }}
  />
);

const tallyOf = ({ created, updated, unchanged }: Schemas["ImportTally"]): string[] =>
  Object.entries({ new: created, changed: updated, unchanged }).flatMap(([word, count]) =>
    count > 0 ? `${count} ${word}` : [],
  );

export function Changes({ data, result }: { data: TabProps; result: Schemas["ImportResult"] }): VNode {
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
  return (
    <>
      <Figures
        of={{
          "New series": result.created,
          Corrected: result.updated,
          Unchanged: result.unchanged,
          "Bowled matches changed": changes.matchCount,
          "Awards gained": changes.gainedCount,
          "Awards lost": changes.lostCount,
        }}
      />
      {Object.entries(lists).map(
        ([label, items]) =>
          items.length > 0 && (
            <p key={label}>
              <b>{label}:</b> {items.join(", ")}
            </p>
          ),
      )}
      <Faults caption="Worth a look" faults={result.warnings} />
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
