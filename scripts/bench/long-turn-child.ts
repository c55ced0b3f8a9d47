import { createRuntime } from "../../packages/runtime/src/index.ts";

const [workspace = "", text = "", steps] = process.argv.slice(2);
const runtime = createRuntime({ env: process.env });
let since = process.cpuUsage();

process.on("message", () => {
  const { user, system } = process.cpuUsage(since);
  globalThis.gc?.();
  since = process.cpuUsage();
  process.send?.({ ...process.memoryUsage(), cpuMs: (user + system) / 1000 });
});
runtime.subscribe(({ method, params }) => {
  if (method !== "event" || params.type !== "turn.finished") return;
  void runtime.close().then(() => process.exit(params.status === "completed" ? 0 : 1));
});
const { id: chatId } = await runtime.call("chats.create", { workspace });
await runtime.call("turns.start", { chatId, text, maxSteps: Number(steps) });
