import { Prisma, type PrismaClient } from "./generated/sqlite/client.ts";

/** Both clients are generated from one model, so SQLite's types describe PostgreSQL's too. */
export type Client = PrismaClient;
export type Table = Prisma.ModelName;
export type Row<T extends Table> = Prisma.TypeMap["model"][T]["payload"]["scalars"];
export type Where<T extends Table> = NonNullable<Prisma.TypeMap["model"][T]["operations"]["findMany"]["args"]["where"]>;
export type AnyRow = { id: string } & Record<string, unknown>;

/** Parents first. */
export const TABLES: Table[] = Object.values(Prisma.ModelName);

export const columnsOf = (table: Table): string[] => Object.keys(Prisma[`${table}ScalarFieldEnum`]);

export type Sql = Prisma.Sql;
export const { sql, join, raw } = Prisma;
