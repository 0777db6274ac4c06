import { conflict } from "../platform/problem.ts";

export const DATE_ORDER_NEEDED = { code: "date-order-needed", status: 400 };
export const TOO_FEW_TEAMS = conflict("too-few-teams");
export const AWARD_DERIVED = conflict("award-derived");
export const AWARD_REVOKED = conflict("award-revoked");
