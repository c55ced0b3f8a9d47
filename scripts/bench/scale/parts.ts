import { electronPath, missingForWindow, openScreen } from "../../../apps/desktop/test/electron.ts";
import { calls, says, startModel, tempFolder } from "../../../packages/testkit/src/index.ts";
import { buildAll } from "../../build/targets.ts";
import { root } from "../../setup/locations.mjs";
import { timedStart } from "../app/timed-start.ts";
import { median, percentile } from "../figures.ts";
import { peakOf, treeOf, usageOf } from "../process-tree.ts";
import { type Served, serve } from "../served.ts";
import { fill } from "../undo.ts";
import { PROMPT, startFastModel } from "../window/fast-model.ts";
import { type Figure, growth, timed } from "./growth.ts";
import { EVENTS_PER_TURN, writeHistory } from "./history.ts";

type Settings = Record<string, string>;

const REPEATS = 3;
const TURNS_PER_CHAT = 4;
const STREAM_RATE = 200;

/** Runs in the page. Gives the time until the list, scrolled to its end, shows the first chat. */
const SCROLL_TO_OLDEST = `(async () => {
  const isShown = () => [...document.querySelectorAll("nav [data-row]")].some((row) => row.textContent.includes("Chat 0."));
  const start = performance.now();
  do {
    document.querySelector(".sidebar-list").scrollTop = 1e9;
    await new Promise(requestAnimationFrame);
  } while (!isShown());
  return performance.now() - start;
})()`;

async function typical(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) times.push(await measure());
  return median(times);
}

async function startUp(workspace: string, settings: Settings): Promise<Figure> {
  const readyMs = await typical(async () => {
    await using served = await serve(workspace, settings);
    return served.readyMs;
  });
  return ["Start of `tiller serve`", readyMs];
}

async function windowStart(workspace: string, settings: Settings): Promise<Figure[]> {
  const missing = missingForWindow();
  if (missing) throw new Error(`This benchmark needs ${missing}.`);
  await buildAll();
  using screen = await openScreen();
  const [scrolls, memory]: [number[], number[]] = [[], []];
  const readyMs = await typical(async () => {
    const env = { ...screen.env, OPENAI_MODEL: "bench", ...settings };
    await using window = await timedStart(electronPath(), [root, "--workspace", workspace], env);
    scrolls.push(await window.evaluate<number>(SCROLL_TO_OLDEST));
    memory.push(usageOf(treeOf(window.pid)).pss);
    return window.readyMs;
  });
  return [
    ["Window ready for typing", readyMs],
    ["From then until the sidebar shows the oldest chat", median(scrolls)],
    ["PSS of the app by then", median(memory), "bytes"],
  ];
}

const runtimePeak = ({ runtimePid }: Served): Figure => ["Runtime's peak memory", peakOf(runtimePid), "bytes"];

export function manyChats(): Promise<string> {
  return growth([1, 1000], "Chats", async (count) => {
    using home = tempFolder();
    using workspace = tempFolder();
    await using model = await startModel([]);
    writeHistory(home.path, workspace.path, count, TURNS_PER_CHAT);
    const settings = { TILLER_HOME: home.path, OPENAI_BASE_URL: model.baseUrl };
    const starts = [await startUp(workspace.path, settings), ...(await windowStart(workspace.path, settings))];
    await using served = await serve(workspace.path, settings);
    async function search(query: string): Promise<void> {
      let found = await served.client.call("chats.search", { query });
      while (found.indexing) found = await served.client.call("chats.search", { query });
      if (!found.hits.length) throw new Error(`The search for "${query}" found nothing.`);
    }
    return [
      ...starts,
      ["Listing them all", await typical(() => timed(() => served.client.call("chats.list", {})))],
      ["First search, until the index is whole", await timed(() => search("parser"))],
      ["Search for a word in every answer", await typical(() => timed(() => search("parser")))],
      runtimePeak(served),
    ];
  });
}

