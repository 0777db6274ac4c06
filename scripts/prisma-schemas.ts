import { readFileSync } from "node:fs";

export const PROVIDERS = ["sqlite", "postgresql"] as const;
export type Provider = (typeof PROVIDERS)[number];

/** A write compares columns with `===`, and stores many rows as JSON. Neither would work for these. */
export function checkColumnTypes(model: string): string {
  const [, column, type] = /^ +(\w+) +(DateTime|Json|Decimal|BigInt|Bytes)\b/m.exec(model) ?? [];
  if (type)
    throw new Error(
      `The column ${column} is a ${type}. Store dates, JSON and bytes as a String, and numbers as Int or Float.`,
    );
  return model;
}

/** Prisma fixes the provider per schema, so each database gets the one model under a header of its own. */
export const schemaFor = (provider: Provider): string => `
generator client {
  provider            = "prisma-client"
  output              = "../../src/platform/database/generated/${provider}"
  moduleFormat        = "esm"
  compilerBuild       = "small"
  importFileExtension = "ts"
}

datasource db {
  provider = "${provider}"
}

${checkColumnTypes(readFileSync("prisma/model.prisma", "utf8"))}`;
