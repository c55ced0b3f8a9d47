import type { Access, Effect, Grant } from "@tiller/protocol";

export const WHERE: Record<Access, string> = {
  sandbox: "in the sandbox",
  network: "in the sandbox, with the network",
  host: "outside the sandbox",
};

const FILE_ACCESS = { read: "reading", secret: "reading the secret", write: "changing", delete: "deleting in" };

/** What an effect is about, on one line. */
export function subjectOf(effect: Effect): string {
  switch (effect.kind) {
    case "read":
    case "delete":
      return effect.path;
    case "write":
      return `${effect.path} (+${effect.added} -${effect.removed})`;
    case "move":
      return `${effect.path} → ${effect.to.path}`;
    case "command":
      return effect.access === "sandbox" ? effect.command : `${effect.command} (${WHERE[effect.access]})`;
    case "stop":
      return effect.pid === undefined ? effect.name : `${effect.name} (process ${effect.pid})`;
    case "search":
      return effect.queries.join("; ");
    case "fetch":
      return effect.url;
    case "browse":
      return [
        effect.action,
        effect.element,
        effect.text !== undefined && JSON.stringify(effect.text),
        effect.submit && "and press Enter",
        effect.url,
      ]
        .filter(Boolean)
        .join(" ");
    case "external":
      return `${effect.tool} of ${effect.server}`;
    case "question":
      return "";
  }
}

export function describeGrant(grant: Grant): string {
  if (grant.tool === "shell") return `commands that start with ${grant.prefix.join(" ")}, ${WHERE[grant.access]}`;
  if (grant.tool === "web") return `fetching from ${grant.origin}`;
  if (grant.tool === "browser") return `using the browser on ${grant.origin}`;
  if (grant.tool === "server") return `every tool of ${grant.server}`;
  return `${FILE_ACCESS[grant.access]} ${grant.path === "." ? "files of the workspace" : grant.path}`;
}

/** What undo will not bring back if these effects happen, each sentence once. */
export function undoWarnings(effects: readonly Effect[]): string[] {
  const gaps = effects.flatMap((effect) => ("undoGaps" in effect && effect.undoGaps) || []);
  return [...new Set(gaps.map(({ text }) => text))];
}
