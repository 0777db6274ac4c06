// An export is JSON lines: a header, blocks of rows, and a last line that shows that nothing was cut off.
import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { migrationNames } from "../database/migrate.ts";
import { columnsOf } from "../database/model.ts";
import { writeNewFile } from "./new-file.ts";
import { type Block, DATA_TABLES, loadBlocks, type Progress, readBlocks } from "./rows.ts";

const FORMAT = "tallyhouse-export";

type Entry = Partial<Block> & { format?: string; migration?: string; total?: number };

export const exportAll = (database: Database, path: string, progress: Progress): Promise<number> =>
  writeNewFile(path, (partial) =>
    database.snapshot(async (snapshot) => {
      let total = 0;
      const line = (entry: Entry): string => `${JSON.stringify(entry)}\n`;
      await pipeline(async function* () {
        yield line({ format: FORMAT, migration: migrationNames().at(-1) });
        for await (const block of readBlocks(snapshot)) {
          yield line(block);
          total += block.rows.length;
          progress(block.table, total);
        }
        yield line({ total });
      }, createWriteStream(partial));
      return total;
    }),
  );

function parseEntry(line: string): Entry {
  try {
    return (JSON.parse(line) as Entry | null) ?? {};
  } catch {
    return {};
  }
}

const isBlock = (entry: Entry): entry is Block =>
  DATA_TABLES.some(
    (table) =>
      table === entry.table &&
      Array.isArray(entry.rows) &&
      entry.rows.every((row) => columnsOf(table).every((column) => row?.[column] !== undefined)),
  );

async function* blocksIn(path: string): AsyncGenerator<Block> {
  const refuse = (reason: string): SetupError => new SetupError(`${path} ${reason}. Nothing was imported.`);
  let number = 0;
  let rows = 0;
  for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
    const entry = parseEntry(line);
    if (++number === 1) {
      if (entry.format !== FORMAT) throw refuse("is not a Tallyhouse export");
      if (!migrationNames().includes(entry.migration ?? ""))
        throw refuse("is from a newer version of Tallyhouse. Upgrade first");
    } else if (entry.total === rows) return;
    else if (isBlock(entry)) {
      rows += entry.rows.length;
      yield entry;
    } else throw refuse(`is damaged at line ${number}`);
  }
  throw refuse("is cut short");
}

export const importAll = (database: Database, path: string, replace: boolean, progress: Progress): Promise<number> =>
  loadBlocks(database, () => blocksIn(path), replace, progress);
