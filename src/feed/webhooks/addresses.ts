// Where a webhook may not go. The operator's own network is allowed, since bots run there.
import { BlockList, isIP, isIPv6 } from "node:net";

/** Link-local addresses, and the others where a cloud gives its machines their credentials. */
const FORBIDDEN = new BlockList();
FORBIDDEN.addSubnet("169.254.0.0", 16);
FORBIDDEN.addSubnet("fe80::", 10, "ipv6");
// The first range again, through NAT64.
FORBIDDEN.addSubnet("64:ff9b::a9fe:0", 112, "ipv6");
FORBIDDEN.addAddress("fd00:ec2::254", "ipv6");
FORBIDDEN.addAddress("100.100.100.200");

export const LINK_LOCAL = "is a link-local or cloud metadata address, which webhooks are never sent to";

export const isForbiddenAddress = (address: string): boolean =>
  FORBIDDEN.check(address.replace(/%.*/, ""), isIPv6(address) ? "ipv6" : "ipv4");

/** Why no webhook can have this URL. A host name is checked each time that it is looked up. */
export function faultInUrl(url: string): string | undefined {
  const { protocol, hostname = "" } = URL.parse(url) ?? {};
  if (protocol !== "http:" && protocol !== "https:") return "must be an address that starts with https:// or http://";
  const host = hostname.replace(/^\[|\]$/g, "");
  return isIP(host) && isForbiddenAddress(host) ? LINK_LOCAL : undefined;
}
