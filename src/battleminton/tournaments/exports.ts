// A tournament's results, for a spreadsheet.
import type { Grid } from "../../platform/sheets/write.ts";
import { viewBattle } from "../battles/battles.rows.ts";
import type { Ending } from "../rules/battle.ts";
import { stageOf } from "../rules/tournament/labels.ts";
import { TIE_BREAKS } from "../rules/tournament/table.ts";
import type { TournamentState } from "./progress.ts";
import { listStandings } from "./reports.ts";

const NOTES: Partial<Record<Ending, string>> = {
  walkover: "Walkover",
  neitherCame: "Neither came",
  forfeit: "Forfeit",
  paper: "From paper",
};

export const EXPORTS = {
  standings: (state) => [
    [
      "Place",
      "Player",
      "Seed",
      "Played",
      "Won",
      "Drawn",
      "Lost",
      "Points for",
      "Points against",
      "Group",
      "Group place",
      "Tie-break",
      "Note",
    ],
    ...listStandings(state).map((row) => [
      ...[row.place, row.name, row.seed, row.played, row.wins, row.draws, row.losses, row.pointsFor, row.pointsAgainst],
      ...[
        row.group,
        row.groupPlace,
        row.decidedBy && TIE_BREAKS[row.decidedBy].name,
        row.departure ?? (row.stillIn ? "still in" : null),
      ],
    ]),
  ],

  /** A row for each finished battle, so for each set. */
  results: ({ matches }) => [
    [
      "Match",
      "Stage",
      "Round",
      "Set",
      "West",
      "West score",
      "East score",
      "East",
      "Winner",
      "Note",
      "Court",
      "Finished at",
    ],
    ...matches.flatMap((match) =>
      match.sets.flatMap(({ number, battle, isWaiting }) => {
        if (!battle?.row.finishedAt || isWaiting) return [];
        const { west, east, winner, ending, court, finishedAt } = viewBattle(battle.row);
        const outcome = [winner && { west, east }[winner].name, ending && NOTES[ending], court, finishedAt];
        return [
          [
            match.number,
            stageOf(match, matches),
            match.round,
            number,
            west.name,
            west.score,
            east.score,
            east.name,
            ...outcome,
          ],
        ];
      }),
    ),
  ],
} satisfies Record<string, (state: TournamentState) => Grid>;
