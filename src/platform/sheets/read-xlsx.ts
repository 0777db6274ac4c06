import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import type { Sheet as Worksheet } from "read-excel-file/node";
import { Problem } from "../problem.ts";
import {
  cleanCell,
  MAX_COLUMNS,
  MAX_FILE_BYTES,
  MAX_ROWS,
  MAX_TITLE_ROWS,
  type Sheet,
  tooManyColumns,
  tooManyRows,
  unreadable,
} from "./sheet.ts";

/** Deflate expands at most about a thousandfold, so one block can't overshoot the limit by much. */
const BLOCK_BYTES = 4096;
const READ_WITHIN_MS = 20_000;
const MAX_PARTS = 1000;
const MAX_CELLS = 5_000_000;

/** Unpacks the workbook's XML, counting the bytes as they come out rather than trusting the sizes that it states. */
function unpack(bytes: Buffer): Record<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const blocks: Uint8Array[] = [];
    parts.set(part.name, blocks);
    part.ondata = (error, block) => {
      if (error) throw error;
      size += block.length;
      blocks.push(block);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    unzip.push(bytes.subarray(start, start + BLOCK_BYTES), start + BLOCK_BYTES >= bytes.length);
    if (parts.size > MAX_PARTS)
      throw new Problem("too-large", "The workbook has more than 1,000 parts. Remove the sheets that are not needed.");
    if (size > MAX_FILE_BYTES)
      throw new Problem("too-large", "The workbook unpacks to more than 10 MB. Save it as CSV, or split it.");
  }
  return Object.fromEntries([...parts].map(([name, blocks]) => [name, Buffer.concat(blocks)]));
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/**
 * The reader lays out a full grid, so one far-off cell in a tiny file could fill the memory.
 * Rows and cells that hold only formatting are dropped first, since people do format whole columns.
 */
function boundGrid(xml: string): { xml: string; cells: number } {
  const filled = xml
    .replace(/\s{2,}/g, " ")
    .replace(/<(\w+:)?c\s[^<>]*\/>/g, "")
    .replace(/<(\w+:)?row\s[^<>]*(\/>|><\/(\w+:)?row>)|<(\w+:)?dimension\s[^<>]*\/>/g, "");
  let height = 0;
  let width = 0;
  for (const [, letters = "", digits] of filled.matchAll(/\sr\s*=\s*["']([A-Z]*)([^"']*)["']/g)) {
    height = Math.max(height, Number(digits));
    width = Math.max(width, columnNumber(letters));
  }
  if (!(height <= MAX_ROWS + MAX_TITLE_ROWS)) throw tooManyRows();
  if (width > MAX_COLUMNS) throw tooManyColumns();
  return { xml: filled, cells: height * Math.max(width, 1) };
}

const READER = `
  const { parentPort, workerData: { library, zip } } = require("node:worker_threads");
  const exported = require(library);
  (exported.default ?? exported)(Buffer.from(zip)).then((sheets) => parentPort.postMessage(sheets));`;

/** The reader can spin without end on XML that no spreadsheet writes, so it runs where it can be stopped. */
async function readWorkbook(zip: Uint8Array): Promise<Worksheet[]> {
  const library = createRequire(import.meta.url).resolve("read-excel-file/node");
  const worker = new Worker(READER, {
    eval: true,
    execArgv: [],
    workerData: { library, zip },
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  try {
    return (await once(worker, "message", { signal: AbortSignal.timeout(READ_WITHIN_MS) }))[0] as Worksheet[];
  } finally {
    await worker.terminate();
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : cleanCell(String(cell ?? ""));

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      if (!part.includes("sheetData")) continue;
      const grid = boundGrid(strFromU8(part));
      cells += grid.cells;
      parts[name] = Buffer.from(grid.xml);
    }
    if (cells > MAX_CELLS)
      throw new Problem(
        "too-large",
        "The workbook spans more than 5,000,000 cells. Remove the columns that are not needed.",
      );
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }));
    return sheets.map(({ sheet, data }) => ({
      name: sheets.length > 1 ? sheet : undefined,
      rows: data
        .map((row, index) => ({ number: index + 1, cells: row.map(cellText) }))
        .filter((row) => row.cells.some(Boolean)),
    }));
  } catch (error) {
    throw error instanceof Problem
      ? error
      : unreadable("The file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV.");
  }
}
