import { isDeepStrictEqual } from "node:util";
import { isRecord, type McpServerFields, type MethodParams, TillerError } from "@tiller/protocol";
import { editJsonText, type JsonChange, readJsonText, writeConfigText } from "@tiller/workspace/config";
import type { BaseParts } from "../../parts.ts";
import { oneAtATime } from "../../time/one-at-a-time.ts";
import {
  type Credentials,
  plainCredentials,
  readCredentials,
  STORED,
  splitCredentials,
  writeCredentials,
} from "./credentials.ts";
import { type Definition, type Entry, entriesIn, type Json, parseDocument, readEntry } from "./entries.ts";
import { locateFile } from "./location.ts";

type Contents = ReturnType<typeof entriesIn> & { readonly text: string };

const FIELDS = ["transport", "command", "args", "env", "cwd", "url", "headers", "timeout", "oauth"] as const;
const SYNONYMS = ["type", "serverUrl", "httpUrl", "environment"];

function existing({ entries }: Contents, name: string): Entry {
  const entry = entries.find((each) => each.name === name);
  if (!entry) throw new TillerError("not_found", `Your mcp.json has no server named ${JSON.stringify(name)}.`);
  return entry;
}

function assertFree({ entries }: Contents, name: string): void {
  if (!/^[\p{L}\p{N}@][^\p{C}]*(?<!\s)$/u.test(name) || /^(mcpServers|mcp_servers)$/.test(name))
    throw new TillerError("invalid_request", `${JSON.stringify(name)} cannot be a server's name. Try one like "docs".`);
  if (entries.some((entry) => entry.name === name))
    throw new TillerError("conflict", `There is a server named ${JSON.stringify(name)} already. Choose another name.`);
}

export function definitionOf({ name, definition, problem }: Entry): Definition {
  if (!definition) throw new TillerError("invalid_request", `The server ${JSON.stringify(name)}: ${problem}.`);
  return definition;
}

function withFields(raw: Json, fields: McpServerFields): Json {
  const others = Object.entries(raw).filter(([key]) => ![...FIELDS, ...SYNONYMS].includes(key));
  return JSON.parse(JSON.stringify({ ...fields, ...Object.fromEntries(others) }));
}

/** The smallest changes that turn one value into the other. */
function differences(path: readonly string[], before: unknown, after: unknown): JsonChange[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!isRecord(before) || !isRecord(after)) return [[path, after]];
  return Object.keys({ ...before, ...after }).flatMap((key) => differences([...path, key], before[key], after[key]));
}

function switched({ raw, definition }: Entry, { tool, enabled, readOnly }: MethodParams<"mcp.set">): Json {
  const next = structuredClone(raw);
  if (enabled !== undefined && tool === undefined) {
    if ("disabled" in raw) next.disabled = !enabled;
    if ("enabled" in raw || !("disabled" in raw)) next.enabled = enabled;
  } else if (enabled !== undefined) {
    const others = definition?.disabledTools.filter((name) => name !== tool) ?? [];
    delete next.disabledTools;
    next.disabled_tools = enabled ? (others.length ? others : undefined) : [...others, tool];
  }
  if (readOnly !== undefined) {
    let policy = next;
    for (const key of tool === undefined ? ["policy"] : ["policy", "tools", tool]) {
      const inner = Object.hasOwn(policy, key) && isRecord(policy[key]) ? policy[key] : {};
      Object.defineProperty(policy, key, { value: inner, enumerable: true });
      policy = inner;
    }
    policy.read_only = readOnly;
  }
  return next;
}

/** The user's `mcp.json`. It is read afresh each time, since they edit it too. */
export class UserFile {
  readonly #parts: BaseParts;
  #last: Contents | undefined;
  readonly #inTurn = oneAtATime();

  constructor(parts: BaseParts) {
    this.#parts = parts;
  }

