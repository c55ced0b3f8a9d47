import { type Command, text, toggle } from "./command.ts";
import { MODEL_FLAGS, REPORT_FLAGS } from "./shared-flags.ts";

const ON_CHAT = { usage: "CHAT", takesOperands: true, flags: REPORT_FLAGS };
const ON_PROFILE = { usage: "NAME", takesOperands: true, flags: REPORT_FLAGS };

const SERVER_FLAGS = {
  provider: text("NAME", "openai, gemini, anthropic, deepseek, openrouter, ollama, lmstudio, llamacpp or custom"),
  "base-url": text("URL", "The server's address (default: the provider's usual one)"),
  "key-env": text("VARIABLE", "Take the key from this environment variable"),
  "key-stdin": toggle("Take the key from stdin, or at a terminal ask for it unseen"),
};

export const LIBRARY_COMMANDS = {
  "chats list": {
    about: "List the chats: the pinned ones, then the latest",
    flags: {
      workspace: text("DIR", "Only those in this folder"),
      limit: text("N", "Only the first N"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller chats list --workspace . --limit 10"],
  },
  "chats search": {
    ...ON_CHAT,
    usage: "WORDS...",
    about: "Find chats by their titles and messages",
    examples: ["tiller chats search disk full"],
  },
  "chats show": { ...ON_CHAT, about: "Print a chat as Markdown", examples: ["tiller chats show fix"] },
  "chats export": {
    ...ON_CHAT,
    about: "Write a chat to a new Markdown file",
    flags: { output: text("FILE", "The file (default: one named after the title)"), ...REPORT_FLAGS },
    examples: ["tiller chats export fix --output fix.md"],
  },
  "chats rename": {
    ...ON_CHAT,
    usage: "CHAT TITLE",
    about: "Give a chat another title",
    examples: ['tiller chats rename fix "Login form"'],
  },
  "chats move": {
    ...ON_CHAT,
    usage: "CHAT FOLDER",
    about: "Say where a chat's folder has moved to",
    examples: ["tiller chats move fix ~/code/shop"],
  },
  "chats pin": { ...ON_CHAT, about: "Keep a chat at the top of the list", examples: ["tiller chats pin fix"] },
  "chats unpin": { ...ON_CHAT, about: "Take the pin away", examples: ["tiller chats unpin fix"] },
  "chats stop": {
    ...ON_CHAT,
    about: "Stop a chat's turn, in whichever window or terminal it runs",
    examples: ["tiller chats stop fix"],
  },
  "chats delete": {
    ...ON_CHAT,
    usage: "CHAT...",
    about: "Delete chats for good, with their run logs and undo",
    flags: { yes: toggle("Do not ask"), ...REPORT_FLAGS },
    examples: ["tiller chats delete fix --yes"],
  },
  "models list": { about: "List the model profiles", flags: REPORT_FLAGS, examples: ["tiller models list"] },
  "models available": {
    ...ON_PROFILE,
    usage: "[NAME]",
    about: "List the models of a profile's server, of another, or of those on this machine",
    flags: { ...SERVER_FLAGS, ...REPORT_FLAGS },
    examples: ["tiller models available", "tiller models available --provider openrouter --key-env OPENROUTER_API_KEY"],
  },
  "models add": {
    ...ON_PROFILE,
    usage: "[NAME]",
    about: "Test a model, and save it as a profile",
    flags: {
      model: text("NAME", "The model (default: the provider's usual one, or the server's only one)"),
      ...SERVER_FLAGS,
      api: text("NAME", "chat_completions or responses, where a server has both (default: the one that works)"),
      "context-window": text("N", "How many tokens the model takes, if its server does not say"),
      tools: text("KIND", "native (default), or prompted for a model that cannot call tools"),
      effort: MODEL_FLAGS.effort,
      use: toggle("Make it the profile of new chats"),
      replace: toggle("Change the profile of this name, and keep what no flag gives"),
      "no-test": toggle("Save it without trying it"),
      ...REPORT_FLAGS,
    },
    examples: [
      "tiller models add local --provider ollama --model qwen3:8b --use",
      "tiller models add work --provider anthropic --key-env ANTHROPIC_API_KEY",
      "tiller models add work --replace --key-stdin",
    ],
  },
  "models pull": {
    ...ON_PROFILE,
    usage: "[NAME | OWNER/REPOSITORY/FILE.gguf]",
    about: "Download a model that runs inside Tiller, or list those on offer",
    flags: {
      yes: toggle("Do not ask"),
      cancel: toggle("Delete its unfinished download instead"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller models pull", "tiller models pull qwen3.5-4b --yes"],
  },
  "models use": { ...ON_PROFILE, about: "Make a profile that of new chats", examples: ["tiller models use local"] },
  "models test": {
    ...ON_PROFILE,
    usage: "[NAME]",
    about: "Send one small request, and check that the model calls a tool",
    examples: ["tiller models test local"],
  },
  "models remove": {
    ...ON_PROFILE,
    about: "Remove a profile and its keys",
    flags: { "delete-file": toggle("Delete a built-in model's file, and every profile that uses it"), ...REPORT_FLAGS },
    examples: ["tiller models remove work", "tiller models remove qwen3.5-4b --delete-file"],
  },
} satisfies Record<string, Command>;
