import type { McpServerFields, McpServerInfo } from "@tiller/protocol";
import { strings } from "../strings.ts";

export type TextField = "name" | "command" | "args" | "env" | "cwd" | "url" | "headers" | "timeout";
export type ServerDraft = Record<TextField, string> & { transport: NonNullable<McpServerFields["transport"]> };

const text = strings.mcp.form;

function linesOf(pairs: Record<string, string> = {}, joint: string): string {
  return Object.entries(pairs)
    .map((pair) => pair.join(joint))
    .join("\n");
}

function pairsOf(lines: string, joint: string): Record<string, string> | undefined {
  const pairs = lines.split("\n").flatMap((line) => {
    const at = line.indexOf(joint);
    return at > 0 ? [[line.slice(0, at).trim(), line.slice(at + 1).trim()]] : [];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function badLine(lines: string, joint: string, shape: string): string | undefined {
  const index = lines.split("\n").findIndex((line) => line.trim() && line.trim().indexOf(joint) < 1);
  return index < 0 ? undefined : text.badLine(index + 1, shape);
}

export function draftOf(saved?: Pick<McpServerInfo, "name" | "fields">): ServerDraft {
  const { transport, command = "", args = [], env, cwd = "", url = "", headers, timeout } = saved?.fields ?? {};
  return {
    name: saved?.name ?? "",
    transport: transport ?? (url ? "http" : "stdio"),
    command,
    args: args.join("\n"),
    env: linesOf(env, "="),
    cwd,
    url,
    headers: linesOf(headers, ": "),
    timeout: String(timeout ?? ""),
  };
}

/** Moves the arguments of a pasted command line to their own field. A path may hold spaces, so it is left whole. */
export function withCommandSplit(draft: ServerDraft): ServerDraft {
  if (!/^\s*([\w.-]+|"[^"]+")\s+\S/.test(draft.command)) return draft;
  const words = draft.command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const [command = "", ...args] = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  return { ...draft, command, args: [...args, draft.args].filter(Boolean).join("\n") };
}

export function problemsOf(draft: ServerDraft, saved?: McpServerInfo): Partial<Record<TextField, string>> {
  const before = draftOf(saved);
  const required = (field: TextField): string | undefined => (draft[field].trim() ? undefined : text.required);
  const seconds = Number(draft.timeout);
  return {
    name: required("name"),
    timeout: draft.timeout.trim() && !(seconds > 0 && seconds <= 3600) ? text.badTimeout : undefined,
    ...(draft.transport === "stdio"
      ? {
          command: required("command"),
          env: draft.env === before.env ? undefined : badLine(draft.env, "=", "NAME=value"),
        }
      : { url: required("url"), headers: badLine(draft.headers, ":", "Name: value") }),
  };
}

export function fieldsOf(draft: ServerDraft, saved?: Pick<McpServerInfo, "name" | "fields">): McpServerFields {
  const { transport } = draft;
  const timeout = Number(draft.timeout) || undefined;
  if (transport !== "stdio")
    return {
      transport,
      url: draft.url.trim(),
      headers: pairsOf(draft.headers, ":"),
      oauth: saved?.fields.oauth,
      timeout,
    };
  // Lines cannot hold an empty argument or a line break, so what the user has not touched stays as it was.
  const before = draftOf(saved);
  return {
    transport,
    command: draft.command.trim(),
    args: draft.args === before.args ? saved?.fields.args : draft.args.split("\n").filter((line) => line.trim()),
    env: draft.env === before.env ? saved?.fields.env : pairsOf(draft.env, "="),
    cwd: draft.cwd.trim() || undefined,
    timeout,
  };
}
