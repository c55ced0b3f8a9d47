import { describeIssues, isRecord, type McpServerFields, messageOf, TillerError } from "@tiller/protocol";
import { parseJsonText } from "@tiller/workspace/config";
import * as z from "zod";
import { flag, seconds } from "../../settings/values.ts";

export type Json = Record<string, unknown>;
export type Definition = z.infer<typeof Definition>;

/** One server of a file. */
export type Entry = {
  readonly name: string;
  /** Where it stands in the file. */
  readonly path: readonly string[];
  readonly raw: Json;
  readonly enabled: boolean;
} & ({ readonly definition: Definition; problem?: never } | { readonly problem: string; definition?: never });

const WRAPPERS = ["mcpServers", "servers", "mcp_servers", "mcp"];
/** What other clients keep beside their servers. */
const NOT_SERVERS = ["$schema", "inputs"];
const TRANSPORTS = new Map<string, "stdio" | "http" | "sse" | undefined>([
  ["stdio", "stdio"],
  ["local", "stdio"],
  ["http", "http"],
  ["streamablehttp", "http"],
  ["remote", undefined],
  ["sse", "sse"],
]);
/** Several clients count in milliseconds, and nobody means an hour and more. */
const LONGEST_IN_SECONDS = 3600;

const text = z.union([z.string(), z.union([z.number(), z.boolean()]).transform(String)], "expected text");
const texts = z.record(z.string(), text, "expected an object of names and values").optional();
const yesOrNo = text.pipe(z.string().trim()).pipe(flag()).optional();
const names = z.array(text).optional();
const transport = z
  .string()
  .transform((given) => given.toLowerCase().replace(/[-_ ]/g, ""))
  .refine((given) => TRANSPORTS.has(given), "expected stdio, http or sse")
  .transform((given) => TRANSPORTS.get(given))
  .optional();
const Policy = z.object({ read_only: yesOrNo, readOnly: yesOrNo });
const Switch = z.object({ enabled: yesOrNo, disabled: yesOrNo });

const Definition = z
  .object({
    ...Switch.shape,
    ...{ transport, type: transport, url: text.optional(), serverUrl: text.optional(), httpUrl: text.optional() },
    ...{ env: texts, environment: texts, headers: texts, oauth: texts.or(z.literal(false).transform(() => undefined)) },
    ...{ args: names, disabled_tools: names, disabledTools: names, cwd: text.optional(), description: text.optional() },
    command: z.union([z.string(), z.array(text)], "expected a program's name or path").optional(),
    timeout: text.pipe(seconds(0.1)).optional(),
    policy: Policy.extend({ tools: z.record(z.string(), Policy).optional() }).optional(),
  })
  .transform((given) => {
    const [command, ...leading] = [given.command ?? []].flat();
    const { timeout, policy } = given;
    const fields: McpServerFields = {
      transport: given.transport ?? given.type,
      command: command?.trim() || undefined,
      args: leading.length ? [...leading, ...(given.args ?? [])] : given.args,
      env: given.env ?? given.environment,
      cwd: given.cwd || undefined,
      url: (given.url ?? given.serverUrl ?? given.httpUrl)?.trim() || undefined,
      headers: given.headers,
      timeout: timeout && timeout > LONGEST_IN_SECONDS ? timeout / 1000 : timeout,
      oauth: given.oauth,
    };
    const tools = Object.entries(policy?.tools ?? {});
    return {
      fields,
      description: given.description,
      readOnly: policy?.read_only ?? policy?.readOnly ?? false,
      readOnlyTools: new Map(tools.map(([name, own]) => [name, own.read_only ?? own.readOnly])),
      disabledTools: [...(given.disabled_tools ?? []), ...(given.disabledTools ?? [])],
    };
  })
  .superRefine(({ fields: { transport, command, url } }, context) => {
    if (transport === "stdio" && !command) context.addIssue('it needs a "command"');
    else if (transport && transport !== "stdio" && !url) context.addIssue('it needs a "url"');
    else if (!command && !url) context.addIssue('it needs a "command" or a "url"');
    else if (!transport && command && url) context.addIssue('it has both a "command" and a "url": keep one');
  });

export function isReadOnly({ readOnly, readOnlyTools }: Definition, tool: string): boolean {
  return readOnlyTools.get(tool) ?? readOnly;
}

function looksLikeServer(value: unknown): boolean {
  const { command, url, serverUrl, httpUrl } = isRecord(value) ? value : ({} as Json);
  return [command, url, serverUrl, httpUrl].some((field) => typeof field === "string" || Array.isArray(field));
}

export function readEntry(path: readonly string[], value: unknown): Entry {
  const raw = isRecord(value) ? value : {};
  const given = Object.fromEntries(Object.entries(raw).filter(([, field]) => field !== null));
  const { enabled = true, disabled = false } = Switch.safeParse(given).data ?? {};
  const entry = { name: path.at(-1) ?? "", path, raw, enabled: enabled && !disabled };
  const { data, error } = Definition.safeParse(given);
  return data ? { ...entry, definition: data } : { ...entry, problem: describeIssues(error.issues) };
}

/** `container` is where a new server goes. */
export function entriesIn(document: Json, outer: readonly string[] = []): { container: string[]; entries: Entry[] } {
  const wrappers = WRAPPERS.filter((key) => isRecord(document[key]) && !looksLikeServer(document[key]));
  const inner = wrappers.map((key) => entriesIn(document[key] as Json, [...outer, key]));
  const own = Object.entries(document)
    .filter(([key]) => !wrappers.includes(key) && !key.startsWith("//"))
    .filter(([key, value]) => looksLikeServer(value) || !(wrappers.length || NOT_SERVERS.includes(key)))
    .filter(([key, value]) => isRecord(value) || !/^[_$]/.test(key))
    .map(([key, value]) => readEntry([...outer, key], value));
  const byName = new Map<string, Entry>();
  for (const entry of [...inner.flatMap((each) => each.entries), ...own])
    if (!byName.has(entry.name)) byName.set(entry.name, entry);
  return { container: inner[0]?.container ?? [...outer], entries: [...byName.values()] };
}

export async function parseDocument(source: string, where: string): Promise<Json> {
  const document = await parseJsonText(source, where);
  if (isRecord(document)) return document;
  throw new TillerError("invalid_config", `${where}: expected an object that holds the servers by name.`);
}

/** Also takes what people copy out of a larger file: `"name": {…}` without the braces, or a fenced block. */
export async function pastedEntries(pasted: string, name: string | undefined): Promise<Entry[]> {
  const source = pasted
    .trim()
    .replace(/^```\w*|```$/g, "")
    .replaceAll("\u00a0", " ");
  const document = await parseDocument(/^\s*"/.test(source) ? `{${source}\n}` : source, "The pasted text").catch(
    (error: unknown) => Promise.reject(new TillerError("invalid_request", messageOf(error))),
  );
  if (looksLikeServer(document)) {
    const own = name ?? document.name;
    if (typeof own !== "string") throw new TillerError("invalid_request", "That server has no name. Give it one.");
    return [readEntry([own], document)];
  }
  const { entries } = entriesIn(document);
  if (!entries.length) throw new TillerError("invalid_request", "The pasted text holds no server.");
  return name && entries.length === 1 ? entries.map((entry) => ({ ...entry, name })) : entries;
}
