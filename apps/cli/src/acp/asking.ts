import {
  type CreateElicitationRequest,
  CreateElicitationResponse,
  type ElicitationSchema,
  type PermissionOption,
  type SendRequestOptions,
  type ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import {
  codeOf,
  type ElicitationAnswer,
  type EventOf,
  messageOf,
  type Question,
  type UserInput,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { describeGrant, undoWarnings } from "../terminal/describe.ts";
import { revealed, revealedLine } from "../terminal/printable.ts";
import { detailsOf } from "./describe-call.ts";
import type { Editor } from "./editor.ts";
import { literal, textContent } from "./markdown.ts";

/** `signal` aborts when the answer is no longer wanted, and withdraws the request. */
interface Asking {
  readonly runtime: Runtime;
  readonly editor: Editor;
  readonly signal: AbortSignal;
}

const SCOPES = ["once", "chat", "workspace"] as const;
const ONCE: PermissionOption = { optionId: "once", kind: "allow_once", name: "Allow" };
const DENY: PermissionOption = { optionId: "deny", kind: "reject_once", name: "Deny" };
const RULES: PermissionOption[] = [
  { optionId: "chat", kind: "allow_always", name: "Allow for this chat" },
  { optionId: "workspace", kind: "allow_always", name: "Always allow in this folder" },
];

const until = (signal: AbortSignal): SendRequestOptions => ({ cancellationSignal: signal, stopWaitingOnCancel: true });

/** The protocol allows actions that Tiller does not know. */
function answerIn(response: CreateElicitationResponse): ElicitationAnswer {
  if (CreateElicitationResponse.isAccept(response)) return { action: "accept", content: response.content ?? undefined };
  return { action: response.action === "decline" ? "decline" : "cancel" };
}

/** False if the user stopped the turn instead. Anything but an option that allows is a denial. */
export async function askPermission(
  { runtime, editor, signal }: Asking,
  { approvalId, effects, reasons, grants }: EventOf<"approval.requested">,
  call: ToolCallUpdate,
): Promise<boolean> {
  const rule = grants.length ? [`Allowing it for longer covers ${grants.map(describeGrant).join("; ")}.`] : [];
  const why = [...new Set([...reasons.map(({ text }) => text), ...undoWarnings(effects)]), ...rule];
  const text = [...effects.flatMap(detailsOf), ...why.map((line) => literal(revealedLine(line)))].join("\n\n");
  const options = grants.length ? [ONCE, ...RULES, DENY] : [ONCE, DENY];
  const toolCall = { ...call, content: [textContent(text), ...(call.content ?? [])] };
  const { sessionId } = editor;
  const { outcome } = await editor.client.request(
    "session/request_permission",
    { sessionId, toolCall, options },
    until(signal),
  );
  if (outcome.outcome === "cancelled") return false;
  const chosen = options.find(({ optionId }) => optionId === outcome.optionId);
  const scope = SCOPES.find((each) => each === chosen?.optionId);
  await runtime.call("approvals.resolve", { chatId: sessionId, approvalId, decision: scope ? "allow" : "deny", scope });
  return true;
}

/** False if the editor has no forms, or the user left this one empty. */
export async function askInForm(
  { runtime, editor, signal }: Asking,
  { questionId, callId, question, options, recommended }: EventOf<"question.asked">,
): Promise<boolean> {
  if (!editor.capabilities.elicitation?.form) return false;
  const properties: ElicitationSchema["properties"] = {
    ...(options.length && { option: { type: "string", title: "Answer", enum: options, default: recommended } }),
    own: { type: "string", title: options.length ? "Or in your own words" : "Answer", maxLength: 10_000 },
  };
  const { sessionId } = editor;
  const response = await editor.client.request(
    "elicitation/create",
    { mode: "form", sessionId, toolCallId: callId, message: question, requestedSchema: { type: "object", properties } },
    until(signal),
  );
  const { action, content } = answerIn(response);
  const answer = String(content?.own ?? "").trim() || String(content?.option ?? "").trim();
  if (action !== "accept" || !answer) return false;
  await runtime.call("questions.answer", { chatId: sessionId, questionId, answer });
  return true;
}

export function askInChat(editor: Editor, { question, options, recommended }: Question): void {
  const list = options.map(
    (option, index) =>
      `${index + 1}. ${literal(revealedLine(option))}${option === recommended ? " (recommended)" : ""}`,
  );
  const how = options.length ? "Reply with a number, or in your own words." : "Your next message is the answer.";
  editor.say([literal(revealed(question)), list.join("\n"), how].filter(Boolean).join("\n\n"));
}

export async function answerInChat(
  { runtime, editor }: Asking,
  { questionId, options }: EventOf<"question.asked">,
  { text, attachments }: UserInput,
): Promise<void> {
  if (attachments) throw usageError("Tiller is waiting for an answer, which can only be text. Attach files after it.");
  const answer = (/^\s*\d\s*$/.test(text) && options[Number(text) - 1]) || text;
  await runtime.call("questions.answer", { chatId: editor.sessionId, questionId, answer });
}

/** What an MCP server asks. A form that does not fit is shown again, with the reason. */
export async function askForServer(
  { runtime, editor, signal }: Asking,
  { elicitationId, callId, server, message, schema, url }: EventOf<"elicitation.requested">,
): Promise<void> {
  const { sessionId, capabilities } = editor;
  const answer = (given: ElicitationAnswer): Promise<unknown> =>
    runtime.call("elicitations.answer", { chatId: sessionId, elicitationId, ...given });
  const requestedSchema = { type: "object", properties: {}, ...schema } as ElicitationSchema;
  const form = url ? ({ mode: "url", url, elicitationId } as const) : ({ mode: "form", requestedSchema } as const);
  const asks = `The MCP server ${server} asks: ${message}`;
  if (!capabilities.elicitation?.[form.mode]) {
    editor.note(`${asks}\n\nThis editor cannot show that request, so it was declined.`);
    await answer({ action: "decline" });
    return;
  }
  for (let problem = ""; ; ) {
    const request: CreateElicitationRequest = { ...form, sessionId, toolCallId: callId, message: asks + problem };
    const response = await editor.client.request("elicitation/create", request, until(signal));
    try {
      await answer(answerIn(response));
      return;
    } catch (error) {
      if (codeOf(error) !== "invalid_request") throw error;
      problem = `\n\n${messageOf(error)}`;
    }
  }
}
