import { count } from "./count.ts";
import { keys } from "./keys.ts";

export const settings = {
  title: "Settings",
  keys,
  sections: {
    appearance: "Appearance",
    model: "Models",
    defaults: "Model defaults",
    limits: "Limits",
    agents: "Agents and skills",
    tools: "Tools and web",
    mcp: "MCP servers",
    extensions: "Extensions",
    memory: "Memory",
    permissions: "Permissions",
    sandbox: "Sandbox",
    keys: "Keys",
    undo: "Undo",
    diagnostics: "Diagnostics",
  },
  /** Words that find a section in the search. They are not shown. */
  keywords: {
    appearance: "theme light dark language zoom font size",
    model: "API key provider profile address OpenAI Anthropic Claude Gemini DeepSeek Ollama LM Studio local",
    defaults: "generation",
    limits: "budget cost",
    agents: "profile prompt role",
    tools: "internet",
    mcp: "connector integration",
    extensions: "plugin",
    memory: "lessons",
    permissions: "rules allow deny trust approval",
    sandbox: "isolation",
    keys: "passphrase password lock unlock keychain secrets encryption",
    undo: "history restore",
    diagnostics: "report bug version",
  },
} as const;

export const permissions = {
  help: "Rules answer for you when Tiller would ask. A denial wins over an allowance, in every mode.",
  noFolder: "Rules belong to a folder. Start a chat in one, and it appears here.",
  rules: "Saved rules",
  ruleCount: (n: number): string => (n === 0 ? "No rules" : count(n, "rule")),
  empty: "No rules yet",
  emptyHelp: "When Tiller asks, choose “Allow for this chat” or “Always allow in this folder” to save one.",
  decision: { allow: "Allow", deny: "Never allow" },
  everyChat: "In every chat in this folder",
  oneChat: (title: string | undefined): string => (title ? `Only in the chat “${title}”` : "Only in one chat"),
  remove: "Remove this rule",
  deny: "Never allow commands that start with",
  denyPlaceholder: "git push",
  add: "Add rule",
  trust: "Trust this folder",
  trustHelp:
    "Lets git look at it outside the sandbox without asking. A repository's own settings can make git run programs, so trust only a folder whose origin you know.",
} as const;

export const sandbox = {
  checking: "Trying a command in the sandbox…",
  state: { works: "The sandbox works", broken: "The sandbox does not work", off: "The sandbox is turned off" },
  meaning: {
    works:
      "Commands can change only the chat's folder and a temporary one. They cannot see your private files or reach the network unless you allow it.",
    auto: "For now, commands run with your full access, so Tiller asks you first.",
    required: "For now, Tiller refuses the commands that need it.",
    off: "Commands run with your full access, so Tiller asks you first.",
  },
  backend: (name: string): string => `Back end: ${name}`,
  fixes: "How to fix it",
  check: "Check again",
} as const;
