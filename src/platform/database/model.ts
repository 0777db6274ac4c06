import { Prisma, type PrismaClient } from "./generated/sqlite/client.ts";

// Both clients are generated from one model, so SQLite's types describe PostgreSQL's too.
export type Table = Prisma.ModelName;
export type Row<T extends Table> = Readonly<Prisma.TypeMap["model"][T]["payload"]["scalars"]>;
export type AnyRow = Readonly<{ id: string } & Record<string, unknown>>;
export type Provider = "sqlite" | "postgresql";

/** The half of Prisma's client that reads. */
export type PrismaQueries = {
  readonly [T in Uncapitalize<Table>]: Pick<PrismaClient[T], "findMany" | "findFirst" | "count" | "groupBy">;
};

/** An interactive transaction of Prisma's. */
export interface Transaction {
  prisma: Prisma.TransactionClient;
  provider: Provider;
}

/** Prisma's methods for a table that is known only at run time. */
type Model = Record<"create" | "upsert" | "updateMany" | "deleteMany", (args: object) => Promise<unknown>> & {
  findMany(args: object): Promise<AnyRow[]>;
};

export const modelOf = ({ prisma }: Transaction, table: Table): Model =>
  prisma[(table.charAt(0).toLowerCase() + table.slice(1)) as Uncapitalize<Table>] as unknown as Model;

/** Parents first. */
export const TABLES: Table[] = Object.values(Prisma.ModelName);

export const columnsOf = (table: Table): string[] => Object.keys(Prisma[`${table}ScalarFieldEnum`]);

/** The tables with a unique index besides their id's. A test checks this list against the schema. */
export const HAVE_UNIQUE_INDEXES: Table[] = ["Player", "Entrant", "Contact", "Series", "InputBatch", "RunPart"];

/** Prisma sends SQLite at most 999 values in one statement. */
export const MAX_PARAMETERS = 900;
