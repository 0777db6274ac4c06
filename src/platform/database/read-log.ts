import { isDeepStrictEqual } from "node:util";
import type { AnyRow, Table } from "./model.ts";
import type { AnyQuery } from "./query.ts";
import type { Rows } from "./stored-rows.ts";

/** In any order. */
const asText = (rows: AnyRow[]): Set<string> => new Set(rows.map((row) => JSON.stringify(row)));

/** Passes reads on and notes their answers, to tell later whether they would be the same. */
export class ReadLog implements Rows {
  private readonly checks: ((now: Rows) => Promise<boolean>)[] = [];

  constructor(private readonly base: Rows) {}

  async get(table: Table, id: string): Promise<AnyRow | null> {
    const row = await this.base.get(table, id);
    this.checks.push(async (now) => isDeepStrictEqual(await now.get(table, id), row));
    return row;
  }

  async find(table: Table, query: AnyQuery): Promise<AnyRow[]> {
    const rows = await this.base.find(table, query);
    this.checks.push(async (now) => isDeepStrictEqual(asText(await now.find(table, query)), asText(rows)));
    // The caller may sort its list, or take from it.
    return [...rows];
  }

  async stillHolds(now: Rows): Promise<boolean> {
    return (await Promise.all(this.checks.map((check) => check(now)))).every(Boolean);
  }
}
