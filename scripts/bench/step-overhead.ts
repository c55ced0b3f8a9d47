import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { calls, cleanEnv, says, startModel, tempFolder } from "../../packages/testkit/src/index.ts";
import { duration, percentile, table } from "./figures.ts";
import { serve, TILLER } from "./served.ts";

const STEPS = 150;
const ROUNDS = 5;
const TASK = "Read the log.";

type Run = (workspace: string, settings: Record<string, string>) => Promise<unknown>;

const inProcess: Run = (workspace, settings) =>
  promisify(execFile)(
    process.execPath,
    [TILLER, "run", "--task", TASK, "--workspace", workspace, "--max-steps", `${STEPS + 1}`],
    { env: cleanEnv(settings) },
  );

const throughGateway: Run = async (workspace, settings) => {
  await using served = await serve(workspace, settings);
  const { id } = await served.client.call("chats.create", { workspace });
  await served.turn({ chatId: id, text: TASK, maxSteps: STEPS + 1 });
};

/** Each step is one read. Its time runs from the model's reply to the next request. */
async function timeSteps(run: Run): Promise<number[]> {
  const lines = Array.from({ length: STEPS }, (_, line) => `Job ${line} ran, and all was well.\n`);
  using workspace = tempFolder({ log: lines.join("") });
  using home = tempFolder();
  const times: number[] = [];
  let repliedAt: number | undefined;
  await using model = await startModel([], {
    otherwise() {
      if (repliedAt !== undefined) times.push(performance.now() - repliedAt);
      repliedAt = performance.now();
      const offset = times.length + 1;
      return offset > STEPS ? says("Done.") : calls("read_file", { path: "log", offset, limit: 1 });
    },
  });
  await run(workspace.path, { TILLER_HOME: home.path, OPENAI_BASE_URL: model.baseUrl, OPENAI_MODEL: "bench" });
  if (times.length !== STEPS) throw new Error(`The turn ended after ${times.length} of ${STEPS} steps.`);
  return times;
}

/** The same turn in `tiller run`, which hosts the runtime, and in `tiller serve` with a client on its events. */
export async function stepOverhead(): Promise<string> {
  const [floors, steps]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(...(await timeSteps(inProcess)));
    steps.push(...(await timeSteps(throughGateway)));
  }
  function row(name: string, share: number, target: string): string[] {
    const [floor, own] = [percentile(floors, share), percentile(steps, share)];
    return [name, duration(floor), duration(own), duration(own - floor), target];
  }
  return table([
    [`A read step, of ${STEPS * ROUNDS}`, "In process", "Through the gateway and RPC", "Added", "Target"],
    row("Median", 0.5, "2 ms"),
    row("p95", 0.95, ""),
  ]);
}
