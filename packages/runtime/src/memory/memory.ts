import type { LogEvent, Methods } from "@tiller/protocol";
import type { Chats } from "../chats/chats.ts";
import type { Parts, TurnScope } from "../services.ts";

/** What start-up knows of memory. The stores are loaded at first need. */
export class Memory {
  constructor(_parts: Omit<Parts, "memory">, _chats: Chats) {}

  /** Commits `memory.recalled`, if any lesson bears on the request. Never rejects. */
  async recall(_scope: TurnScope, _request: string, _signal: AbortSignal): Promise<void> {}

  /** Sees every event after its commit. */
  observe(_event: LogEvent): void {}

  methods(): Pick<Methods, "memory.list" | "memory.edit" | "memory.delete"> {
    const missing = (): Promise<never> => Promise.reject(new Error("There is no memory."));
    return { "memory.list": missing, "memory.edit": missing, "memory.delete": missing };
  }

  async close(): Promise<void> {}
}