  /** Throws a TillerError that names the line, if it cannot be read. */
  async read(): Promise<Contents> {
    const { source, text } = this.#text();
    if (this.#last?.text !== text) this.#last = { text, ...entriesIn(await parseDocument(text, source)) };
    return this.#last;
  }

  /** What `${secret:…}` in `fields` stands for, if they are those of this saved server, edited or not. */
  async credentialsFor(saved: Entry | undefined, fields: McpServerFields): Promise<Credentials> {
    if (!saved) return {};
    const plain = saved.definition ? plainCredentials(saved.definition.fields, fields) : {};
    return { ...(await readCredentials(this.#parts.profiles, saved.name, fields)), ...plain };
  }

  save({ name, fields, replaces }: MethodParams<"mcp.save">): Promise<void> {
    return this.#edit(async (contents) => {
      const old = replaces === undefined ? undefined : existing(contents, replaces);
      if (name !== replaces) assertFree(contents, name);
      const { fields: checked } = definitionOf(readEntry([name], fields));
      const raw = withFields(old?.raw ?? {}, await this.#withoutCredentials(name, checked, old));
      if (old && name === replaces) return differences(old.path, old.definition && old.raw, raw);
      return [[[...contents.container, name], raw], ...(old ? [[old.path, undefined] as const] : [])];
    }).then(() => (replaces === undefined || replaces === name ? undefined : this.#forget(replaces)));
  }

  /** All or none. Pasted text sets no policy: that it would skip approval is too easily overlooked. */
  add(entries: readonly Entry[]): Promise<void> {
    return this.#edit(async (contents) => {
      for (const entry of entries) {
        assertFree(contents, entry.name);
        definitionOf(entry);
      }
      const changes: JsonChange[] = [];
      for (const entry of entries) {
        const { fields, description, disabledTools } = definitionOf(entry);
        const raw = {
          description,
          disabled_tools: disabledTools.length ? disabledTools : undefined,
          enabled: entry.enabled ? undefined : false,
        };
        const safe = await this.#withoutCredentials(entry.name, fields, undefined);
        changes.push([[...contents.container, entry.name], withFields(raw, safe)]);
      }
      return changes;
    });
  }

  async remove(name: string): Promise<void> {
    await this.#edit(async (contents) => [[existing(contents, name).path, undefined]]);
    await this.#forget(name);
  }

  set(change: MethodParams<"mcp.set">): Promise<void> {
    return this.#edit(async (contents) => {
      const entry = existing(contents, change.name);
      if (change.tool !== undefined) definitionOf(entry);
      const next = switched(entry, change);
      return Object.keys(entry.raw).length ? differences(entry.path, entry.raw, next) : [[entry.path, next]];
    });
  }

  #forget(name: string): Promise<void> {
    return writeCredentials(this.#parts.profiles, name, {}, {});
  }

  /** Stores them first, so that a crash cannot leave the file pointing at nothing. */
  async #withoutCredentials(name: string, given: McpServerFields, old: Entry | undefined): Promise<McpServerFields> {
    const known = await this.credentialsFor(old, given);
    const kept = [...JSON.stringify(given).matchAll(STORED)].map(([, label = ""]) => {
      if (Object.hasOwn(known, label)) return [label, known[label]];
      throw new TillerError(
        "invalid_request",
        `The credential ${label} is not stored for this address. Enter it again.`,
      );
    });
    const { fields, credentials } = splitCredentials(given);
    const values: Credentials = { ...Object.fromEntries(kept), ...credentials };
    this.#parts.profiles.remember({ keys: Object.values(values), headers: {} });
    await writeCredentials(this.#parts.profiles, name, fields, values);
    return fields;
  }

  #text(): { source: string; text: string } {
    const { source, target } = locateFile(this.#parts.configuration);
    return { source: source ?? target, text: source ? readJsonText(source) : "{}\n" };
  }

  #edit(plan: (contents: Contents) => Promise<JsonChange[]>): Promise<void> {
    return this.#inTurn(async () => {
      const contents = await this.read();
      const text = await editJsonText(contents.text, await plan(contents));
      const { target } = locateFile(this.#parts.configuration);
      await parseDocument(text, `The edited ${target}`);
      const now = this.#text();
      if (now.text !== contents.text)
        throw new TillerError("conflict", `${target} was changed by another program just now. Try again.`);
      writeConfigText(target, text, now.source);
    });
  }
}
