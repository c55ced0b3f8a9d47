import { runSideAgent, type SideResult, type Toolbox, type ToolIo, type ToolResult } from "@tiller/agent";
import { fitToWindow, roomFor } from "../toolbox/fit-to-window.ts";
import type { TurnScope } from "../turn-scope.ts";
import { flagCitations } from "./citations.ts";
import { readingTools, sideServices, sideToolbox } from "./side-services.ts";

const AT_ONCE = 3;
const HEADING_BYTES = 100;
const LEAST_BYTES = 400;

const ENDINGS: Record<SideResult["status"], string> = {
  completed: "",
  limit: " (it reached a limit, so this may be incomplete)",
  failed: " (it failed)",
  cancelled: " (it was stopped)",
};

/** The sub-agents of one turn, however many calls ask for them. */
export class Investigations {
  readonly #scope: TurnScope;
  readonly #waiting: (() => void)[] = [];
  #free = AT_ONCE;

  constructor(scope: TurnScope) {
    this.#scope = scope;
  }

  async run(tasks: readonly string[], io: ToolIo): Promise<ToolResult> {
    const { chat } = this.#scope;
    const finished = (agentId: string): SideResult | undefined =>
      chat.state.turn?.openCalls.get(io.callId)?.findings?.get(agentId);
    const jobs = tasks.map((task, index) => ({ task, agentId: `${io.callId}/${index + 1}` }));
    const left = (): typeof jobs => jobs.filter(({ agentId }) => !finished(agentId));
    // More than once if the user resumes while some have paused and others have not yet.
    while (left().length && !io.signal.aborted && !chat.state.turn?.pausing) {
      const running = left().map(({ agentId, task }) => this.#inSlot(() => this.#investigate(agentId, task, io)));
      await Promise.allSettled(running);
      await Promise.all(running);
    }
    const results = jobs.map(({ agentId }): SideResult => finished(agentId) ?? { status: "cancelled", text: "" });
    const output = this.#describe(results);
    if (results.some(({ status }) => status === "cancelled")) return { status: "cancelled", output };
    const hasAny = results.some(({ status }) => status !== "failed");
    return hasAny ? { status: "ok", output } : { status: "error", errorKind: "other", output };
  }

  /** Each gets an equal share of the room, so that a long answer does not push out the others. */
  #describe(results: readonly SideResult[]): string {
    const { chat, parts } = this.#scope;
    const room = Math.min(roomFor(chat.state), parts.settings.MAX_TOOL_OUTPUT * results.length);
    const share = Math.max(LEAST_BYTES, Math.floor(room / results.length) - HEADING_BYTES);
    const sections = results.map(({ status, text }, index) => {
      const { output } = fitToWindow({ status: "ok", output: text }, share, parts.blobs);
      return `## Task ${index + 1}${ENDINGS[status]}\n${output}`;
    });
    return sections.join("\n\n");
  }

  async #inSlot(work: () => Promise<void>): Promise<void> {
    if (this.#free) this.#free -= 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#free += 1;
    }
  }

  async #investigate(agentId: string, task: string, io: ToolIo): Promise<void> {
    const scope = this.#scope;
    const read = new Set<string>();
    const noting = (toolbox: Toolbox): Toolbox => ({
      specs: toolbox.specs,
      async prepare(call, options) {
        const prepared = await toolbox.prepare(call, options);
        for (const effect of "effects" in prepared ? prepared.effects : []) if ("path" in effect) read.add(effect.path);
        return prepared;
      },
    });
    const tools = readingTools(scope);
    await runSideAgent(
      scope.chat,
      (own) => sideServices(scope, "prompts/subagent.md", noting(sideToolbox(scope, tools, own))),
      {
        agentId,
        ofCallId: io.callId,
        task,
        request: task,
        maxSteps: scope.parts.settings.SUBAGENT_MAX_STEPS,
        review: (answer) => flagCitations(answer, [...read], sideToolbox(scope, tools, scope.chat.state), io),
      },
      io.signal,
    );
  }
}
