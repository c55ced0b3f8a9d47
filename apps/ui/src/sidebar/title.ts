import type { ChatSummary } from "@tiller/protocol";
import { strings } from "../strings.ts";

export function chatTitle({ name, title }: ChatSummary): string {
  return title || name || strings.sidebar.newChat;
}
