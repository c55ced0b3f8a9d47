import type { ContentBlock, ToolCallContent, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Effect, EventOf, Image, ToolCall } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { printable } from "../terminal/printable.ts";
import { diffsOf, headingOf } from "./describe-call.ts";
import type { Editor } from "./editor.ts";
import { fenced, textContent } from "./markdown.ts";

/** An update replaces a call's content, so each one repeats this much of its live output. */
const LIVE_CHARS = 8000;

interface OpenCall {
  readonly call: ToolCall;
  effects: readonly Effect[];
  diffs: ToolCallContent[];
  output: string;
  length: number;
}

/** Nothing if the image has been erased. */
export function imageBlocks(runtime: Runtime, { blob }: Image): Promise<ContentBlock[]> {
  return runtime.call("blobs.image", { blob }).then(
    ({ mediaType, base64 }) => [{ type: "image", mimeType: mediaType, data: base64 }],
    () => [],
  );
}

/** The calls that have no result yet, and the updates that take each through its life. */
export class ToolCalls {
  readonly #runtime: Runtime;
  readonly #editor: Editor;
  readonly #open = new Map<string, OpenCall>();

  constructor(runtime: Runtime, editor: Editor) {
    this.#runtime = runtime;
    this.#editor = editor;
  }

  add(call: ToolCall): void {
    this.#open.set(call.callId, { call, effects: [], diffs: [], output: "", length: 0 });
    this.#editor.send({ sessionUpdate: "tool_call", ...headingOf(this.#editor, call), status: "pending" });
  }

  async plan(
    { type, callId, effects }: EventOf<"approval.requested" | "tool.started">,
    isPast: boolean,
  ): Promise<void> {
    const open = this.#open.get(callId);
    if (!open) return;
    open.effects = effects;
    const status = type === "tool.started" ? "in_progress" : "pending";
    this.#update({ ...(await this.describe(callId, { isPast })), status });
  }

  /** A file has long moved on from a write in the past, so it is not read for one. */
  async describe(callId: string, { isPast }: { isPast: boolean }): Promise<ToolCallUpdate> {
    const open = this.#open.get(callId);
    if (!open) return { toolCallId: callId };
    open.diffs = await diffsOf(this.#editor, open.effects, async (path) => (isPast ? undefined : this.#read(path)));
    return { ...headingOf(this.#editor, open.call, open.effects), content: open.diffs };
  }

  /** Without an offset, the text follows what there is. */
  stream(callId: string, text: string, offset?: number): void {
    const open = this.#open.get(callId);
    if (!open) return;
    const start = offset ?? open.length;
    const joined = start > open.length ? `…\n${text}` : open.output + text.slice(open.length - start);
    open.output = joined.slice(-LIVE_CHARS);
    open.length = Math.max(open.length, start + text.length);
    const output = textContent(fenced(printable(open.output).toWellFormed()));
    this.#update({ toolCallId: callId, content: [...open.diffs, output] });
  }

  async finish({ callId, status, output, exitCode, images = [] }: EventOf<"tool.finished">): Promise<void> {
    const open = this.#open.get(callId);
    if (!open) return;
    this.#open.delete(callId);
    // A change that was not made shows no diff, which an editor would take for the file's new state.
    const isEdit = status === "ok" && open.diffs.length > 0;
    const content = isEdit ? open.diffs : output ? [textContent(fenced(printable(output)))] : [];
    for (const image of this.#editor.isMuted ? [] : images)
      for (const block of await imageBlocks(this.#runtime, image)) content.push({ type: "content", content: block });
    const isGood = status === "ok" && !exitCode;
    this.#update({
      toolCallId: callId,
      status: isGood ? "completed" : "failed",
      content,
      rawOutput: { status, exitCode },
    });
  }

  /** Nothing runs in an interrupted turn, so no call may look as if it did. */
  suspend(): void {
    for (const toolCallId of this.#open.keys()) this.#update({ toolCallId, status: "pending" });
  }

  #update(update: ToolCallUpdate): void {
    this.#editor.send({ sessionUpdate: "tool_call_update", ...update });
  }

  async #read(path: string): Promise<string | undefined> {
    const file = await this.#runtime.call("files.view", { chatId: this.#editor.sessionId, path }).catch(() => {});
    return file?.kind === "text" ? file.text : undefined;
  }
}
