import { BlockList, isIP } from "node:net";
import { bareHost, portOf } from "@tiller/protocol";

function isInSubnet(host: string, network: string, bits: number): boolean {
  const family = isIP(host);
  // macOS leaves out the zeros: 169.254/16.
  const start = family === 4 ? `${network}.0.0.0`.split(".", 4).join(".") : network;
  if (!family || isIP(start) !== family || bits > (family === 4 ? 32 : 128)) return false;
  const type = family === 4 ? "ipv4" : "ipv6";
  const subnet = new BlockList();
  subnet.addSubnet(start, bits, type);
  return subnet.check(host, type);
}

/** Not a regular expression, which would take exponential time in the number of stars. */
function fitsWildcards(host: string, pattern: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  let at = first.length;
  for (const piece of middle) {
    const found = host.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return host.startsWith(first) && host.slice(at).endsWith(last);
}

function matches(url: URL, rule: string): boolean {
  const host = bareHost(url);
  if (rule === "<local>") return !/[.:]/.test(host);
  const subnet = /^\[?([\da-f.:]+)\]?\/(\d+)$/.exec(rule);
  if (subnet) return isInSubnet(host, subnet[1] ?? "", Number(subnet[2]));
  const [, name = rule, port] = /^\[(.+)\](?::(\d+))?$/.exec(rule) ?? /^([^:]+):(\d+)$/.exec(rule) ?? [];
  if (port && Number(port) !== portOf(url)) return false;
  if (isIP(name)) return isInSubnet(host, name, isIP(name) === 4 ? 32 : 128);
  const domain = name.replace(/^\*?\.|\.$/g, "");
  if (domain.includes("*")) return fitsWildcards(host, name);
  return host === domain || (!isIP(host) && host.endsWith(`.${domain}`));
}

/** Whether a list of exceptions, from NO_PROXY or from the system, names the address. No name is looked up. */
export function isBypassed(url: URL, rules: string): boolean {
  const each = rules.toLowerCase().split(/[\s,;]+/);
  return each.some((rule) => rule !== "" && matches(url, rule.replace(/^https?:\/\/|\/$/g, "")));
}
