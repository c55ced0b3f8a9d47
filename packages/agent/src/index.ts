export { compactOnRequest } from "./context/on-request.ts";
export type { ContextServices } from "./context/services.ts";
export { onlyReads } from "./effects.ts";
export { runTurn } from "./graph.ts";
export type * from "./model.ts";
export { describeMode } from "./modes.ts";
export { decide } from "./policy/decide.ts";
export type { Permissions } from "./policy/need.ts";
export { type Approver, type Chat, INTERRUPT, type Services, type Verifier } from "./services.ts";
export { runSideAgent, type SideResult } from "./side-agent.ts";
export {
  applyEvent,
  type ChatState,
  chatStatus,
  initialState,
  pendingApprovals,
  pendingElicitations,
  pendingQuestion,
} from "./state.ts";
export type { Task } from "./task.ts";
export type * from "./toolbox.ts";
export { closeTurn, mayHaveActed } from "./turn.ts";
export { markUntrusted } from "./untrusted.ts";
