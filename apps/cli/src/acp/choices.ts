import type { SessionConfigOption, SessionModeState } from "@agentclientprotocol/sdk";
import { type ChatSummary, EFFORTS, MODES, type Mode, type ProfileInfo } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { isModelGiven, type ModelFlags } from "../chats/next-model.ts";
import { usageError } from "../exit-status.ts";
import { choice } from "../flags/values.ts";
import { MODE_HELP } from "../terminal/modes.ts";

const OWN_EFFORT = "default";
const MODE_NAMES: Record<Mode, string> = {
  "read-only": "Read only",
  ask: "Ask first",
  edits: "Allow edits",
  auto: "Auto",
};
const wordsFor = (mode: Mode): { name: string; description: string } => ({
  name: MODE_NAMES[mode],
  description: MODE_HELP[mode],
});

/** What the user can pick for a chat: its mode, its model and the reasoning effort. */
export class Choices {
  readonly #runtime: Runtime;
  readonly #flags: ModelFlags;
  /** That of `--effort`, which comes before a chat's. */
  readonly #effort: string | undefined;

  constructor(runtime: Runtime, flags: ModelFlags & { effort?: string | undefined }) {
    this.#effort = flags.effort;
    this.#runtime = runtime;
    this.#flags = flags;
  }

  get #efforts(): string[] {
    return this.#effort ? [this.#effort] : [OWN_EFFORT, ...EFFORTS];
  }

  /** The model that the chat's next turn would use, and those that it can be given. */
  async models(chatId: string): Promise<{ current: ProfileInfo | undefined; offered: ProfileInfo[] }> {
    const info = await this.#runtime.call("runtime.info", {});
    const { model } = info;
    // Through a gateway, `--profile` is only the first choice for a chat.
    if (model && info.pid === process.pid && isModelGiven(this.#flags, info))
      return { current: model, offered: [model] };
    const { profileId } = await this.#runtime.call("chats.get", { chatId });
    const { profiles } = await this.#runtime.call("profiles.list", {});
    const current = profiles.find(({ id }) => id === profileId) ?? model ?? undefined;
    const others = profiles.filter(({ id, enabled }) => enabled && id !== current?.id);
    const offered = [...others, ...(current ? [current] : [])].sort((one, other) => one.name.localeCompare(other.name));
    return { current, offered };
  }

  /** The modes are given twice, as older editors know no `configOptions`. */
  async of(chat: ChatSummary): Promise<{ modes: SessionModeState; configOptions: SessionConfigOption[] }> {
    const { current, offered } = await this.models(chat.id);
    const configOptions: SessionConfigOption[] = [
      {
        type: "select",
        id: "mode",
        name: "Mode",
        category: "mode",
        currentValue: chat.mode,
        options: MODES.map((value) => ({ value, ...wordsFor(value) })),
      },
    ];
    if (current)
      configOptions.push(
        {
          type: "select",
          id: "model",
          name: "Model",
          category: "model",
          currentValue: current.id,
          options: offered.map(({ id, name, model }) => ({ value: id, name, description: model })),
        },
        {
          type: "select",
          id: "effort",
          name: "Reasoning",
          category: "thought_level",
          currentValue: this.#effort ?? chat.effort ?? OWN_EFFORT,
          options: this.#efforts.map((value) => ({ value, name: `Effort: ${value}` })),
        },
      );
    const availableModes = MODES.map((id) => ({ id, ...wordsFor(id) }));
    return { modes: { currentModeId: chat.mode, availableModes }, configOptions };
  }

  async choose(chatId: string, option: string, value: string): Promise<ChatSummary> {
    const id = choice("The option", option, ["mode", "model", "effort"]);
    if (id === "mode") return this.#runtime.call("chats.setMode", { chatId, mode: choice("The mode", value, MODES) });
    const { current, offered } = await this.models(chatId);
    if (!current) throw usageError("No model is set up.");
    const ids = offered.map((profile) => profile.id);
    const profileId = id === "model" ? choice("The model", value, ids) : current.id;
    const effort = id === "effort" ? choice("The effort", value, this.#efforts) : OWN_EFFORT;
    return this.#runtime.call("chats.setModel", {
      chatId,
      profileId,
      effort: EFFORTS.find((each) => each === effort),
      remember: profileId !== current.id,
    });
  }
}
