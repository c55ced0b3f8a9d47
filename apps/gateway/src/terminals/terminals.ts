import { basename } from "node:path";
import { messageOf, type TerminalSummary, TillerError } from "@tiller/protocol";
import type { Supervisor } from "../runtime/supervisor.ts";
import type { Terminal } from "./terminal.ts";

const MAX_TERMINALS = 12;

/** The user's terminals. They live here, so that neither a reload nor a restart of the runtime ends them. */
export class Terminals {
  readonly #runtime: Supervisor;
  readonly #open = new Map<string, Terminal>();
  #isClosed = false;

  constructor(runtime: Supervisor) {
    this.#runtime = runtime;
    runtime.events.on("app", (event) => {
      if (event.type !== "chat.deleted") return;
      // A scratch folder is named after its chat, and goes with it.
      for (const { id, workspace } of this.list()) if (basename(workspace) === event.chatId) void this.close(id);
    });
  }

  list(): TerminalSummary[] {
    return [...this.#open.values()].map(({ summary }) => summary);
  }

  get(id: string): Terminal {
    const terminal = this.#open.get(id);
    if (!terminal) throw new TillerError("not_found", "This terminal has been closed. Open a new one.");
    return terminal;
  }

  /** `text` is typed at the first prompt, and not entered. */
  async open({ workspace, text }: { workspace?: string; text?: string }): Promise<TerminalSummary> {
    const [launch, { Terminal }] = await Promise.all([
      this.#runtime.call("terminals.prepare", { workspace }),
      import("./terminal.ts").catch((error: unknown) => {
        throw new TillerError("unavailable", `Terminals do not work on this system: ${messageOf(error)}`);
      }),
    ]);
    if (this.#isClosed) throw new TillerError("unavailable", "Tiller is closing.");
    if (this.#open.size >= MAX_TERMINALS)
      throw new TillerError("conflict", `${MAX_TERMINALS} terminals are open, which is the limit. Close one first.`);
    const number = Math.max(0, ...this.list().map((other) => other.number)) + 1;
    const terminal = new Terminal(launch, number, text);
    this.#open.set(terminal.summary.id, terminal);
    return terminal.summary;
  }

  async close(id: string): Promise<void> {
    const terminal = this.get(id);
    this.#open.delete(id);
    await terminal.close();
  }

  async closeAll(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#open.keys()].map((id) => this.close(id)));
  }
}
