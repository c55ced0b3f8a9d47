import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createClient } from "@tiller/client";
import { cleanEnv, repoRoot, type ScriptEntry, startModel, tempFolder } from "@tiller/testkit";
import { expect, onTestFinished } from "vitest";
import { startGateway } from "../src/index.ts";
import { checkAnswers, eventMisfits } from "./conformance.ts";

const builtRuntime = join(repoRoot, "dist", "runtime.js");

interface RawRequest {
  headers?: Record<string, string>;
  body?: string | Buffer;
}

/** The folders, the scripted model and the gateway's options, all removed when the test ends. */
export async function prepare(script: ScriptEntry[] = [], settings: Record<string, string> = {}) {
  const folder = tempFolder({ "work/notes.txt": "one\n", "beside.js": "", "ui/index.html": "<title>Tiller</title>" });
  const model = await startModel(script);
  onTestFinished(async () => {
    await model.close();
    folder[Symbol.dispose]();
  });
  const env = cleanEnv({
    TILLER_HOME: join(folder.path, "home"),
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: "scripted",
    ...settings,
  });
  const runtime = { command: process.execPath, args: [builtRuntime], env, cwd: folder.path };
  return { folder, model, options: { port: 0, uiFolder: join(folder.path, "ui"), runtime } };
}

/** Runs `code` in each runtime before the real one starts. */
export async function prepareWithPrelude(code: string, script?: ScriptEntry[]) {
  const prepared = await prepare(script);
  prepared.folder.write("prelude.cjs", code);
  prepared.options.runtime.args = ["--require", join(prepared.folder.path, "prelude.cjs"), builtRuntime];
  return prepared;
}

export async function launch({ folder, model, options }: Awaited<ReturnType<typeof prepare>>) {
  const answered = checkAnswers();
  const gateway = await startGateway(options);
  onTestFinished(() => gateway.close());
  const client = createClient(gateway);
  const workspace = join(folder.path, "work");
  const chat = await client.call("chats.create", { workspace, name: "my chat" });

  /** node:http, because fetch does not let a caller set Host or leave a response unread. */
  async function open(method: string, path: string, { headers, body }: RawRequest = {}): Promise<IncomingMessage> {
    const sent = request(gateway.url, {
      method,
      path,
      agent: false,
      headers: { authorization: `Bearer ${gateway.token}`, "content-type": "application/json", ...headers },
    });
    const [response] = await once(sent.end(body), "response");
    sent.on("error", () => {});
    return response;
  }

  async function send(method: string, path: string, raw?: RawRequest) {
    const response = await open(method, path, raw);
    return { status: response.statusCode, body: JSON.parse(await text(response)) };
  }

  /** The chat's stream as it is on the wire, up to the end of the backlog. */
  async function backlog(query = "", headers = {}) {
    let wire = "";
    for await (const piece of (await open("GET", `/v1/chats/${chat.id}/events${query}`, { headers })).setEncoding(
      "utf8",
    )) {
      wire += piece;
      if (wire.includes("\n: caught-up\n\n") || wire.startsWith(": caught-up\n\n")) break;
    }
    return wire;
  }

  return { folder, model, gateway, client, workspace, chat, open, send, backlog, answered };
}

export async function startApp(script?: ScriptEntry[], settings?: Record<string, string>) {
  return launch(await prepare(script, settings));
}

/** Looks into the gateway through one of Node's diagnostics channels, until the test ends. */
export function listen(channel: string, listener: (message) => void): void {
  subscribe(channel, listener);
  onTestFinished(() => void unsubscribe(channel, listener));
}

export function eventsIn(wire: string) {
  return wire.split("\n").flatMap((line) => (line.startsWith("data: ") ? [JSON.parse(line.slice(6))] : []));
}

/** Collects what a stream delivers, until the test ends. */
export function watch(follow: (options: { signal: AbortSignal; onEvent(event: object): void }) => Promise<void>) {
  const events = [];
  const stop = new AbortController();
  const following = follow({ signal: stop.signal, onEvent: (event) => events.push(event) });
  onTestFinished(async () => {
    stop.abort();
    await following;
    expect(events.flatMap(eventMisfits), "events that do not fit the OpenAPI document").toEqual([]);
  });
  const ofType = (type: string) => events.filter((event) => event.type === type);
  return {
    events,
    ofType,
    async nth(count: number, type: string) {
      await expect.poll(() => ofType(type).length, { message: type }).toBeGreaterThanOrEqual(count);
      return ofType(type)[count - 1];
    },
  };
}
