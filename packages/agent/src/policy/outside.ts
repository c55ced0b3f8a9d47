import type { BrowseEffect, ExternalEffect, FetchEffect, Grant } from "@tiller/protocol";
import { type Need, type Permissions, READ_ONLY } from "./need.ts";

const PRIVATE = "That address leads to this computer or a private network.";

function isAllowed({ rules }: Permissions, covers: (grant: Grant) => boolean): boolean {
  return rules.some(({ decision, grant }) => decision === "allow" && covers(grant));
}

export function fetchNeeds(
  permissions: Permissions,
  { origin, given, cached, download, private: isPrivate }: FetchEffect,
): Need[] {
  if (cached || (given && !isPrivate && !download)) return [];
  // A name that was public when it was allowed can point somewhere else later.
  if (
    isAllowed(permissions, (grant) => grant.tool === "web" && grant.origin === origin && (grant.private || !isPrivate))
  )
    return [];
  const text = isPrivate
    ? PRIVATE
    : given
      ? "It saves a file from the web, and Tiller cannot show you what is in it."
      : "The model made this address up or changed it, and an address can carry your data out.";
  return [{ text, grants: [{ tool: "web", origin, private: isPrivate }] }];
}

export function browseNeeds(permissions: Permissions, { action, url, private: isPrivate }: BrowseEffect): Need[] {
  if (action === "look" || action === "scroll" || action === "back") return [];
  const origin = URL.parse(url)?.origin ?? "null";
  if (isAllowed(permissions, (grant) => grant.tool === "browser" && grant.origin === origin)) return [];
  const text =
    action !== "open"
      ? "It acts on a web page, where you may be signed in. Undo does not cover that."
      : isPrivate
        ? PRIVATE
        : "It opens a page in the built-in browser.";
  return [{ text, grants: origin === "null" ? undefined : [{ tool: "browser", origin }] }];
}

export function externalNeeds(permissions: Permissions, { source, server, readOnly }: ExternalEffect): Need[] {
  if (readOnly) return [];
  if (permissions.mode === "read-only") return [READ_ONLY];
  if (isAllowed(permissions, (grant) => grant.tool === "server" && grant.source === source && grant.server === server))
    return [];
  const what = source === "mcp" ? "an MCP server" : "an extension";
  return [
    {
      text: `It is a tool of ${what}, which runs outside the sandbox. Tiller cannot see what it will do.`,
      grants: [{ tool: "server", source, server }],
    },
  ];
}
