// Finds the table on a sheet: its header, its columns and its rows.
import { MAX_COLUMNS, MAX_TITLE_ROWS, type Sheet, type SheetRow } from "../../../platform/sheets/sheet.ts";
import { BOOK_MARK, readWhole } from "../../cells.ts";
import { gameNumberOf, isKnown } from "../../rules/sheets/headings.ts";
import type { RowKind } from "../../rules/sheets/row-kinds.ts";
import { type Choices, chosenOn, labelKey, numberingGames, overlaid, type SheetChoices } from "./choices.ts";
import { chosenBy, columnFinder, type Layout, layoutOf, usesOf } from "./columns/columns.ts";
import { type Header, hasFigure, headingsOf, NO_HEADER, possibleHeaders, signatureOf } from "./columns/header.ts";
import { holdsScores } from "./columns/shapes.ts";
import type { Place } from "./findings.ts";

/** Remembered choices, by the signature of their header. */
export type Layouts = Map<string, SheetChoices>;

export interface Table {
  sheet: Sheet;
  layout: Layout;
  /** Where the header is. */
  place: Place;
  /** How many columns have anything in them. */
  width: number;
  /** The rows below the header. */
  rows: SheetRow[];
  /** The kinds that someone has given rows, by their numbers. */
  kinds: Map<number, RowKind>;
  /** The new choices, laid over the remembered ones. */
  choices: SheetChoices;
  isRemembered: boolean;
  isHeaderChosen: boolean;
  /** Whether someone has said to read this sheet, or not to. */
  isWanted: boolean | undefined;
}

/**
 * The remembered layout with the same headings. If the sheet has gained a column, it is the one with the most headings
 * in common.
 */
function layoutFor(header: Header, layouts: Layouts): SheetChoices | undefined {
  if (layouts.size === 0) return undefined;
  const [count, has] = [headingsOf(header).length, new Set(headingsOf(header, MAX_COLUMNS))];
  const fits = ({ headings = [] }: SheetChoices): boolean =>
    headings.length > 1 &&
    count - headings.length <= Math.max(1, headings.length / 4) &&
    headings.every((key) => has.has(key));
  const size = ({ headings = [] }: SheetChoices): number => headings.length;
  return layouts.get(signatureOf(header)) ?? [...layouts.values()].filter(fits).sort((a, b) => size(b) - size(a))[0];
}

export const filledIn = ({ cells }: Pick<SheetRow, "cells">): string[] => cells.filter(Boolean);

/** Unknown words are headings only if they stand over the first figures. Otherwise they may be the first bowler. */
function standsOverFigures({ rows: [own] }: Header, top: SheetRow[]): boolean {
  if (!own || hasFigure(own)) return false;
  const first = top.find(
    (row) => hasFigure(row) && (row.number > own.number || filledIn(row).length >= filledIn(own).length),
  );
  return !!first && first.number > own.number && filledIn(own).length >= Math.min(2, filledIn(first).length);
}

/** How much a row looks like the header, as numbers to compare in order. Undefined if it can't be the header. */
function likenessOf(header: Header, top: SheetRow[], given: Choices, layouts: Layouts): number[] | undefined {
  const layout = layoutOf(header, chosenBy(given, columnFinder(header, 0)), !!given.bowlerName);
  const uses = usesOf(layout);
  const known = header.keys.filter((key, column) => uses.has(column) || isKnown(key)).length;
  const hasKnown = header.keys.some(isKnown);
  // Bare numbers alone may as well be a row of data.
  const isTable = header.keys.some(gameNumberOf) || (layout.shape && (layout.chosen.size > 0 || hasKnown));
  const words = header.rows.length === 1 ? header.keys.filter((key) => /\p{L}/u.test(key)).length : 0;
  const isRemembered = !!layoutFor(header, layouts);
  const isNamed = (isTable || layout.chosen.size > 0) && (hasKnown || !header.rows.some(hasFigure));
  if (!isRemembered && !isNamed && header.keys.filter(isKnown).length < 2 && !standsOverFigures(header, top))
    return undefined;
  return [
    layout.chosen.size,
    Number(isRemembered),
    Number(!!isTable),
    isTable ? known : 0,
    Number(!!layout.shape),
    Number(!!isTable && header.needsBoth),
    isTable ? 0 : words,
  ];
}

