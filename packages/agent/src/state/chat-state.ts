import type { ChatOptions, EventOf, Mode } from "@tiller/protocol";
import { GivenAddresses } from "./addresses.ts";
import { History } from "./history.ts";
import type { Task } from "./task.ts";
import type { TurnState } from "./turn-state.ts";

/** Everything that the graph knows of a chat. It is derived from the log, one event at a time. */
export interface ChatState {
  /** Its `workspace` is where the folder is now. */
  created: EventOf<"chat.created">;
  /** The latest move of the workspace. */
  moved: EventOf<"workspace.moved"> | undefined;
  seq: number;
  mode: Mode;
  model: EventOf<"model.changed"> | undefined;
  options: ChatOptions;
  title: string;
  /** What the user last wrote, newest first, for the composer's history. */
  sent: readonly string[];
  readonly history: History;
  readonly addresses: GivenAddresses;
  briefing: EventOf<"chat.briefed"> | undefined;
  /** The tools whose schemas the model has asked for, oldest first. */
  readonly loadedTools: Set<string>;
  readonly usedCallIds: Set<string>;
  /** Outside files that the user has let this chat write. */
  readonly addedPaths: Set<string>;
  /** Every turn so far, also those that were rewound. */
  readonly turns: { readonly id: string; title: string }[];
  /** Whether any call that changes things has started, and whether any of those was a command. */
  mayHaveChanges: boolean;
  hasRunCommands: boolean;
  turn: TurnState | undefined;
  /** The latest turn, if it has ended with its work half done. */
  unfinished: TurnState | undefined;
  /** The latest task that changed files, and the latest verdict. */
  lastChange: Task | undefined;
  evidence: EventOf<"verification.finished"> | undefined;
  /** The messages that wait, by id, oldest first. */
  readonly queue: Map<string, EventOf<"message.queued">>;
}

export function initialState(created: EventOf<"chat.created">, createdOn: string): ChatState {
  const history = new History({ mode: created.mode, date: createdOn });
  return {
    created,
    moved: undefined,
    seq: created.seq,
    mode: created.mode,
    model: undefined,
    options: {},
    title: "",
    sent: [],
    history,
    addresses: new GivenAddresses(),
    briefing: undefined,
    loadedTools: new Set(),
    usedCallIds: new Set(),
    addedPaths: new Set(),
    turns: [],
    mayHaveChanges: false,
    hasRunCommands: false,
    turn: undefined,
    unfinished: undefined,
    lastChange: undefined,
    evidence: undefined,
    queue: new Map(),
  };
}

export function openTurn(state: ChatState): TurnState {
  if (!state.turn) throw new Error("The chat has no open turn.");
  return state.turn;
}
