// Where an invitation's link leads.
import type { IncomingHttpHeaders } from "node:http";
import { networkInterfaces } from "node:os";
import type { Config } from "../platform/config.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
const THIS_MACHINE = /(?<=^http:\/\/)(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(?=:|$)/;
/** Bridges for containers and virtual machines, and tunnels, which no phone in the hall is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun)/;

/** This machine's addresses that others may reach the service at, likeliest first. */
export function networkAddresses({ HOST }: Config, interfaces = networkInterfaces()): string[] {
  if (!EVERY_ADDRESS.includes(HOST)) return [];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** Where the caller found the service. A page says so itself, which holds behind a proxy that rewrites `Host`. */
export const originIn = (headers: IncomingHttpHeaders): string =>
  (headers["sec-fetch-site"] === "same-origin" && headers.origin) ||
  `${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${headers.host}`;

/** Where other devices find the service. */
export function publicUrl(config: Config, origin: string, interfaces = networkInterfaces()): string {
  const [address] = networkAddresses(config, interfaces);
  const url = config.TALLYHOUSE_PUBLIC_URL ?? (address ? origin.replace(THIS_MACHINE, address) : origin);
  return url.replace(/\/$/, "");
}

/** Browsers send what follows the # to nobody, so the code reaches no log and no referrer. */
export const joinLink = (config: Config, origin: string, code: string, interfaces = networkInterfaces()): string =>
  `${publicUrl(config, origin, interfaces)}/join#${code}`;
