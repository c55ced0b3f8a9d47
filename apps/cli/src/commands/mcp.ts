import { setTimeout as sleep } from "node:timers/promises";
import type { McpList, McpServerFields, McpServerInfo } from "@tiller/protocol";
import { type Runtime, readJsonText } from "@tiller/runtime";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand, parseFlags } from "../flags/parse.ts";
import { choice } from "../flags/values.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { openBrowser } from "../system/open-browser.ts";
import { readStdinText } from "../system/read-stdin.ts";
import { revealedLine } from "../terminal/printable.ts";
import { counted, print } from "../terminal/report.ts";
import { askToTrust } from "../terminal/trust-prompt.ts";

const workspace = ".";
const POLL_MS = 50;
/** More than the longest text that `mcp.import` takes, in any encoding. */
const MAX_IMPORT_BYTES = 1_000_000;

function linesOf({ name, scope, status, problem, fields, tools, description }: McpServerInfo): string[] {
  const state =
    status === "ready" ? `ready, ${counted(tools.filter(({ enabled }) => enabled).length, "tool")}` : status;
  const address = fields.url ?? [fields.command, ...(fields.args ?? [])].join(" ");
  const details = [description, address, ...(problem?.split("\n") ?? [])].filter(Boolean);
  return [
    `${name}${scope === "workspace" ? " (this folder's)" : ""}: ${state}`,
    ...details.map((line) => `    ${line}`),
  ];
}

async function started(runtime: Runtime): Promise<McpList> {
  for (; ; await sleep(POLL_MS)) {
    const found = await runtime.call("mcp.list", { workspace });
    if (found.servers.every(({ status }) => status !== "starting")) return found;
  }
}

export function list(args: string[]): Promise<number> {
  const flags = parseFlags("mcp list", args);
  return withRuntime(flags, async (runtime) => {
    const found = await started(runtime);
    const { servers, problems, waiting } = found;
    const lines = [
      ...(servers.length ? servers.flatMap(linesOf) : ['No servers. "tiller mcp add" adds one.']),
      ...problems,
      ...(waiting ? [`${waiting.path} is not trusted. "tiller mcp trust" shows it, and asks.`] : []),
    ];
    return print<"mcp list">(found, flags.json, lines, !problems.length);
  });
}

function pairs(flag: string, given: readonly string[] | undefined, separator: string): McpServerFields["env"] {
  const entries = given?.map((text) => {
    const at = text.indexOf(separator);
    // The text is not quoted, as it may be a key.
    if (at < 1) throw usageError(`${flag} takes a name, "${separator}" and a value.`);
    return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  });
  return entries && Object.fromEntries(entries);
}

export async function add(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("mcp add", args);
  const [name, target, ...rest] = operands;
  const added = (servers: McpServerInfo[]): string[] =>
    servers.map((server) => `Added ${server.name}. "tiller mcp test ${server.name}" tries it.`);
  if (flags.from !== undefined) {
    if (target) throw usageError("Give --from or a command, not both.");
    const source = flags.from === "-" ? await readStdinText("the servers", MAX_IMPORT_BYTES) : readJsonText(flags.from);
    return withRuntime(flags, async (runtime) => {
      const result = await runtime.call("mcp.import", { text: source, name });
      return print<"mcp add">(result, flags.json, added(result.servers));
    });
  }
  if (!name || !target) throw usageError("Give a name, and then a URL or -- and a command: tiller mcp add NAME URL");
  const isRemote = /^https?:\/\//i.test(target);
  const stray = isRemote ? rest[0] || (flags.env && "--env") || (flags.cwd && "--cwd") : flags.header && "--header";
  if (stray) throw usageError(`${stray} does not go with ${isRemote ? "a URL" : "a command"}.`);
  const transport = flags.transport ? choice("--transport", flags.transport, ["stdio", "http", "sse"]) : undefined;
  const fields: McpServerFields = isRemote
    ? { transport, url: target, headers: pairs("--header", flags.header, ":") }
    : { transport, command: target, args: rest, cwd: flags.cwd, env: pairs("--env", flags.env, "=") };
  return withRuntime(flags, async (runtime) => {
    const server = await runtime.call("mcp.save", { name, fields });
    return print<"mcp add">(server, flags.json, added([server]));
  });
}

type Named = (runtime: Runtime, name: string, asJson: boolean | undefined, tool?: string) => Promise<number>;

