import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { ReplayView } from "../../../apps/cli/src/commands/replay-view.ts";
import { jsonLine } from "../../../apps/cli/src/terminal/printable.ts";
import { follow } from "../../../packages/client/src/stream.ts";
import { type Method, methodParams, TillerError } from "../../../packages/protocol/src/index.ts";
import { serveRpc } from "../../../packages/runtime/src/rpc/server.ts";
import { readRequests, readRunLog } from "../../../packages/runtime/src/run-log/reader.ts";
import type { Runtime } from "../../../packages/runtime/src/runtime.ts";
import { jsonValue, mutateRecords, noise } from "../mutate.ts";
import { save, type Target, unlessRefused } from "../target.ts";

const METHODS = Object.keys(methodParams);
const RUN_LOG = readFileSync(new URL("run-log.jsonl", import.meta.url), "utf8").split(/(?<=\n)/);
// biome-ignore lint/suspicious/noControlCharactersInRegex: the only sequence that a replay may print
const COLOUR = /\x1b\[\d+m/g;
const LAST = '\n{"jsonrpc":"2.0","id":"last","method":"none"}\n';

/** The methods' schemas and nothing behind them, since a real method would act on the machine. */
const SCHEMAS_ONLY = {
  subscribe() {},
  async call(method: Method, params: unknown): Promise<object> {
    if (methodParams[method].safeParse(params).success) return {};
    throw new TillerError("invalid_request", "The parameters do not fit.");
  },
} as unknown as Runtime;

async function allOf<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

async function answersTo(chunks: Buffer[]): Promise<string> {
  const output = new PassThrough();
  await serveRpc(SCHEMAS_ONLY, Readable.from(chunks), output);
  return text(output.end());
}

/** The events of one connection to a gateway that sends these chunks. */
async function eventsIn(chunks: Buffer[]): Promise<unknown[]> {
  const events: unknown[] = [];
  const over = new AbortController();
  const send = async (): Promise<Response> => new Response(ReadableStream.from(chunks));
  const options = { signal: over.signal, retryMs: 0, onEvent: (event: unknown) => events.push(event) };
  await follow(
    { url: "http://gateway.invalid", token: "a", send },
    { path: () => "/" },
    { ...options, onDisconnect: () => over.abort() },
  );
  return events;
}

export const targets: Record<string, Target> = {
  rpc(dice) {
    const params = { chatId: "a", text: noise(dice), path: noise(dice), workspace: "/a" };
    const requests = dice.some(4, (id) => JSON.stringify({ jsonrpc: "2.0", id, method: dice.pick(METHODS), params }));
    const input = Buffer.from(mutateRecords(dice, requests, ["id", "method", "params"]).join("\n") + LAST);
    return {
      input,
      async check() {
        const answers = await answersTo([input]);
        assert.equal(await answersTo(dice.cut(input)), answers);
        assert.match(answers, /"id":"last"/, "A bad line cost the next one its answer.");
        for (const line of answers.trimEnd().split("\n"))
          assert.notEqual(JSON.parse(line).error?.data.code, "internal");
      },
    };
  },
  "client-events"(dice) {
    const events = dice.some(5, (seq) => ({ seq, text: noise(dice), more: jsonValue(dice) }));
    const end = dice.pick(["\n", "\r\n"]);
    const frames = events.map(
      (event) => `: alive${end}id: ${event.seq}${end}data: ${JSON.stringify(event)}${end}${end}`,
    );
    const isIntact = dice.oneIn(3);
    const input = Buffer.from((isIntact ? frames : mutateRecords(dice, frames, ["data:", "id:", "retry:"])).join(""));
    return {
      input,
      async check() {
        const read = await unlessRefused(() => eventsIn(dice.cut(input)));
        assert.equal(read?.length, (await unlessRefused(() => eventsIn([input])))?.length);
        if (isIntact) assert.deepEqual(read, events);
      },
    };
  },
  "run-log"(dice) {
    const [header, ...rest] = RUN_LOG;
    const keepsHeader = !dice.oneIn(5);
    const tokens = ["seq", "type", "messages", "formatVersion", "request.sent", "turn.finished"];
    const lines = keepsHeader ? [header, ...mutateRecords(dice, rest, tokens)] : mutateRecords(dice, RUN_LOG, tokens);
    const input = `${lines.join("")}\n${RUN_LOG.at(-1)}`;
    return {
      input,
      async check(folder) {
        const path = save(folder, "run.jsonl", input);
        const read = await unlessRefused(() => allOf(readRunLog(path)));
        if (keepsHeader) assert.equal(read?.at(-1)?.kind, "note", "A damaged line cost those after it.");
        const view = new ReplayView();
        for (const entry of read ?? []) {
          if ("raw" in entry) jsonLine(entry.raw);
          if (!("line" in entry)) assert.doesNotMatch(view.show(entry).replace(COLOUR, ""), /[^\P{Cc}\t\n]/u);
        }
        await unlessRefused(async () => jsonLine(await allOf(readRequests(path))));
      },
    };
  },
};
