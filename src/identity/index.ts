import type { RowScopes } from "../platform/database/scopes.ts";
import type { Domain } from "../platform/domain.ts";
import { keyRoutes } from "./keys.routes.ts";
import { KEYS } from "./keys.ts";

export const IDENTITY_SCOPES = { Key: () => [KEYS] } satisfies Partial<RowScopes>;

export const identity: Domain = {
  name: "Keys",
  description: "Who may write.",
  declareRoutes: keyRoutes,
  pages: ["keys"],
  filledAtStart: ["Key"],
};
