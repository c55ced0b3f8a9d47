import type { EventOf } from "@tiller/protocol";
import { spendAside } from "./spent.ts";
import type { State } from "./state.ts";

export function noteLessons(state: State, event: EventOf<"memory.recalled" | "memory.learned">): void {
  const { list } = state;
  const { seq, lessons } = event;
  const item = { kind: "memory", id: `memory:${seq}`, lessons } as const;
  if (event.type === "memory.recalled") {
    if (lessons.length > 0) list.add({ ...item, action: "recalled" });
    return;
  }
  spendAside(state, event, event.ofTurnId);
  // Its turn may have been rewound since, or be on a page that is not loaded.
  const hasEnded = list.items.some((other) => other.kind === "outcome" && other.turnId === event.ofTurnId);
  if (lessons.length > 0 && (hasEnded || (state.turn && event.turnId === event.ofTurnId)))
    list.addToTurn(event.ofTurnId, { ...item, action: "learned" }, ["outcome"]);
}
