import type { ToolCallContent } from "@agentclientprotocol/sdk";

/** Editors render what we send as Markdown, where a file's name or a server's words could become a link or an image. */
export function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&");
}

/** The fence is longer than any run of backticks in the text, which therefore cannot end it. */
export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

export function textContent(text: string): ToolCallContent {
  return { type: "content", content: { type: "text", text } };
}
