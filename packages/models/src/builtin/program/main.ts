// The engine's process. It talks over Node's IPC channel, since native code prints what it likes.
import type { FromEngine, Result, ToEngine } from "../messages.ts";
import type { LoadedModel } from "./load.ts";
import { failureOf, Refusal } from "./refusal.ts";

function serve(post: (message: FromEngine) => void): void {
  let loaded: LoadedModel | undefined;
  let running = new AbortController();

  async function work(message: Exclude<ToEngine, { type: "stop" }>, signal: AbortSignal): Promise<Result> {
    // Imported here, so that an install without the library is reported as that.
    const [{ loadModel }, { generate }] = await Promise.all([import("./load.ts"), import("./generate.ts")]).catch(
      (error: NodeJS.ErrnoException) => {
        throw new Refusal(
          "missing",
          error.code === "ERR_MODULE_NOT_FOUND" ? "node-llama-cpp is missing" : error.message,
        );
      },
    );
    if (message.type === "load") {
      loaded = await loadModel(message, post);
      return { type: "loaded", window: loaded.window, slots: loaded.slots.count, gpuLayers: loaded.model.gpuLayers };
    }
    if (!loaded) throw new Error("No model is loaded.");
    return generate(loaded, message, signal, post);
  }

  process.on("message", (message: ToEngine) => {
    if (message.type === "stop") return running.abort();
    running = new AbortController();
    void work(message, running.signal).catch(failureOf).then(post);
  });
}

// Tiller is gone. A plain exit would wait for the threads that are still computing.
const end = (): boolean => process.kill(process.pid, "SIGKILL");
process.on("disconnect", end);
if (!process.connected) end();
serve((message) => process.send?.(message, () => {}));
