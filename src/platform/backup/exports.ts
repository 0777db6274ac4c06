// An export is JSON lines: a header, blocks of rows, and a last line that shows that nothing was cut off.

import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import type Sqlite from "better-sqlite3";
import { SetupError } from "../config.ts";
import { isOutage } from "../database/failures.ts";
import { migrationNames } from "../database-setup/migrate.ts";
import { messageOf } from "../problem.ts";
import { writeNewFile } from "./new-file.ts";
import { type Block, type Contents, createEmpty, insertBlock, type Progress, readBlocks } from "./rows.ts";

const FORMAT = "tallyhouse-export";

type Entry = Partial<Block> & { format?: string; migration?: string; total?: number };

/** Resolves with the number of rows. */
export const writeExport = (data: Contents, path: string, progress: Progress): Promise<number> =>
  writeNewFile(path, async (partial) => {
    let total = 0;
    const line = (entry: Entry): string => `${JSON.stringify(entry)}\n`;
    await pipeline(async function* () {
      yield line({ format: FORMAT, migration: data.format });
      for await (const block of readBlocks(data, progress)) {
        yield line(block);
        total += block.rows.length;
      }
      yield line({ total });
    }, createWriteStream(partial));
    return total;
  });

function parseEntry(line: string): Entry {
  try {
    return (JSON.parse(line) as Entry | null) ?? {};
  } catch {
    return {};
  }
}

/** Makes a database of the format that the export was written in. */
export async function unpackExport(path: string, databasePath: string): Promise<void> {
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
        const { migration = "" } = entry;
        if (!migrationNames().includes(migration)) throw refuse("is from a newer version of Tallyhouse. Upgrade first");
        file = createEmpty(databasePath, migration);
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
