import type { ChatEvent } from "@tiller/protocol";

/** Kept apart from the schemas of events, so that only the document loads them. */
export const EVENT_DESCRIPTIONS: Record<ChatEvent["type"], string> = {
  "chat.created": "The first event of every chat.",
  "chat.briefed": "The system prompt and the tools that the chat began with. A later one replaces it.",
  "chat.titled": "The chat has a new title. One from the user is never replaced by one from a model.",
  "chat.pinned": "The chat was pinned or unpinned.",
  "chat.rewound": "The turn `toTurnId` and all after it have left the conversation. They stay in the log.",
  "workspace.moved": "The chat's folder is now at `to`. Earlier events keep the paths that they had.",
  "mode.changed": "The permission mode has changed.",
  "model.changed": "Another model or effort is used from the next step on.",
  "options.changed": "The use of acceptance or sub-agents changes from the next turn on.",
  notice: "Something to tell the user.",

  "turn.started": "A turn has begun.",
  "turn.pausing": "The turn will be interrupted once the request or the call that is running has ended.",
  "turn.interrupted": "The turn stays open, and nothing runs until it is resumed.",
  "turn.resumed": "An interrupted turn goes on.",
  "turn.closing":
    "One last step, without tools, reports on the work. Then the turn finishes with this status and error.",
  "turn.finished": "The turn has ended.",
  "storage.failed": "The disk took no more, so this stands in for a `turn.interrupted`. `message` says what to mend.",
  "step.started": "A request goes to the model. `contextTokens` is an estimate of its size.",
  "step.retrying": "The request failed, and is sent again after the delay. What it had streamed is void.",

  "message.delta": "A piece of the answer. Cut the text that you hold to `offset`, then append.",
  "reasoning.delta": "A piece of the model's reasoning. Cut the text that you hold to `offset`, then append.",
  "message.completed": "A whole message. It replaces the deltas that had its `messageId`.",
  "message.queued": "A message waits, until a `message.completed` or a `message.withdrawn` has its id.",
  "message.withdrawn": "A queued message was taken back.",

  "approval.requested": "A tool call waits to be allowed or denied. `effects` says what it would do.",
  "approval.resolved": "A tool call was allowed or denied.",
  "question.asked": "The model asks the user. It waits until it is answered or its call finishes.",
  "question.answered": "The model's question has its answer.",
  "elicitation.requested":
    "An MCP server asks the user. It waits until it is answered, its call finishes or the turn is interrupted.",
  "elicitation.answered": "An MCP server's question has its answer.",

  "tools.loaded": "From the next step on, the model is offered these tools too.",
  "tool.started": "A tool call is about to run.",
  "tool.output":
    "A piece of the output of a call or a check. Only the end of a flood is sent, so `offset` can jump ahead.",
  "tool.finished": "Every call gets one. One that was invalid, denied or cancelled early had no `tool.started`.",
  "changes.recorded": "A call or a job of the turn `ofTurnId` changed this many files. `paths` are the first 20.",
  "changes.undone": "Changes to files were undone or redone.",
  "recovery.started": "A failure or a loop is being dealt with. `reason` is for the user, and `advice` for the model.",

  "context.noted": "What the model is told of a change since the system prompt was fixed.",
  "context.attached": "What the model gets of a message's attachments.",
  "context.overflowed": "The server refused the request as too long. The step starts again after compaction.",
  "context.summarizing": "The model is writing a summary of older messages.",
  "context.compacted": "The model's context has shrunk. The log keeps everything.",
  "context.abandoned": "A summary was bad, failed or was stopped, and replaced nothing.",

  "verification.started": "The project's checks begin on the work of the turn `ofTurnId`.",
  "verification.progress": "One check starts. It streams `tool.output`, with `outputId` as the `callId`.",
  "verification.finished":
    "The verdict and its evidence. If there was nothing to run, no `verification.started` came before.",
  "acceptance.offered": "Acceptance has not started by itself, and can be started now.",
  "acceptance.started": "Another agent tests the change. The `subagent.*` events with this `agentId` show its work.",
  "acceptance.finished": "What that agent found, for each requirement.",
  "subagent.started":
    "An agent works beside the main one. After a crash or a pause, it starts again under the same id.",
  "subagent.stepped": "That agent's model has replied.",
  "subagent.finished": "That agent has ended. `text` is its answer, or why there is none.",
  "memory.recalled": "The model was told these lessons from earlier work.",
  "memory.learned": "Lessons from the turn `ofTurnId`. It comes in the background, after that turn.",
};
