import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { repoRoot } from "@tiller/testkit";
import { expect, onTestFinished } from "vitest";
import { launcher } from "./cli.ts";

const schema = createRequire(import.meta.url)("@agentclientprotocol/sdk/schema/v1/schema.json");
const Ajv = createRequire(join(repoRoot, "packages/testkit/package.json"))("ajv/dist/2020");
const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } }).addSchema(
  { $defs: schema.$defs },
  "acp",
);

/** The SDK's client forgives what it cannot parse, so each line is also held against the published schema. */
function problemsIn(line, methodOf) {
  const { jsonrpc, id, method, params, result, error } = JSON.parse(line);
  const suffix = method ? /(Request|Notification)$/ : /Response$/;
  const isOfMethod = (name) => suffix.test(name) && schema.$defs[name]["x-method"] === (method ?? methodOf.get(id));
  const name = error ? "Error" : Object.keys(schema.$defs).find(isOfMethod);
  const isValid = jsonrpc === "2.0" && ajv.validate(`acp#/$defs/${name}`, error ?? params ?? result);
  return isValid ? [] : [`${line}: ${ajv.errorsText()}`];
}

/** The built `tiller acp`, with the SDK's client as the editor. */
export async function startEditor(cli, { capabilities = {}, env = {}, args = [] } = {}) {
  const child = spawn(process.execPath, [launcher, "acp", ...args], {
    cwd: cli.home.path,
    env: { ...cli.env, ...env },
  });
  onTestFinished(() => void child.kill());
  const closed = once(child, "close");
  const [output, errors, methodOf] = [[], [], new Map()];
  child.stdout.on("data", (chunk) => output.push(chunk));
  child.stderr.on("data", (chunk) => errors.push(chunk));
  const wire = ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
  const writer = wire.writable.getWriter();
  const writable = new WritableStream({
    write(message) {
      if (message.method) methodOf.set(message.id, message.method);
      return writer.write(message);
    },
  });

  const updates = [];
  const asked = [];
  const answers = [];
  const answer = (context) => {
    asked.push(context.params);
    const next = answers.shift();
    return typeof next === "function" ? next(context) : next;
  };
  const { agent } = client({ name: "test" })
    .onNotification("session/update", ({ params }) => void updates.push({ ...params.update, of: params.sessionId }))
    .onRequest("session/request_permission", answer)
    .onRequest("elicitation/create", answer)
    .connect({ readable: wire.readable, writable });
  const request = (method, params) => agent.request(method, params);

  return {
    initialized: await request("initialize", { protocolVersion: PROTOCOL_VERSION, clientCapabilities: capabilities }),
    updates,
    /** The permission requests and forms so far, and the queue of answers to the next ones. */
    asked,
    answers,
    request,
    cancel: (sessionId) => agent.notify("session/cancel", { sessionId }),
    open: async (mcpServers = []) => (await request("session/new", { cwd: cli.folder.path, mcpServers })).sessionId,
    async prompt(sessionId, ...blocks) {
      const from = updates.length;
      const prompt = blocks.map((text) => (typeof text === "string" ? { type: "text", text } : text));
      const { stopReason } = await request("session/prompt", { sessionId, prompt });
      return { stopReason, ...shown(updates.slice(from).filter(({ of }) => of === sessionId)) };
    },
    /** Closes stdin, as an editor does. */
    async quit() {
      child.stdin.end();
      expect(await closed).toEqual([0, null]);
      expect(String(Buffer.concat(errors))).toBe("");
      const lines = String(Buffer.concat(output)).trimEnd().split("\n");
      expect(lines.flatMap((line) => problemsIn(line, methodOf))).toEqual([]);
    },
  };
}

/** What an editor would make of these updates. */
export function shown(updates) {
  const joined = (kind) => updates.flatMap((each) => (each.sessionUpdate === kind && each.content.text) || []).join("");
  const calls = new Map();
  for (const update of updates)
    if (update.toolCallId) calls.set(update.toolCallId, { ...calls.get(update.toolCallId), ...update });
  return {
    updates,
    user: joined("user_message_chunk"),
    text: joined("agent_message_chunk"),
    thought: joined("agent_thought_chunk"),
    calls: [...calls.values()],
  };
}

export const picks = (optionId) => ({ outcome: { outcome: "selected", optionId } });
