import type { ModelFailure } from "@tiller/agent";
import type { Failed } from "./messages.ts";

const MAX_DETAIL_CHARS = 300;

/** Says what went wrong with the model at `path`, and what to do. */
export function engineFailure(path: string, { kind, detail: raw }: Failed): ModelFailure {
  // It may quote the file, which anyone may have written.
  const detail = raw
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/\.$/, "")
    .slice(0, MAX_DETAIL_CHARS);
  const messages: Record<Failed["kind"], string> = {
    missing: `The engine for built-in models is not installed, or does not run on this computer (${detail}). Install Tiller again, or use a model server such as Ollama.`,
    damaged: `${path} is damaged or incomplete (${detail}). Download or copy it again.`,
    unknown: `${path} is a kind of model that this version of Tiller cannot run (${detail}). Update Tiller, or use another model.`,
    not_chat: `${path} is not a chat model: ${detail}. Use an "instruct" or "chat" GGUF file.`,
    memory: `There is too little memory for ${path}: ${detail}. Close other programs, set a smaller context window, or use a smaller model.`,
    full: `This chat no longer fits the window of ${path}.`,
    ended: `The engine that ran ${path} ended with ${detail}, perhaps for lack of memory. Send the message again to restart it, or use a smaller model.`,
    silent: `The engine that ran ${path} made no progress for ${detail}, and was ended. Use a smaller model, or raise MODEL_TIMEOUT.`,
    other: `The engine could not run ${path}: ${detail}. Try again, or use another model.`,
  };
  const message = messages[kind];
  if (kind === "full") return { kind: "failure", cause: "context", message, contextLimit: Number(detail) };
  // Not `transient`: loading gigabytes again and again would bring a machine that is short of memory to a halt.
  if (kind === "ended" || kind === "silent" || kind === "other") return { kind: "failure", cause: "rejected", message };
  return { kind: "failure", cause: "config", message, blames: "model" };
}
