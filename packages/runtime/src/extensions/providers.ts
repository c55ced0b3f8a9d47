import type { ExtensionLink } from "@tiller/models";
import { type ListedModel, TillerError, untilAborted } from "@tiller/protocol";
import type { Extension } from "./extension.ts";
import { type Loader, usable } from "./loader.ts";

const idOf = (model: string): string => model.split("/", 1)[0] ?? "";
const isWorkspaces = (model: string): boolean => idOf(model).includes("@");
const withProvider = (extensions: Extension[], model: string): Extension | undefined =>
  extensions.find(({ providers }) => providers.some(({ id }) => id === idOf(model)));

/** Finds the provider behind a model profile whose model is `PROVIDER/MODEL`. */
export class ExtensionProviders {
  readonly #loader: Loader;

  constructor(loader: Loader) {
    this.#loader = loader;
  }

  /** Those of the user's own extensions. */
  async models(): Promise<ListedModel[]> {
    const providers = usable(await this.#loader.load(undefined)).flatMap((extension) => extension.providers);
    return providers.flatMap(({ id, models }) => models.map((model) => ({ id: `${id}/${model}`, group: id })));
  }

  /** Throws unless a chat may use the model. A workspace's serves only chats in it that have chosen it. */
  async admit(model: string, workspace: string, isChosen: boolean): Promise<void> {
    if (!isWorkspaces(model)) return;
    if (!isChosen)
      throw new TillerError(
        "invalid_config",
        `${model} comes from a workspace's extension, and this chat has not chosen it. Pick a model for the chat.`,
      );
    if (!withProvider(usable(await this.#loader.load(workspace)), model))
      throw new TillerError(
        "invalid_config",
        `No trusted extension of this chat's folder provides ${model}. See "tiller extensions" or Settings, or pick another model.`,
      );
  }

  linkTo(model: string): ExtensionLink {
    return async (request, connection, io) => {
      const extension = await untilAborted(this.#find(model), io.signal);
      const [name = ""] = idOf(model).split("@");
      const context = isWorkspaces(model) ? { baseUrl: connection.baseUrl, headers: {} } : connection;
      const input = { ...request, model: model.slice(idOf(model).length + 1) };
      const outcome = await extension.call({ kind: "provider", name, input, context }, io);
      return "failure" in outcome ? outcome.failure : undefined;
    };
  }

  async #find(model: string): Promise<Extension> {
    const entries = await this.#loader.load(withProvider(this.#loader.running, model)?.source.workspace);
    const extension = withProvider(usable(entries), model);
    if (extension && model.includes("/")) return extension;
    const problems = entries.flatMap(({ problem }) => (problem ? ` Skipped: ${problem}` : [])).join("");
    const message = `No extension provides ${JSON.stringify(model)}. Name the model as PROVIDER/MODEL, and see "tiller extensions" or Settings.${problems}`;
    throw new TillerError("invalid_config", message);
  }
}
