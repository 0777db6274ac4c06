import type { Schemas } from "../../ui/server/api.ts";

export function statusOf({ source, revokedAt, revokedReason, handedOutAt }: Schemas["Award"]): string {
  if (revokedAt) return ["Revoked", revokedReason].filter(Boolean).join(": ");
  if (!handedOutAt) return "To hand out";
  return source === "prior" ? "Won before the league came here" : "Handed out";
}