function findHeader(sheet: Sheet, chosenRow: number | undefined, given: Choices, layouts: Layouts): Header {
  const headers = possibleHeaders(sheet, chosenRow);
  const top = sheet.rows.slice(0, 2 * MAX_TITLE_ROWS);
  const ranked = headers
    .flatMap((header) => {
      const likeness = likenessOf(header, top, given, layouts);
      return likeness ? { header, likeness } : [];
    })
    .sort((a, b) => b.likeness.map((figure, index) => figure - (a.likeness[index] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.header ?? ((chosenRow && headers[0]) || NO_HEADER);
}

/** Without the columns that turn out, by their cells or their neighbours, to be of no use. */
function trimmed(layout: Layout, rows: SheetRow[]): Layout {
  const fields = { ...layout.fields };
  const some = (column = -1, test: (cell: string) => boolean): boolean =>
    rows.some(({ cells }) => test(cells[column] ?? ""));
  const isRunning = holdsScores(layout.shape) && !some(fields.average, (cell) => BOOK_MARK.test(cell));
  if (isRunning || "enteringAverage" in fields) delete fields.average;
  // Under "Blind", some sheets have the score that a bowler would be given.
  if (some(fields.blind, (cell) => (readWhole(cell) ?? 0) > 50)) delete fields.blind;
  // Only BLS, which heads its games -1-, is known to count the night's games in the season's totals beside them.
  const hasTotals = "pins" in fields && "games" in fields;
  const isSaid = layout.chosen.has(fields.pins ?? -1) || layout.chosen.has(fields.games ?? -1);
  if (
    layout.shape === "series" &&
    !(hasTotals && (isSaid || layout.header.labels.some((label) => label.endsWith("-1-"))))
  ) {
    delete fields.pins;
    delete fields.games;
  }
  const used = usesOf({ ...layout, fields });
  const differ = ([twin, first]: [number, number]): boolean => rows.some(({ cells }) => cells[twin] !== cells[first]);
  return { ...layout, fields, twins: layout.twins.filter((twins) => used.has(twins[1]) && differ(twins)) };
}

export function tableOn(sheet: Sheet, isOneOfMany: boolean, given: Choices, layouts: Layouts): Table {
  const headerRow = chosenOn(given.headerRows, sheet.name).at(-1)?.row;
  const header = findHeader(sheet, headerRow, given, layouts);
  const width = sheet.rows.reduce(
    (most, { number, cells }) => (number < header.number ? most : Math.max(most, cells.findLastIndex(Boolean) + 1)),
    header.labels.findLastIndex(Boolean) + 1,
  );
  const find = columnFinder(header, width);
  const earlier = layoutFor(header, layouts);
  const choices = overlaid(earlier, {
    ...given,
    columns: numberingGames(given.columns.filter(([label]) => find(label) !== undefined)),
  });
  const kinds = new Map(chosenOn(given.rows, sheet.name).map(({ row, kind }) => [row, kind]));
  const rows = sheet.rows.filter(({ number }) => number > header.number);
  const layout = trimmed(
    layoutOf(header, chosenBy(choices, find), !!given.bowlerName),
    rows.filter(({ number }) => kinds.get(number) !== "nothing"),
  );
  return {
    sheet,
    layout,
    place: { sheet: isOneOfMany ? sheet.name : undefined, row: header.number, layout },
    width,
    rows,
    kinds,
    isHeaderChosen: headerRow !== undefined,
    choices,
    isRemembered: !!earlier,
    isWanted: choices.sheets.find(([name]) => labelKey(name) === labelKey(sheet.name ?? ""))?.[1],
  };
}
