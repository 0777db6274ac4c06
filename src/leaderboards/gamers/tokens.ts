// How a device shows that it is a gamer's.
import { randomInt } from "node:crypto";
import { GAMER_PREFIX } from "../../identity/roles.ts";
import type { Row } from "../../platform/database/model.ts";
import type { Source } from "../../platform/database/source.ts";
import { idAfter } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { fingerprint, newSecret } from "../../platform/secrets.ts";

export type GamerRow = Row<"Gamer">;

const MAX_DEVICES = 10;
/** Crockford's base 32, which has no letter that could be taken for a digit. Ten of them are 50 bits. */
const CODE_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const hashesOf = ({ tokenHashes }: GamerRow): string[] => JSON.parse(tokenHashes) as string[];

/** Returns the gamer with one more device, and that device's token. Past the limit, the oldest device is dropped. */
export function withNewToken(gamer: GamerRow): [GamerRow, token: string] {
  const token = `${GAMER_PREFIX}${gamer.id}_${newSecret()}`;
  const tokenHashes = JSON.stringify([...hashesOf(gamer), fingerprint(token)].slice(-MAX_DEVICES));
  return [{ ...gamer, tokenHashes }, token];
}

export async function gamerBehind(source: Source, token: string): Promise<GamerRow> {
  const id = idAfter(GAMER_PREFIX, token);
  const gamer = id && (await source.get("Gamer", id));
  if (gamer && hashesOf(gamer).includes(fingerprint(token))) return gamer;
  throw new Problem("unknown-key", "That token is no gamer's. The gamer may have been erased. Create another.");
}

export function newCode(): string {
  const half = (): string => Array.from({ length: 5 }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join("");
  return `${half()}-${half()}`;
}

/** The same however the code was typed. */
export const codeHashOf = (code: string): string =>
  fingerprint(
    code
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^0-9A-Z]/g, "")
      .replaceAll("O", "0")
      .replace(/[IL]/g, "1"),
  );