export function manyEvents(): Promise<string> {
  return growth([100, 100_000], "Events in one chat", async (count) => {
    using home = tempFolder();
    using workspace = tempFolder();
    await using model = await startModel([], { otherwise: () => says("The user asked, and was answered.") });
    const chatId = writeHistory(home.path, workspace.path, 1, count / EVENTS_PER_TURN);
    const settings = { TILLER_HOME: home.path, OPENAI_BASE_URL: model.baseUrl };
    const starts = [await startUp(workspace.path, settings), ...(await windowStart(workspace.path, settings))];
    await using served = await serve(workspace.path, settings);
    const turn = (): Promise<number> => timed(() => served.turn({ chatId, text: "And now?" }));
    return [
      ...starts.slice(0, 2),
      ["Its last page", await typical(() => timed(() => served.client.call("events.page", { chatId })))],
      ["First turn, which reads the whole log", await turn()],
      ["A later turn", await typical(turn)],
      runtimePeak(served),
    ];
  });
}

export function manyFiles(): Promise<string> {
  return growth([20, 20_000], "Files", async (count) => {
    using home = tempFolder();
    using folder = tempFolder();
    await using model = await startModel([]);
    const workspace = folder.path;
    fill(workspace, count);
    const settings = { TILLER_HOME: home.path, OPENAI_BASE_URL: model.baseUrl };
    const start = await startUp(workspace, settings);
    await using served = await serve(workspace, settings);
    const { id: chatId } = await served.client.call("chats.create", { workspace });
    async function turn(tool: string, input: Record<string, string>): Promise<number> {
      model.push(calls(tool, input), says("Done."));
      return timed(() => served.turn({ chatId, text: "Look." }));
    }
    const mention = (): Promise<number> =>
      timed(() => served.client.call("files.find", { workspace, query: "file-19", again: true }));
    return [
      start,
      ["First turn, with one read", await turn("read_file", { path: "notes.txt" })],
      ["A turn with `find_files`", await typical(() => turn("find_files", { pattern: "**/notes.txt" }))],
      ["A turn with `grep`", await typical(() => turn("grep", { pattern: "version 0" }))],
      ["Listing files for an @ mention", await typical(mention)],
      runtimePeak(served),
    ];
  });
}

export function manyStreams(): Promise<string> {
  return growth([1, 2], "Chats streaming", async (count) => {
    using home = tempFolder();
    using folder = tempFolder();
    using model = await startFastModel({ perSecond: STREAM_RATE, markEvery: 4 });
    await using served = await serve(folder.path, { TILLER_HOME: home.path, OPENAI_BASE_URL: model.baseUrl });
    const arrivals = new Map<string, number>();
    async function stream(text: string): Promise<void> {
      const { id: chatId } = await served.client.call("chats.create", { workspace: folder.path });
      await served.turn({ chatId, text }, (event) => {
        if (event.type !== "message.delta") return;
        for (const mark of event.text.match(/mark\d+x/g) ?? []) arrivals.set(mark, Date.now());
      });
    }
    await stream("Warm up.");
    const pids = [served.gatewayPid, served.runtimePid];
    const before = usageOf(pids).cpuMs;
    const whole = await timed(() => Promise.all(Array.from({ length: count }, () => stream(PROMPT))));
    const delays = Array.from(model.marks, ([mark, at]) => (arrivals.get(mark) ?? Number.NaN) - at);
    if (!delays.length || delays.some(Number.isNaN)) throw new Error("Some text never reached its client.");
    return [
      [`All answers, each 5 s at ${STREAM_RATE} deltas a second`, whole],
      ["Model's write to the client, median", median(delays)],
      ["The same, p95", percentile(delays, 0.95)],
      ["CPU time of the runtime and the gateway", usageOf(pids).cpuMs - before],
      runtimePeak(served),
      ["Gateway's peak memory", peakOf(served.gatewayPid), "bytes"],
    ];
  });
}
