// How a sheet was read, for the person to check and correct.
import type { SheetPreview } from "../../../platform/sheets/preview.schemas.ts";
import { usesOf } from "./columns/columns.ts";
import { labelOf } from "./columns/header.ts";
import type { LeagueFile } from "./read-file.ts";
import type { Table } from "./table.ts";

const ROWS_SHOWN = 300;
const CHARACTERS_SHOWN = 60;

/** The first rows, and those after them that someone may want to give another kind. */
function rowsShown(table: Table, file: LeagueFile): SheetPreview["rows"] {
  const { sheet, layout, place, width } = table;
  const read = file.rows.get(table);
  const kinds = new Map(read?.map(({ place: { row }, kind }) => [row, kind ?? null]));
  const faulty = new Set(file.findings.faults.flatMap(({ sheet: name, row }) => (name === place.sheet ? [row] : [])));
  const isOdd = (row: number): boolean =>
    faulty.has(row) || table.kinds.has(row) || !["bowler", "match", undefined].includes(kinds.get(row) as string);
  const later = sheet.rows.slice(ROWS_SHOWN).filter(({ number }) => isOdd(number));
  later.sort((a, b) => Number(faulty.has(b.number)) - Number(faulty.has(a.number)));
  return [...sheet.rows.slice(0, ROWS_SHOWN), ...later.slice(0, ROWS_SHOWN).sort((a, b) => a.number - b.number)].map(
    (row) => {
      const { number, cells } = row;
      const unread = layout.header.rows.includes(row)
        ? "headings"
        : (table.kinds.get(number) ?? (number < layout.header.number ? "nothing" : null));
      return {
        number,
        cells: cells
          .slice(0, Math.max(width, cells.findLastIndex(Boolean) + 1))
          .map((cell) => cell.slice(0, CHARACTERS_SHOWN)),
        kind: kinds.has(number) ? (kinds.get(number) ?? null) : unread,
      };
    },
  );
}

function previewOf(table: Table, file: LeagueFile): SheetPreview {
  const { sheet, layout, width, rows } = table;
  const { header, shape, chosen } = layout;
  const passedOver = file.passedOver.get(table);
  const uses = usesOf(layout);
  const filled = new Set<number>();
  for (const { cells } of rows) for (const [column, cell] of cells.entries()) if (cell) filled.add(column);
  return {
    name: sheet.name ?? null,
    takenFor: (!passedOver && shape) || null,
    passedOver: passedOver ?? null,
    chosen: table.isWanted !== undefined,
    remembered: table.isRemembered,
    headerRows: header.rows.map(({ number }) => number),
    columns: Array.from({ length: width }, (_, column) => ({
      label: labelOf(header, column),
      field: uses.get(column) ?? null,
      chosen: chosen.get(column) ?? null,
      blank: !header.labels[column] && !filled.has(column),
    })),
    rowCount: sheet.rows.length,
    rows: rowsShown(table, file),
  };
}

export const previewsOf = (file: LeagueFile): SheetPreview[] => file.tables.map((table) => previewOf(table, file));

export const unusedColumnsIn = (sheets: SheetPreview[]): string[] => [
  ...new Set(
    sheets.flatMap(({ takenFor, columns }) =>
      columns.flatMap(({ label, field, blank }) => (takenFor && !field && !blank ? [label] : [])),
    ),
  ),
];
