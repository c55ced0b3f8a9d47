import type * as Api from "./api.ts";

/** The options that can cross to another process. */
export interface Start extends Omit<Api.TillerOptions, "tools" | "onApproval" | "onQuestion" | "env"> {
  tools: { name: string; description: string; parameters: unknown }[];
  answers: { approvals: boolean; questions: boolean };
  /** The environment is the program's own, which was not meant for Tiller. */
  isEnvInherited: boolean;
}

export type TurnRequest = Omit<Api.RunOptions, "signal"> & { task?: string };

type Asking<Request> = { request: Request; chatId: string; turnId: string };

/** What the runtime's process does for the program. `run` and `resume` send their events as items. */
export interface ChildCalls {
  start(params: Start): { notices: string[] };
  run(params: TurnRequest): Api.TurnResult;
  resume(params: TurnRequest): Api.TurnResult;
  changes(params: { chat: string; turnId?: string | undefined }): Api.FileChange[];
  undo(params: Api.UndoOptions & { chat: string }): Api.UndoResult;
  close(params: null): never;
}

/** What the program does for the runtime. `runTool` sends its progress as items. */
export interface HostCalls {
  /** Gives what is wrong with the input, if anything is. */
  checkInput(params: { name: string; input: unknown }): string | null;
  runTool(params: { name: string; input: unknown; workspace: string }): string;
  approve(params: Asking<Api.ApprovalRequest>): { decision: "allow" | "deny"; note?: string | undefined };
  answer(params: Asking<Api.Question>): string;
}
