// The columns that are not read, although they may change what the others mean.
import { answer, answerToFillIn } from "../../../../platform/sheets/sheet.ts";
import { inRange, readWhole, readYesNo } from "../../../cells.ts";
import { isBlank } from "../../../rules/scoring/marks.ts";
import { MAX_GAMES, PERFECT_GAME } from "../../../rules/scoring/series.ts";
import { isKnown } from "../../../rules/sheets/headings.ts";
import { columnAnswer, type Findings } from "../findings.ts";
import type { Table } from "../table.ts";
import { openColumns, scoreColumns, scoresMayBePoints } from "./columns.ts";
import { labelOf } from "./header.ts";
import { holdsScores } from "./shapes.ts";

/** No match is worth more points than this, and every sheet of games has a higher score. */
const MOST_POINTS = 50;
const OF_SCORES = ["date", "bowledOn", "week", "total", "game"] as const;
const SEPARATES_SEASONS = /^(season|league|year|temporada|saison|liga|ligue)(name|id|no|number)?$/;
const SCORE_COLUMN = answerToFillIn("Say which column has the score", "column", "score:<heading>");

export const isScore = (cell = ""): boolean => inRange(readWhole(cell), MOST_POINTS + 1, PERFECT_GAME) !== undefined;

const valuesIn = ({ rows }: Table, column: number): string[] =>
  rows.flatMap(({ cells }) => (isBlank(cells[column] ?? "") ? [] : (cells[column] as string)));

const mostAre = (values: string[], test: (cell: string) => boolean): boolean =>
  values.filter(test).length * 2 > values.length;

/** Taking a sheet of scores for a roster, or missing its last game, would drop scores without a word. */
function askAboutGames(table: Table, unknown: number[], { refuse }: Findings): void {
  const { place, layout } = table;
  const scoreLike = [
    ...unknown,
    ...(layout.shape === "roster" && !layout.headed.has("games") ? [layout.headed.get("score") ?? -1] : []),
  ].filter((column) => mostAre(valuesIn(table, column), isScore));
  const asGames = (label: string, columns: number[], first: number) =>
    first === 1 && columns.length === 1
      ? columnAnswer(label, place, "score", ...columns)
      : answer(
          label,
          "column",
          ...columns.map((column, index) => `game${first + index}:${labelOf(layout.header, column)}`),
        );
  if (layout.shape === "series") {
    const [game, next] = [Math.max(...layout.games.keys()) + 1, Math.max(...layout.games.values()) + 1];
    if (scoreLike.includes(next) && game <= MAX_GAMES)
      refuse(
        place,
        next,
        "this column looks like one more game.",
        asGames(`It is game ${game}`, [next], game),
        columnAnswer("It is no game", place, "ignore", next),
      );
  } else if (layout.shape === "roster" && !layout.headed.has("finalAverage")) {
    const hints = [...scoreLike, ...OF_SCORES.flatMap((field) => layout.headed.get(field) ?? [])];
    if (hints.length === 0) return;
    const labels = scoreLike.map((column) => `"${labelOf(layout.header, column)}"`).join(", ");
    refuse(
      place,
      undefined,
      "no column of games was found, but this looks like a sheet of scores. Which columns are games?",
      ...(labels && scoreLike.length <= MAX_GAMES ? [asGames(`The games are under ${labels}`, scoreLike, 1)] : []),
      SCORE_COLUMN,
      columnAnswer("None: it is a roster", place, "ignore", ...hints),
    );
  } else if (scoresMayBePoints(layout) && !valuesIn(table, layout.fields.score ?? -1).some(isScore))
    refuse(place, "score", "these seem to be match points.", SCORE_COLUMN);
}

/** A column of nothing but 1 is more likely to be a number. */
const saysYesOrNo = (values: string[]): boolean =>
  mostAre(values, (cell) => readYesNo(cell) !== undefined) &&
  !values.some((cell) => Number(cell) > 1) &&
  values.some((cell) => readYesNo(cell) !== undefined && cell !== "1");

/** Whether a column says yes in just those rows that have some score or ball, and so tells nothing new. */
function mirrorsScores({ layout, rows }: Table, column: number): boolean {
  const saysYes = rows.map(({ cells }) => readYesNo(cells[column] ?? "") === true);
  const mirrors = (other: number): boolean =>
    rows.every(({ cells }, index) => isBlank(cells[other] ?? "") !== saysYes[index]);
  return saysYes.includes(false) && saysYes.includes(true) && scoreColumns(layout).some(mirrors);
}

export function askAboutColumns(table: Table, findings: Findings): void {
  const { place, layout, width } = table;
  const { refuse } = findings;
  const unknown = openColumns(layout, width).filter((column) => !isKnown(layout.header.keys[column] ?? ""));
  askAboutGames(table, unknown, findings);
  for (const column of unknown) {
    const values = valuesIn(table, column);
    const [first, second] = new Set(values);
    if (second && SEPARATES_SEASONS.test(layout.header.keys[column] ?? ""))
      refuse(
        place,
        column,
        `this column has both "${first?.slice(0, 40)}" and "${second.slice(0, 40)}", but a file is for one season of one league. Import each on its own.`,
        columnAnswer("All the rows are for this league's season", place, "ignore", column),
      );
    else if (saysYesOrNo(values) && !mirrorsScores(table, column))
      refuse(
        place,
        column,
        "this column says yes or no, which may change what its rows mean.",
        ...(holdsScores(layout.shape)
          ? [
              columnAnswer("Yes means that the bowler was there", place, "present", column),
              columnAnswer("Yes means that the bowler was absent", place, "blind", column),
            ]
          : []),
        columnAnswer("It makes no difference to the league's scores", place, "ignore", column),
      );
  }
  const final = layout.headed.get("finalAverage");
  if (
    final !== undefined &&
    layout.shape === "roster" &&
    !("enteringAverage" in layout.fields) &&
    !layout.chosen.has(final)
  )
    refuse(
      place,
      final,
      "a season's final averages follow from its scores, so they can only start another season.",
      columnAnswer("They are this season's entering averages", place, "enteringAverage", final),
      columnAnswer("Import only the bowlers", place, "ignore", final),
    );
}
