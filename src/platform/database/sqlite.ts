import { existsSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { newId } from "../ids.ts";
import { Checkpoints } from "./checkpoints.ts";
import { CLIENT_OPTIONS, type Engine, LOCK_TIMEOUT_MS } from "./engine.ts";
import { isContention } from "./failures.ts";
import { PrismaClient } from "./generated/sqlite/client.ts";

const MAX_SPARE_READERS = 3;

/** On macOS, a plain fsync leaves the data in the drive's own cache. */
export const DURABLE = ["synchronous = FULL", "fullfsync = ON"];
/** The driver's own 16 MB measures no faster, since the kernel has the pages too. */
const PAGE_CACHE = "cache_size = -4000";
/** Bulk work comes back to the same pages of an index again and again. */
const BULK_PAGE_CACHE = "cache_size = -32000";

const READER = [PAGE_CACHE, ...DURABLE, "query_only = ON"];
const WRITER = [
  PAGE_CACHE,
  ...DURABLE,
  "foreign_keys = ON",
  // What is deleted is overwritten, so that an erased name is not left in the file.
  "secure_delete = ON",
  // A statement of many rows first copies each page that it changes.
  "temp_store = MEMORY",
  // The driver would wait for a lock, or make a checkpoint, with the whole thread stopped.
  "busy_timeout = 0",
  "wal_autocheckpoint = 0",
];

/** A Prisma client has one connection to SQLite, so the writer and each snapshot have a client of their own. */
async function connect(path: string, pragmas: string[]): Promise<PrismaClient> {
  const adapter = new PrismaBetterSqlite3({ url: path, fileMustExist: true, timeout: LOCK_TIMEOUT_MS });
  const client = new PrismaClient({ adapter, ...CLIENT_OPTIONS });
  try {
    for (const pragma of pragmas) await client.$queryRawUnsafe(`PRAGMA ${pragma}`);
    return client;
  } catch (error) {
    await client.$disconnect();
    throw error;
  }
}

/** SQLite has one lock for the whole file, so a write that has begun holds every scope. */
export function sqlite(url: string, path: string): Engine {
  const provider = "sqlite";
  /** Exists while bulk work holds the lock. One that a crash leaves behind only lengthens a wait. */
  const bulkMarker = `${path}-bulk`;
  const checkpoints = new Checkpoints(path);
  const spareReaders: { client: PrismaClient; id: string }[] = [];
  let writer: PrismaClient | undefined;
  let isClosed = false;

  async function withReader<T>(work: (client: PrismaClient, id: string) => Promise<T>): Promise<T> {
    const reader = spareReaders.pop() ?? { client: await connect(path, READER), id: newId() };
    try {
      return await work(reader.client, reader.id);
    } finally {
      if (isClosed || spareReaders.length >= MAX_SPARE_READERS) await reader.client.$disconnect();
      else spareReaders.push(reader);
    }
  }

  return {
    provider,
    address: { url },
    location: path,

    read: (work) => withReader((client) => client.$transaction((prisma) => work({ prisma, provider }))),

    async write(_locks, isBulk, work) {
      writer ??= await connect(path, WRITER);
      const client = writer;
      try {
        return await client.$transaction(async (prisma) => {
          // Prisma's BEGIN takes no lock. Any UPDATE does, so nothing is read that another writer could still change.
          await prisma.$executeRaw`UPDATE "Scope" SET "version" = '' WHERE FALSE`;
          if (!isBulk) return work({ prisma, provider }, []);
          await prisma.$queryRawUnsafe(`PRAGMA ${BULK_PAGE_CACHE}`);
          // Where the disk is too full for it, the write itself will say so.
          await writeFile(bulkMarker, "").catch(() => {});
          const result = await work({ prisma, provider }, []).finally(() => rmSync(bulkMarker, { force: true }));
          await prisma.$queryRawUnsafe(`PRAGMA ${PAGE_CACHE}`);
          return result;
        });
      } catch (error) {
        if (isContention(error)) throw error;
        // Closing the connection ends whatever state a failure has left it in.
        writer = undefined;
        await client.$disconnect();
        throw error;
      }
    },

    // Each connection counts other connections' commits for itself.
    moment: () =>
      withReader(async (client, id) => {
        const [{ data_version }] = await client.$queryRaw<[{ data_version: bigint }]>`PRAGMA data_version`;
        return `${id} ${data_version}`;
      }),

    isLockedForBulk: () => existsSync(bulkMarker),

    checkpoint: () => checkpoints.run(),

    async close() {
      isClosed = true;
      await checkpoints.close();
      for (const client of [...spareReaders.splice(0).map((reader) => reader.client), writer])
        await client?.$disconnect();
    },
  };
}
