import { gather } from "../pacing.ts";
import type { Engine } from "./engine.ts";
import { isFailedStatement } from "./failures.ts";
import type { Transaction } from "./model.ts";
import { EVERYTHING, type Scope, UNVERSIONED } from "./scopes.ts";
import type { Snapshot } from "./source.ts";
import { type Rows, StoredRows } from "./stored-rows.ts";

type Read<T> = (snapshot: Snapshot, rows: Rows) => Promise<T>;

interface Waiting {
  work: Read<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const ENOUGH_READERS = 64;
const MAX_KNOWN_VERSIONS = 10_000;

/** The stored version of each scope, or "" for one that has none. */
type Versions = Map<Scope, string>;

const notIn = (known: Versions, scopes: Scope[]): Scope[] =>
  [EVERYTHING, UNVERSIONED, ...scopes].filter((scope) => !known.has(scope));

const learn = (known: Versions, rows: Rows, scopes: Scope[]): Promise<unknown> =>
  Promise.all(scopes.map(async (id) => known.set(id, String((await rows.get("Scope", id))?.version ?? ""))));

function versionIn(known: Versions, scopes: Scope[]): string {
  const versionOf = (scope: Scope): string => known.get(scope) || `none since ${known.get(UNVERSIONED)}`;
  return scopes.reduce((version, scope) => `${version} ${versionOf(scope)}`, versionOf(EVERYTHING));
}

function snapshotOf({ prisma }: Transaction, rows: Rows): Snapshot {
  const known: Versions = new Map();
  async function versionOf(scopes: Scope[]): Promise<string> {
    const unknown = notIn(known, scopes);
    if (unknown.length > 0) await learn(known, rows, unknown);
    return versionIn(known, scopes);
  }
  return {
    prisma,
    isCommitted: true,
    get: rows.get.bind(rows) as Snapshot["get"],
    find: rows.find.bind(rows) as Snapshot["find"],
    versionOf,
    remember: async (memo, key, scopes, work) => memo.remember(key, await versionOf(scopes), work),
  };
}

/** Runs reads. Those that arrive together share a snapshot, which begins after the last of them has asked. */
export class Reader {
  private readonly waiting: Waiting[] = [];
  /** The versions that were read since the latest commit, and those who wait to hear whether there has been another. */
  private known = { moment: "", versions: new Map() as Versions };
  private nextCheck: { callers: number; versions: Promise<Versions> } | undefined;

  constructor(private readonly engine: Engine) {}

  read<T>(work: Read<T>): Promise<T> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.waiting.push({ work, resolve, reject }) === 1) void this.runWaiting();
    }).catch((error) => {
      // The failed statement may have been another read's. Prisma then gives no result to the queries that it batched
      // with that one.
      if (isFailedStatement(error) || error instanceof TypeError) return this.inOneSnapshot(work);
      throw error;
    }) as Promise<T>;
  }

  /** A snapshot's `versionOf`, which needs no transaction for as long as nothing is committed. */
  async versionOf(scopes: Scope[]): Promise<string> {
    this.nextCheck ??= { callers: 0, versions: this.checkKnownVersions() };
    this.nextCheck.callers++;
    const known = await this.nextCheck.versions;
    const unknown = notIn(known, scopes);
    if (unknown.length > 0) await this.read((_snapshot, rows) => learn(known, rows, unknown));
    return versionIn(known, scopes);
  }

  private async checkKnownVersions(): Promise<Versions> {
    await gather(() => this.nextCheck?.callers ?? 0, ENOUGH_READERS);
    this.nextCheck = undefined;
    const moment = await this.engine.moment();
    if (moment !== this.known.moment || this.known.versions.size > MAX_KNOWN_VERSIONS)
      this.known = { moment, versions: new Map() };
    return this.known.versions;
  }

  private async runWaiting(): Promise<void> {
    await gather(() => this.waiting.length, ENOUGH_READERS);
    let reads: Waiting[] | undefined;
    await this.inOneSnapshot((snapshot, rows) => {
      reads = this.waiting.splice(0);
      return Promise.all(
        reads.map(({ work, resolve, reject }) =>
          Promise.resolve()
            .then(() => work(snapshot, rows))
            .then(resolve, reject),
        ),
      );
    }).catch((error) => {
      if (!reads) for (const { reject } of this.waiting.splice(0)) reject(error);
    });
  }

  private inOneSnapshot<T>(work: Read<T>): Promise<T> {
    return this.engine.read((transaction) => {
      const rows = new StoredRows(transaction);
      return work(snapshotOf(transaction, rows), rows);
    });
  }
}