type Action = "enable" | "disable" | "remove" | "test" | "log" | "login" | "logout";

function onServer(action: Action, work: Named, maxWords = 1): (args: string[]) => Promise<number> {
  return (args) => {
    const { flags, operands } = parseCommand(`mcp ${action}`, args);
    const [name, tool] = operands;
    if (!name || operands.length > maxWords) throw usageError('Give one server\'s name. "tiller mcp list" shows them.');
    return withRuntime(flags, (runtime) => work(runtime, name, flags.json, tool));
  };
}

function switchTo(enabled: boolean): (args: string[]) => Promise<number> {
  return onServer(
    enabled ? "enable" : "disable",
    async (runtime, name, asJson, tool) => {
      const server = await runtime.call("mcp.set", { name, tool, enabled });
      const isUnknown = tool && server.tools.length && !server.tools.some((each) => each.name === tool);
      return print<"mcp enable" | "mcp disable">(server, asJson, [
        `${tool ? `${tool} of ` : ""}${name} is ${enabled ? "on" : "off"}.`,
        ...(isUnknown ? [`When it last ran, it had no tool of that name. "tiller mcp test ${name}" lists them.`] : []),
      ]);
    },
    2,
  );
}

export const enable = switchTo(true);
export const disable = switchTo(false);

export const remove = onServer("remove", async (runtime, name, asJson) =>
  print<"mcp remove">(await runtime.call("mcp.remove", { name }), asJson, [`Removed ${name}.`]),
);

export const test = onServer("test", async (runtime, name, asJson) => {
  const result = await runtime.call("mcp.test", { name, workspace });
  const lines = result.ok
    ? [
        `${name} works: ${counted(result.tools.length, "tool")}, ${counted(result.prompts, "prompt")}.`,
        ...result.tools.map((tool) => `    ${tool.name}  ${tool.description.split("\n")[0]?.slice(0, 100)}`),
      ]
    : [
        ...result.problem.split("\n"),
        ...(result.needsSignIn ? [`"tiller mcp login ${name}" signs in.`] : []),
        ...(result.log ? result.log.split("\n").map((line) => `    ${line}`) : []),
      ];
  return print<"mcp test">(result, asJson, lines, result.ok);
});

/** A log lives with the process that runs the server, so this one has to start it. */
export const log = onServer("log", async (runtime, name, asJson) => {
  const { log: text } = await runtime.call("mcp.test", { name, workspace });
  return print<"mcp log">({ text }, asJson, (text || `${name} wrote nothing as it started.`).split("\n"));
});

export const login = onServer("login", async (runtime, name, asJson) => {
  const { url } = await runtime.call("mcp.signIn", { name, workspace });
  process.stderr.write(`Sign in with your browser. If it does not open, go to:\n${revealedLine(url)}\n`);
  if (process.stderr.isTTY) openBrowser(url);
  // The runtime's wait for the browser does not keep a process running.
  using _alive = setInterval(() => {}, 60_000);
  const server = await runtime.call("mcp.awaitSignIn", { name, workspace });
  return print<"mcp login">(server, asJson, ["Signed in.", ...linesOf(server)]);
});

export const logout = onServer("logout", async (runtime, name, asJson) =>
  print<"mcp logout">(await runtime.call("mcp.signOut", { name, workspace }), asJson, [`Signed out of ${name}.`]),
);

export function trust(args: string[]): Promise<number> {
  const flags = parseFlags("mcp trust", args);
  if (flags.yes && flags.revoke) throw usageError("Give --yes or --revoke, not both.");
  const path = ".tiller/mcp.json";
  return withRuntime(flags, async (runtime) => {
    const file = (await runtime.call("codeTrust.list", { workspace })).files.find((each) => each.path === path);
    if (!file && !flags.revoke) throw usageError(`This folder has no ${path}.`);
    if (file && file.state !== "trusted" && !flags.revoke && !flags.yes) {
      const consequence = "Its servers will run as you, with the variables and the policy that it names.";
      if (!(await askToTrust(file, consequence))) return EXIT.failed;
    }
    const sha256 = file && !flags.revoke ? file.sha256 : null;
    const result = await runtime.call("codeTrust.set", { workspace, path, sha256 });
    return print<"mcp trust">(result, flags.json, [
      `${path} is ${sha256 ? "trusted until it changes" : "not trusted"}.`,
    ]);
  });
}
