// Which of a workbook's sheets are not to be read, and why.
import { answer, headingKey } from "../../../../platform/sheets/sheet.ts";
import type { Findings } from "../findings.ts";
import type { Table } from "../table.ts";
import { isScore } from "./column-doubts.ts";
import { holdsScores } from "./shapes.ts";

const ROSTER_FIELDS = ["memberNumber", "birthDate", "gender", "team", "enteringAverage"] as const;
const SUMMARY =
  /^(season|league|weekly)?(highs|high(games?|scores?|series)|best(games?|scores?)|top\d*(ten|games|scores)?|leader(s|board)|honou?rroll|records|rekorde|bestenliste)$/;

const NO_TABLE = "it has no scores, roster, schedule or adjustments";

const isSummary = ({ sheet, layout }: Table): boolean =>
  holdsScores(layout.shape) && SUMMARY.test(headingKey(sheet.name ?? ""));

/** For each table, what shows that it is not to be read before its rows are. */
export function reasonsToPassOver(tables: Table[]): (string | undefined)[] {
  const inSight = tables.filter(({ sheet, isWanted }) => isWanted ?? (sheet.rows.length > 0 && !sheet.hidden));
  const hasScores = inSight.some((table) => holdsScores(table.layout.shape) && !isSummary(table));
  return tables.map((table) => {
    const { sheet, layout, isWanted } = table;
    if (isWanted === false) return "it was left out";
    if (sheet.rows.length === 0) return "it has no cells";
    if (isWanted) return undefined;
    if (sheet.hidden) return "it is hidden";
    if (inSight.length === 1) return undefined;
    if (hasScores && isSummary(table)) return "its name says that it lists the best scores";
    // Beside other sheets, a bare list of names is more likely to be notes than a roster.
    const isBare = layout.shape === "roster" && !ROSTER_FIELDS.some((field) => field in layout.fields);
    return !layout.shape || isBare ? NO_TABLE : undefined;
  });
}

/** Asks before a sheet that may have scores is passed over, or one that may only repeat them is read. */
export function askAboutSheets(tables: Table[], passedOver: Map<Table, string>, { refuse }: Findings): void {
  const isLoose = ({ layout }: Table): boolean => layout.shape === "game" && !("game" in layout.fields);
  const hasSeries = tables.some(
    (table) => holdsScores(table.layout.shape) && !isLoose(table) && !passedOver.has(table),
  );
  for (const table of tables) {
    const { sheet, place, isWanted } = table;
    if (isWanted !== undefined || !sheet.name) continue;
    const answers = [
      answer("Read this sheet", "useSheet", sheet.name),
      answer("Leave this sheet out", "skipSheet", sheet.name),
    ];
    if (passedOver.get(table) === NO_TABLE && sheet.rows.some(({ cells }) => cells.some(isScore)))
      refuse(place, undefined, "this sheet has what look like scores, under headings that are not known.", ...answers);
    else if (hasSeries && isLoose(table) && !passedOver.has(table))
      refuse(place, undefined, "this sheet has single scores, which may repeat those of another sheet.", ...answers);
  }
}
