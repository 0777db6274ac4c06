import { conflict } from "../platform/problem.ts";

export const LAST_ADMIN_KEY = conflict("last-admin-key");
export const INVITATION_USED = conflict("invitation-used");
