// An export is JSON lines: a header, blocks of rows, and a last line that shows that nothing was cut off.

import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import Sqlite from "better-sqlite3";
import { SetupError } from "../config.ts";
import type { Database } from "../database/database.ts";
import { isOutage } from "../database/failures.ts";
import { migrate, migrationNames } from "../database/migrate.ts";
import { engineFor } from "../database/open.ts";
import { messageOf } from "../problem.ts";
import { writeNewFile } from "./new-file.ts";
import { type Block, type Overwrite, type Progress, readBlocks } from "./rows.ts";
import { loadThroughScratch } from "./scratch.ts";

const FORMAT = "tallyhouse-export";

type Entry = Partial<Block> & { format?: string; migration?: string; total?: number };

export const exportAll = (database: Database, path: string, progress: Progress): Promise<number> =>
  writeNewFile(path, (partial) =>
    database.read(async (_snapshot, source) => {
      let total = 0;
      const line = (entry: Entry): string => `${JSON.stringify(entry)}\n`;
      await pipeline(async function* () {
        yield line({ format: FORMAT, migration: migrationNames().at(-1) });
        for await (const { table, rows } of readBlocks(source)) {
          yield line({ table, rows });
          total += rows.length;
          progress(table, total);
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

/** Throws unless the entry is a block whose rows have every column that its table had in their format. */
function insertBlock(file: Sqlite.Database, { table, rows }: Entry): number {
  const columns = file.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(`${table}`);
  if (columns.length === 0 || !Array.isArray(rows)) throw new Error("it is no block of rows");
  const insert = file.prepare(`INSERT INTO "${table}" VALUES (${columns.map(() => "?").join()})`);
  for (const row of rows) {
    insert.run(
      columns.map((name) => {
        const value = row?.[name];
        if (value === undefined) throw new Error(`a row has no ${name}`);
        return typeof value === "boolean" ? Number(value) : value;
      }),
    );
  }
  return rows.length;
}

/** Makes a database of the format that the export was written in. */
async function rebuild(path: string, scratchPath: string): Promise<void> {
  const refuse = (reason: string): SetupError => new SetupError(`${path} ${reason}. Nothing was imported.`);
  let file: Sqlite.Database | undefined;
  let number = 0;
  let rows = 0;
  try {
    for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
      const entry = parseEntry(line);
      number++;
      if (!file) {
        if (entry.format !== FORMAT) throw refuse("is not a Tallyhouse export");
        const migrations = migrationNames().slice(0, migrationNames().indexOf(entry.migration ?? "") + 1);
        if (migrations.length === 0) throw refuse("is from a newer version of Tallyhouse. Upgrade first");
        await migrate(await engineFor(pathToFileURL(scratchPath).href), migrations);
        file = new Sqlite(scratchPath).exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
      } else if (entry.total === rows) return void file.exec("COMMIT");
      else {
        try {
          rows += insertBlock(file, entry);
        } catch (error) {
          throw isOutage(error) ? error : refuse(`is damaged at line ${number} (${messageOf(error)})`);
        }
      }
    }
    throw refuse("is cut short");
  } finally {
    file?.close();
  }
}

export const importAll = (
  database: Database,
  path: string,
  overwrite: Overwrite,
  progress: Progress,
): Promise<number> => loadThroughScratch(database, (scratchPath) => rebuild(path, scratchPath), overwrite, progress);
