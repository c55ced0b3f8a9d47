import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { calls, cleanEnv, type Reply, says, startModel, tempFolder } from "../../packages/testkit/src/index.ts";
import { duration, median, megabytes, table } from "./figures.ts";

const STEPS = 2000;
const STRETCH = 400;
const WINDOW = 8192;
const INSTRUCTION = "Check each line of the log, and never edit it.";

/** One turn of reads in a small window. A step's time runs from the model's reply to the next request. */
export async function longTurn(): Promise<string> {
  const lines = Array.from({ length: STEPS + 10 }, (_, n) => `Job ${n} ran at night, and all was well with it.\n`);
  using folder = tempFolder({ log: lines.join("") });
  using home = tempFolder();
  const rows = [["Steps", "Median step", "CPU a step", "Summaries", "Heap after GC", "Heap reserved", "Resident"]];
  let times: number[] = [];
  let [step, summaries, waited, repliedAt] = [0, 0, 0, 0];

  async function endStretch(): Promise<void> {
    child.send("measure");
    const [{ heapUsed, heapTotal, rss, cpuMs }] = (await once(child, "message")) as [
      NodeJS.MemoryUsage & { cpuMs: number },
    ];
    const figures = [
      duration(median(times)),
      duration(cpuMs / STRETCH),
      `${summaries}`,
      megabytes(heapUsed),
      megabytes(heapTotal),
      megabytes(rss),
    ];
    rows.push([`${step - STRETCH + 1} to ${step}`, ...figures]);
    [times, summaries] = [[], 0];
  }

  async function answer(request: { tools?: unknown; messages: unknown[] }): Promise<Reply> {
    waited += repliedAt && performance.now() - repliedAt;
    model.requests.length = 0;
    let reply = says("Read the log so far. All was well.");
    if (request.tools) {
      if (!JSON.stringify(request.messages[1]).includes(INSTRUCTION)) throw new Error("The instruction is lost.");
      times.push(waited);
      waited = 0;
      if (++step % STRETCH === 0) await endStretch();
      if (step < STEPS) reply = calls("read_file", { path: "log", offset: step, limit: 8 });
    } else summaries++;
    repliedAt = performance.now();
    return reply;
  }

  await using model = await startModel([], { contextWindow: WINDOW, otherwise: answer });
  const settings = { OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: "bench", CONTEXT_WINDOW_TOKENS: `${WINDOW}` };
  const child = fork(
    fileURLToPath(import.meta.resolve("./long-turn-child.ts")),
    [folder.path, INSTRUCTION, `${STEPS}`],
    {
      env: cleanEnv({ TILLER_HOME: home.path, ...settings }),
      execArgv: ["--expose-gc"],
    },
  );
  const [code] = await once(child, "exit");
  if (code !== 0 || step !== STEPS || model.rejections.length)
    throw new Error(`The turn failed at step ${step}, so its times would mean nothing. ${model.rejections.join(" ")}`);
  return table(rows);
}
