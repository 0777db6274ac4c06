import { readFileSync } from "node:fs";

export const PROVIDERS = ["sqlite", "postgresql"] as const;
export type Provider = (typeof PROVIDERS)[number];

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

${readFileSync("prisma/model.prisma", "utf8")}`;
