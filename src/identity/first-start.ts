import { exists, type Write } from "../platform/database/source.ts";
import { invite } from "./invitations.ts";
import { createKey } from "./keys.ts";

export interface FirstAdmin {
  keyId: string;
  key: string;
  invitationId: string;
  code: string;
}

/** Makes an admin key, and an invitation for the admin's browser, if there has never been an admin. */
export async function admitFirstAdmin(write: Write): Promise<FirstAdmin | null> {
  if (await exists(write, "Key", { role: "admin" })) return null;
  const { id: keyId, key } = await createKey(write, { name: "First admin key", role: "admin" });
  const { id: invitationId, code } = await invite(write, keyId, { name: "First admin", role: "admin" });
  return { keyId, key, invitationId, code };
}

/** For secrets that nobody has seen, so that the next start makes others. */
export async function forgetFirstAdmin(write: Write, { keyId, invitationId }: FirstAdmin): Promise<void> {
  const [key, invitation] = [await write.get("Key", keyId), await write.get("Invitation", invitationId)];
  if (key) write.delete("Key", key);
  if (invitation) write.delete("Invitation", invitation);
}
