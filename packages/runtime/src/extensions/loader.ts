import { join } from "node:path";
import { withoutSecrets } from "@tiller/shell/secret-variables";
import { CodeTrust } from "../permissions/code-trust.ts";
import { SECRET_SETTINGS } from "../settings/schema.ts";
import type { Extension } from "./extension.ts";
import { type ExtensionFile, mayRun, userFiles, workspaceFile, workspaceFiles } from "./files.ts";

/** A file with what came of it. With neither an extension nor a problem, it waits for trust. */
export interface Entry {
  readonly source: ExtensionFile;
  readonly extension?: Extension | undefined;
  readonly problem?: string | undefined;
}

/** The user's own may need a token of theirs. None gets Tiller's. */
function environmentFor({ workspace }: ExtensionFile, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isTillers = (name: string): boolean =>
    name.startsWith("TILLER_") || [...SECRET_SETTINGS].some((each) => each === name);
  const rest = Object.fromEntries(Object.entries(env).filter(([name]) => !isTillers(name.toUpperCase())));
  return workspace === undefined ? rest : withoutSecrets(rest);
}

/** A name stays with the earlier extension, and the later one is skipped whole. */
function withoutClashes(entries: Entry[]): Entry[] {
  const owners = new Map<string, string>();
  return entries.map((entry) => {
    const { tools = [], providers = [] } = entry.extension ?? {};
    const names = [...tools.map(({ name }) => `tool ${name}`), ...providers.map(({ id }) => `provider ${id}`)];
    const taken = names.find((name) => owners.has(name));
    if (taken) return { ...entry, problem: `${entry.source.file}: ${owners.get(taken)} already has the ${taken}.` };
    for (const name of names) owners.set(name, entry.source.id);
    return entry;
  });
}

/** Keeps the running extensions in step with the files. */
export class Loader {
  readonly folder: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #mark: () => Promise<NodeJS.ProcessEnv>;
  readonly #trust: CodeTrust;
  readonly #running = new Set<Extension>();
  #isClosed = false;

  /** `mark` gives the variables that end a process with the runtime, even one that is stuck in a loop. */
  constructor(dataFolder: string, env: NodeJS.ProcessEnv, mark: () => Promise<NodeJS.ProcessEnv>) {
    this.folder = join(dataFolder, "extensions");
    this.#env = env;
    this.#mark = mark;
    this.#trust = new CodeTrust(dataFolder);
  }

  get running(): Extension[] {
    return [...this.#running];
  }

  /** The user's, then the workspace's. */
  async load(workspace: string | undefined, { again = false } = {}): Promise<Entry[]> {
    const sources = [...userFiles(this.folder), ...(workspace ? workspaceFiles(this.#trust, workspace) : [])];
    const runnable = sources.filter(mayRun);
    const isOf = (extension: Extension, { id, file, text }: ExtensionFile): boolean =>
      extension.id === id && extension.source.file === file && extension.source.text === text;
    for (const extension of this.#running) {
      if (![undefined, workspace].includes(extension.source.workspace)) continue;
      if (!again && runnable.some((source) => isOf(extension, source)) && extension.isUsable()) continue;
      this.#running.delete(extension);
      void extension.close();
    }
    const loaded = runnable.length ? await import("./extension.ts") : undefined;
    const mark = loaded && !this.#isClosed ? await this.#mark() : {};
    const entries = sources.map(async (source): Promise<Entry> => {
      if (!loaded || !mayRun(source) || this.#isClosed) return { source, problem: source.problem };
      const extension =
        this.running.find((each) => isOf(each, source)) ??
        new loaded.Extension(source, {
          env: { ...environmentFor(source, this.#env), ...mark },
          isTrusted: () => this.#isTrusted(source),
        });
      this.#running.add(extension);
      await extension.ready;
      return { source, extension, problem: extension.problem };
    });
    return withoutClashes(await Promise.all(entries));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.running.map((extension) => extension.close()));
  }

  #isTrusted({ workspace, id, text }: ExtensionFile): boolean {
    if (workspace === undefined) return true;
    const now = workspaceFile(this.#trust, workspace, id);
    return mayRun(now) && now.text === text;
  }
}

export function usable(entries: readonly Entry[]): Extension[] {
  return entries.flatMap(({ extension, problem }) => (!problem && extension?.isUsable() ? [extension] : []));
}
