import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import type { AgentContext, ClientCapabilities, SessionUpdate } from "@agentclientprotocol/sdk";
import { printable } from "../terminal/printable.ts";
import { literal } from "./markdown.ts";

/** The editor, as one session sees it. */
export class Editor {
  readonly client: AgentContext;
  readonly capabilities: ClientCapabilities;
  readonly sessionId: string;
  /** As the editor spells it, which may be through a link. */
  readonly cwd: string;
  /** While set, updates are dropped: the editor has this part of the chat already. */
  isMuted = false;

  constructor(client: AgentContext, capabilities: ClientCapabilities, sessionId: string, cwd: string) {
    this.client = client;
    this.capabilities = capabilities;
    this.sessionId = sessionId;
    this.cwd = cwd;
  }

  pathOf(path: string): string {
    return resolve(this.cwd, path);
  }

  /** The SDK writes in order. A failure means that the connection has closed, which is handled in one place. */
  send(update: SessionUpdate): void {
    if (!this.isMuted) this.client.notify("session/update", { sessionId: this.sessionId, update }).catch(() => {});
  }

  /** Tiller's own words. Some editors join all chunks in a row, hence the blank lines. */
  say(markdown: string): void {
    const content = { type: "text", text: `\n\n${markdown}\n\n` } as const;
    this.send({ sessionUpdate: "agent_message_chunk", messageId: randomUUID(), content });
  }

  /** An aside that stays in the conversation. */
  note(text: string): void {
    this.say(literal(printable(text)).replace(/^/gm, "> "));
  }

  /** An aside that is of use only now. */
  warn(text: string): void {
    if (!this.capabilities.session?.notices) this.note(text);
    else this.send({ sessionUpdate: "notice", severity: "warning", title: printable(text) });
  }
}
