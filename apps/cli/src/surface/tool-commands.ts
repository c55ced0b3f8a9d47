import { type Command, several, text, toggle } from "./command.ts";
import { IN_WORKSPACE, REPORT_FLAGS } from "./shared-flags.ts";

const ON_SERVER = { usage: "NAME", takesOperands: true, flags: REPORT_FLAGS };
const TRUST_FLAGS = { yes: toggle("Do not ask"), revoke: toggle("Take the trust back") };

export const TOOL_COMMANDS = {
  agents: { about: "List the agent profiles", flags: REPORT_FLAGS, examples: ["tiller agents"] },
  skills: {
    about: "List the skills and AGENTS.md files, with their problems",
    flags: { workspace: text("DIR", IN_WORKSPACE.workspace.about), ...REPORT_FLAGS },
    examples: ["tiller skills"],
  },
  "mcp list": {
    about: "Start the enabled MCP servers, and show their status",
    flags: REPORT_FLAGS,
    examples: ["tiller mcp list"],
  },
  "mcp add": {
    usage: "NAME URL | NAME -- COMMAND [ARG...] | [NAME] --from FILE",
    about: "Add a server",
    takesOperands: true,
    flags: {
      header: several('"K: V"', "Send this header to the URL"),
      transport: text("KIND", "stdio, http or sse"),
      env: several("K=V", "Set this variable for the command"),
      cwd: text("DIR", "Start the command in this folder"),
      from: text("FILE", "Import JSON as other clients write it; - is stdin"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller mcp add docs https://example.com/mcp", "tiller mcp add notes -- node notes-server.js"],
  },
  "mcp remove": { ...ON_SERVER, about: "Remove a server", examples: ["tiller mcp remove docs"] },
  "mcp enable": {
    ...ON_SERVER,
    usage: "NAME [TOOL]",
    about: "Switch on a server, or one of its tools",
    examples: ["tiller mcp enable docs"],
  },
  "mcp disable": {
    ...ON_SERVER,
    usage: "NAME [TOOL]",
    about: "Switch off a server, or one of its tools",
    examples: ["tiller mcp disable docs delete_page"],
  },
  "mcp test": { ...ON_SERVER, about: "Start a server, and list its tools", examples: ["tiller mcp test docs"] },
  "mcp log": { ...ON_SERVER, about: "Show what a server writes as it starts", examples: ["tiller mcp log notes"] },
  "mcp login": { ...ON_SERVER, about: "Sign in to a server with your browser", examples: ["tiller mcp login docs"] },
  "mcp logout": { ...ON_SERVER, about: "Sign out of a server", examples: ["tiller mcp logout docs"] },
  "mcp trust": {
    about: "Let this folder's .tiller/mcp.json start its servers",
    flags: { ...TRUST_FLAGS, ...REPORT_FLAGS },
    examples: ["tiller mcp trust"],
  },
  "extensions list": {
    about: "Load the extensions, and show their tools, providers and problems",
    flags: { ...IN_WORKSPACE, ...REPORT_FLAGS },
    examples: ["tiller extensions list"],
  },
  "extensions trust": {
    usage: "[FILE...]",
    about: "Let the files in this folder's .tiller/extensions run",
    takesOperands: true,
    flags: { ...TRUST_FLAGS, ...IN_WORKSPACE, ...REPORT_FLAGS },
    examples: ["tiller extensions trust tickets.ts"],
  },
  "extensions profile": {
    usage: "PROVIDER[/MODEL]",
    about: "Save a model profile for an extension's provider",
    takesOperands: true,
    flags: {
      name: text("NAME", "The profile's name (default: the provider's)"),
      "base-url": text("URL", "The provider's address"),
      "key-env": text("VARIABLE", "Save the key that this variable holds"),
      ...IN_WORKSPACE,
      ...REPORT_FLAGS,
    },
    examples: ["tiller extensions profile acme/large --key-env ACME_KEY"],
  },
  "memory list": {
    usage: "[WORDS...]",
    about: "List the lessons kept from accepted work",
    takesOperands: true,
    flags: {
      workspace: text("DIR", IN_WORKSPACE.workspace.about),
      all: toggle("Those of every workspace"),
      ...REPORT_FLAGS,
    },
    examples: ["tiller memory list --all migrations"],
  },
  "memory edit": {
    usage: "ID TEXT",
    about: "Reword a lesson",
    takesOperands: true,
    flags: REPORT_FLAGS,
    examples: ['tiller memory edit ID "Run the migrations before the tests"'],
  },
  "memory delete": {
    usage: "ID",
    about: "Remove a lesson",
    takesOperands: true,
    flags: REPORT_FLAGS,
    examples: ["tiller memory delete ID"],
  },
  "memory learn": {
    about: "Learn from the accepted turns that are waiting",
    flags: REPORT_FLAGS,
    examples: ["tiller memory learn"],
  },
} satisfies Record<string, Command>;
