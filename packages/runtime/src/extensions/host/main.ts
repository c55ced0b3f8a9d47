// The process of one extension. It talks over Node's IPC channel, so stdout is the extension's to print to.
import { answer, describeThrown } from "./answer.ts";
import { loadModule } from "./load-module.ts";
import type { FromHost, ModuleSource, ToHost } from "./messages.ts";
import { type Definitions, register } from "./register.ts";

function serve(post: (message: FromHost) => void): void {
  const running = new Map<number, AbortController>();
  let added: Definitions | undefined;

  async function load(source: ModuleSource): Promise<void> {
    try {
      added = await register(await loadModule(source));
      post({ type: "loaded", registered: added });
    } catch (error) {
      // Node tells where a module's syntax error is only as it dies of it.
      process.send?.({ type: "broken", error: describeThrown(error) } satisfies FromHost, () => {
        throw error;
      });
    }
  }

  async function call(message: Extract<ToHost, { type: "call" }>): Promise<void> {
    const { id, kind, name } = message;
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const definition = added?.[kind].find((each) => each.name === name);
      if (!definition) throw new Error(`It no longer has a ${kind} named ${name}.`);
      const text = await answer(definition, message, controller.signal, (item) => post({ type: "item", id, item }));
      post({ type: "done", id, text });
    } catch (error) {
      post({ type: "failed", id, error: describeThrown(error) });
    } finally {
      running.delete(id);
    }
  }

  process.on("unhandledRejection", (error) => console.error("Unhandled rejection:", error));
  process.on("uncaughtExceptionMonitor", (error) => post({ type: "broken", error: describeThrown(error) }));
  process.on("message", (message: ToHost) => {
    if (message.type === "load") return void load(message);
    if (message.type === "call") return void call(message);
    running.get(message.id)?.abort();
    post({ type: "aborted", id: message.id });
  });
}

// Tiller is gone. What the extension started is in this process's group, or on Windows in its job.
process.on("disconnect", () => process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL"));
// The programs that the extension starts may be Electron apps.
delete process.env.ELECTRON_RUN_AS_NODE;
serve((message) => process.send?.(message));
