import type { ProblemKind } from "../platform/problem.ts";

export const CURSOR_EXPIRED: ProblemKind = { code: "cursor-expired", status: 410 };
