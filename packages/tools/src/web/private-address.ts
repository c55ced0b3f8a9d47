import { BlockList, isIP } from "node:net";
import { bareHost, isNearby } from "@tiller/protocol";

/** Every IP address of a name. Rejects if it has none. */
export type Resolve = (host: string) => Promise<string[]>;

const PRIVATE_IPV4 = [
  ["0.0.0.0", 8],
  ["10.0.0.0", 8],
  ["100.64.0.0", 10],
  ["127.0.0.0", 8],
  // Azure's agent, which each of its machines reaches under a public address.
  ["168.63.129.16", 32],
  ["169.254.0.0", 16],
  ["172.16.0.0", 12],
  ["192.0.0.0", 24],
  ["192.168.0.0", 16],
  ["198.18.0.0", 15],
  // Multicast, reserved and broadcast.
  ["224.0.0.0", 3],
] as const;

function privateRanges(): BlockList {
  const ranges = new BlockList();
  for (const [network, bits] of PRIVATE_IPV4) {
    // An IPv4 rule also matches the mapped form. NAT64 and 6to4 need their own.
    ranges.addSubnet(network, bits, "ipv4");
    ranges.addSubnet(`64:ff9b::${network}`, 96 + bits, "ipv6");
    const hex = Buffer.from(network.split(".").map(Number)).toString("hex");
    ranges.addSubnet(`2002:${hex.slice(0, 4)}:${hex.slice(4)}::`, 16 + bits, "ipv6");
  }
  // Teredo, which hides an IPv4 address.
  ranges.addSubnet("2001::", 32, "ipv6");
  return ranges;
}

/** Global unicast, and the two forms that are as public as the IPv4 address in them. */
function routableIpv6(): BlockList {
  const ranges = new BlockList();
  ranges.addSubnet("2000::", 3, "ipv6");
  ranges.addSubnet("64:ff9b::", 96, "ipv6");
  ranges.addSubnet("::ffff:0:0", 96, "ipv6");
  return ranges;
}

/** What is not an IP address counts as private. */
export function isPrivateIp(address: string): boolean {
  const family = isIP(address);
  if (family === 4) return privateRanges().check(address, "ipv4");
  return !family || !routableIpv6().check(address, "ipv6") || privateRanges().check(address, "ipv6");
}

/** Going by the address alone: nothing is looked up. `URL` has already made `0x7f.1` and the like plain. */
export function looksPrivate(url: URL): boolean {
  const host = bareHost(url);
  return isIP(host) ? isPrivateIp(host) : isNearby(url);
}

export const systemResolve: Resolve = async (host) => {
  const found = await process.getBuiltinModule("node:dns").promises.lookup(host, { all: true });
  return found.map(({ address }) => address);
};

/** Where an address leads. This sends its name to a name server, so a made-up one needs approval first. */
export async function locate(url: URL, resolve: Resolve): Promise<{ addresses: string[]; isPrivate: boolean }> {
  const host = bareHost(url);
  const isOwn = /(^|\.)localhost$/.test(host);
  const addresses = isIP(host) ? [host] : isOwn ? ["127.0.0.1", "::1"] : await resolve(url.hostname);
  return { addresses, isPrivate: looksPrivate(url) || addresses.some(isPrivateIp) };
}
