import * as z from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { bounded } from "./spec.ts";

const MAX_LOADED = 5;
const MAX_NAMED = 15;

interface Shelf {
  readonly servers: readonly string[];
  tools(): readonly Tool[];
  /** Best first. Gives those that there was room for. */
  load(tools: readonly Tool[]): readonly Tool[];
  /** The instructions of these tools' servers. */
  notesOn(tools: readonly Tool[]): readonly string[];
}

function termsOf(text: string): Set<string> {
  const words = text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return new Set(words?.map((word) => word.replace(/(?<=...)(ing|e?s|ed?|ies|y)$/, "")));
}

/** A rare word counts for more than a common one, and a word of the name for more than one of the description. */
function ranked(tools: readonly Tool[], query: string): Tool[] {
  const words = query.split(/[\s,]+/);
  const named = tools.filter(({ name }) => words.includes(name));
  if (named.length) return named;
  const entries = tools.map((tool) => ({ tool, name: termsOf(tool.name), text: termsOf(tool.description), score: 0 }));
  for (const term of termsOf(query)) {
    const hits = entries.filter(({ name, text }) => name.has(term) || text.has(term));
    for (const hit of hits) hit.score += Math.log(1 + tools.length / hits.length) * (hit.name.has(term) ? 3 : 1);
  }
  return entries
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score || one.name.size - other.name.size)
    .map(({ tool }) => tool);
}

export function searchTool(shelf: Shelf): Tool {
  return defineTool({
    name: "search_tools",
    description: `Find and load more tools, by keywords or exact names. They come from the MCP servers ${bounded(shelf.servers.join(", "), 300)}.`,
    input: z.object({ query: z.string().max(1000) }),
    aliases: { q: "query", keywords: "query", name: "query" },
    effects: () => [],
    async run({ query }) {
      const all = shelf.tools();
      const found = ranked(all, query);
      const loaded = shelf.load(found.slice(0, MAX_LOADED));
      const others = (found.length ? found : all).filter((tool) => !loaded.includes(tool));
      const names = others.slice(0, MAX_NAMED).map(({ name }) => name);
      const lines = [
        found.length ? "Loaded, and ready to call:" : "No tool matches. Try other words, or a server's name.",
        ...loaded.map(({ name, description }) => `${name}: ${bounded(description, 100)}`),
        ...shelf.notesOn(loaded),
        ...(others.length ? [`${others.length} more, to load by name, such as: ${names.join(", ")}`] : []),
      ];
      return { status: "ok", output: lines.join("\n"), untrusted: "MCP servers' descriptions of their tools" };
    },
  });
}
