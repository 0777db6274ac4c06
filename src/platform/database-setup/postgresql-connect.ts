// How PostgreSQL is reached: a URL as psql takes it, in the driver's spelling, and with the TLS that it asks for.
import pg from "pg";
import { clientSettings } from "../database/postgresql.ts";

/** The URL of a socket may have a user and no host, and a port before its path. */
const withPortAsParameter = (url: string): string =>
  url.replace(/^([^/]*\/\/(?:[^/]*@)?):(\d+)(\/[^?]*)\??/, "$1$3?port=$2&");

export const parsedUrl = (url: string): URL => new URL(withPortAsParameter(url).replace(/\/\/[^/]*@\//, "///"));

/** The driver takes the last value of a parameter. */
const withParameters = (url: string, parameters: string): string =>
  `${url}${url.includes("?") ? "&" : "?"}${parameters}`;

/**
 * The URL to try, and the one to fall back to. Each `sslmode` means what it does to psql, except that `allow`, `prefer` and `require` check the
 * certificate too: whoever asks for TLS must not get a connection that anyone on the way could read.
 */
function attemptsFor(given: string): [url: string, plainUrl?: string] {
  const url = withPortAsParameter(given).replace(/(?<=[?&])sslrootcert=system(?=&|$)/, "sslmode=verify-full");
  const { searchParams } = parsedUrl(url);
  const mode = searchParams.getAll("sslmode").at(-1);
  if (searchParams.get("uselibpqcompat") === "true") return [url];
  if (mode === "verify-ca" && searchParams.has("sslrootcert")) return [withParameters(url, "uselibpqcompat=true")];
  if (mode) return [["disable", "no-verify"].includes(mode) ? url : withParameters(url, "sslmode=verify-full")];
  const asksForTls = process.env.PGSSLMODE || [...searchParams.keys()].some((name) => name.startsWith("ssl"));
  return asksForTls ? [url] : [withParameters(url, "sslmode=no-verify"), url];
}

const NOT_IN_PG_HBA = "28000";

const offersNoTls = (error: Error): boolean => error.message.includes("does not support SSL");

function withRemedy(error: NodeJS.ErrnoException): Error {
  if (/CERT|LEAF_SIGNATURE/.test(error.code ?? ""))
    return new Error(
      `its certificate is not trusted (${error.message}). Name its authority with sslrootcert=<file>, skip the check of the host's name with sslmode=verify-ca, or encrypt without checking with sslmode=no-verify.`,
    );
  if (offersNoTls(error))
    return new Error("it does not offer TLS, which its URL asks for. For a plain connection, set sslmode=disable.");
  return error;
}

export async function connect(url: string): Promise<pg.Client> {
  // A lost connection fails its queries, so its error event needs no handling.
  const client = new pg.Client(clientSettings(url)).on("error", () => {});
  await client.connect();
  return client;
}

/** Also gives the URL that worked, which every later connection uses. */
export async function connectFirst(given: string): Promise<{ client: pg.Client; url: string }> {
  const [url, plainUrl] = attemptsFor(given);
  try {
    return { client: await connect(url), url };
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    const refusesTls = offersNoTls(failure) || failure.code === NOT_IN_PG_HBA;
    if (!plainUrl || !refusesTls) throw withRemedy(failure);
    return { client: await connect(plainUrl), url: plainUrl };
  }
}
