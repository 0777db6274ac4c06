import type { FastifyBaseLogger } from "fastify";
import type { Audit, UpgradeStep } from "./audit.ts";
import type { Config } from "./config.ts";
import type { DataRules } from "./database/data-rules.ts";
import type { Database } from "./database/database.ts";
import type { Table } from "./database/model.ts";
import type { Queries, Write } from "./database/source.ts";
import type { DomainFeed } from "./feed.ts";
import type { Expiry } from "./housekeeping.ts";
import type { Api } from "./http/api.ts";
import type { CrossOriginRoutes } from "./http/other-sites.ts";
import type { ProblemKind } from "./problem.ts";

/** Metrics by their names in Prometheus. Each is a gauge, unless it only ever goes up. */
export type Metrics = Record<string, { help: string; isCounter?: true; read(): number }>;

/** What a domain keeps going between requests. */
export interface Running {
  metrics: Metrics;
  /** Called on the main thread, once the service listens. */
  start?(log: FastifyBaseLogger): void;
  close(): Promise<void>;
}

/** The data that a restore is about to overwrite. */
export type Replaced = Queries;

/** One part of the product, as its index.ts shows it to the app. */
export interface Domain {
  /** Its heading in the API's docs. */
  name: string;
  description: string;
  /** Each worker thread calls it too. */
  declareRoutes(api: Api, service: { config: Config; database: Database; keep(running: Running): void }): void;
  /** The top-level paths of its pages. */
  pages: string[];
  /** What any site may call or frame. */
  crossOrigin?: CrossOriginRoutes;
  problems?: ProblemKind[];
  audits?: Audit[];
  /** By the name under which a migration asks for them. */
  upgradeSteps?: Record<string, UpgradeStep>;
  expiries?: Expiry[];
  feed?: DomainFeed;
  tasks?: DataRules["tasks"];
  /** Makes what it needs before the first request. */
  prepare?(database: Database): Promise<void>;
  /** Tables that the first start fills by itself, which are no reason to refuse a restore. */
  filledAtStart?: Table[];
  /** Writes into restored data what a restore must not take back. Returns what to tell the operator. */
  carryOver?(replaced: Replaced, restored: Write): Promise<string[]>;
}
