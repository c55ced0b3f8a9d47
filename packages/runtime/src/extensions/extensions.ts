import type { ExtensionInfo, ExtensionList, ExtensionResults, Methods } from "@tiller/protocol";
import { untilAborted } from "@tiller/protocol";
import { withoutKeys } from "../masking.ts";
import type { BaseParts } from "../parts.ts";
import type { ToolSource } from "../toolbox/tool-source.ts";
import type { TurnScope } from "../turn-scope.ts";
import { existingFolder } from "../workspaces/existing-folder.ts";
import { type Entry, Loader, usable } from "./loader.ts";
import { ExtensionProviders } from "./providers.ts";

function describe({ source: { id, file, workspace, trust }, extension, problem }: Entry): ExtensionInfo {
  const { tools = [], providers = [] } = problem || !extension ? {} : extension;
  const waiting = trust?.state === "trusted" ? undefined : trust;
  return {
    id,
    scope: workspace === undefined ? "user" : "workspace",
    file,
    status: problem ? "failed" : trust && trust.state !== "trusted" ? trust.state : "loaded",
    waiting,
    problem,
    tools: tools.map(({ name, description }) => ({ name, description })),
    providers: providers.map(({ name: _, ...provider }) => provider),
    log: extension?.log ?? "",
  };
}

function noticeOf({ source: { id, trust }, extension, problem }: Entry): string | undefined {
  if (problem) return `An extension was skipped. ${problem}`;
  if (extension) return undefined;
  const why = trust?.state === "changed" ? "has changed since you trusted it" : "is not trusted yet";
  return `${id} ${why}, so it was not loaded. Review it in Settings, or with "tiller extensions trust".`;
}

/** The user's extensions. Nothing is loaded if there are none. */
export class Extensions {
  readonly providers: ExtensionProviders;
  readonly #parts: BaseParts;
  readonly #loader: Loader;
  /** Each chat hears of each problem once. */
  readonly #told = new Set<string>();

  constructor(parts: BaseParts) {
    this.#parts = parts;
    this.#loader = new Loader(parts.configuration.folders.data, parts.env, () => parts.shell.markAsOurs());
    this.providers = new ExtensionProviders(this.#loader);
  }

  forTurn({ chat }: TurnScope): ToolSource {
    const { chatId, workspace } = chat.state.created;
    let entries: Entry[] = [];
    return {
      prepare: async (signal) => {
        try {
          entries = await untilAborted(this.#loader.load(workspace), signal);
        } catch (error) {
          if (!signal.aborted) this.#parts.logger.error("The extensions could not be loaded", { error });
        }
        for (const notice of entries.flatMap((entry) => noticeOf(entry) ?? [])) {
          if (!this.#told.has(chatId + notice)) this.#parts.notify(chatId, notice);
          this.#told.add(chatId + notice);
        }
      },
      tools: () => usable(entries).flatMap(({ tools }) => tools),
    };
  }

  methods(): Pick<Methods, keyof ExtensionResults> {
    return {
      "extensions.list": ({ workspace }) => this.#list(workspace, false),
      "extensions.reload": ({ workspace }) => this.#list(workspace, true),
    };
  }

  close(): Promise<void> {
    return this.#loader.close();
  }

  async #list(workspace: string | undefined, again: boolean): Promise<ExtensionList> {
    const entries = await this.#loader.load(workspace && existingFolder(workspace), { again });
    const extensions = entries.map(describe).map(({ waiting, ...info }) => ({
      ...withoutKeys(info, this.#parts.profiles.secrets),
      // What the user reads before trusting it must be what runs.
      waiting,
    }));
    return { folder: this.#loader.folder, extensions };
  }
}
