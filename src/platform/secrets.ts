import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from "node:crypto";

export const newSecret = (): string => randomBytes(24).toString("base64url");

/** Secrets are long and random, so a fast hash protects them, and comparing hashes leaks nothing by its timing. */
export const fingerprint = (value: string | Buffer): string => hash("sha256", value, "base64url");

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const keyFrom = (secret: string): Uint8Array => new Uint8Array(hkdfSync("sha256", secret, "", "tallyhouse seal", 32));

export function seal(text: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", keyFrom(secret), nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64url");
}

export function unseal(sealed: string, secret: string): string {
  const bytes = Buffer.from(sealed, "base64url");
  const decipher = createDecipheriv("aes-256-gcm", keyFrom(secret), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
}
