import { MASK, maskData, maskSecrets } from "@tiller/diagnostics";
import { type ChatSummary, type Effect, type LogEvent, type MethodResults, TillerError } from "@tiller/protocol";
import { KEY_SHAPES } from "../likely-keys.ts";
import type { BaseParts } from "../parts.ts";

/** Even in three bytes a character, it fits one RPC line. */
const MAX_CHARS = 16_000_000;
const MAX_OUTPUT_CHARS = 2000;
const FILE_NAME_CHARS = 60;

const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
const plain = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#&]/g, "\\$&");

function fenced(text: string, language = "text"): string {
  const fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** An answer that was cut off inside a code block must not swallow the rest of the file. */
function closed(markdown: string): string {
  let open = "";
  for (const [, fence = "", rest = ""] of markdown.matchAll(/^ {0,3}(`{3,}(?!.*`)|~{3,})(.*)$/gm)) {
    if (!open) open = fence;
    else if (fence.startsWith(open) && !rest.trim()) open = "";
  }
  return open ? `${markdown}\n${open}` : markdown;
}

function callOf(
  { tool, status, output }: Extract<LogEvent, { type: "tool.finished" }>,
  effects: readonly Effect[],
): string[] {
  const paths = effects.flatMap((effect) => ("path" in effect ? [plain(effect.path)] : []));
  const details = effects.flatMap((effect) => {
    if (effect.kind === "write") return [fenced(effect.diff, "diff")];
    return effect.kind === "command" ? [fenced(effect.command, "sh")] : [];
  });
  const cut = output.length > MAX_OUTPUT_CHARS ? `${output.slice(0, MAX_OUTPUT_CHARS).toWellFormed()}\n…` : output;
  const showsOutput = cut.trim() && (status !== "ok" || effects.some(({ kind }) => kind === "command"));
  const heading = [`**${plain(tool)}**`, paths.join(", "), status !== "ok" && `(${status})`].filter(Boolean).join(" ");
  return [heading, ...details, ...(showsOutput ? [fenced(cut)] : [])];
}

function blocksOf(event: LogEvent, effects: ReadonlyMap<string, readonly Effect[]>): string[] {
  switch (event.type) {
    case "message.completed": {
      if (event.role === "assistant") return [closed(event.text)];
      const attached = event.attachments?.map(({ name }) => plain(name)).join(", ");
      return ["## You", closed(event.text), attached ? `Attached: ${attached}` : "", "## Tiller"];
    }
    case "tool.finished":
      return callOf(event, effects.get(event.callId) ?? []);
    case "question.answered":
      return [`> Your answer: ${plain(event.answer)}`];
    case "question.asked":
      return [`> ${plain(event.question)}`];
    case "verification.finished":
      return event.verdict === "not_applicable" ? [] : [`> Checks: ${event.verdict}`];
    case "turn.interrupted":
      return [closed(event.partialText ?? ""), "> Interrupted"];
    case "turn.finished":
      return event.status === "completed" ? [] : [`> ${plain(event.error?.message ?? "Stopped")}`];
    default:
      return [];
  }
}

function fileNameOf(title: string): string {
  const safe = title.replace(/[\s\p{C}<>:"/\\|?*]+/gu, " ");
  const name = [...safe]
    .slice(0, FILE_NAME_CHARS)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
  // Windows keeps these names for devices.
  return `${/^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|$)/i.test(name) ? `Chat ${name}`.trim() : name}.md`;
}

/** The conversation as it stands, without the turns that were rewound. */
export async function exportChat(
  { store, profiles }: BaseParts,
  chat: ChatSummary,
): Promise<MethodResults["chats.export"]> {
  const mask = (text: string): string => maskSecrets(text, profiles.secrets).replace(KEY_SHAPES, MASK);
  const title = mask(chat.title || chat.name || "Chat");
  const blocks = [`# ${plain(title)}`, `${chat.createdAt.slice(0, 10)}, in ${plain(mask(chat.workspace))}`];
  const starts = new Map<string | null, number>();
  const effects = new Map<string, readonly Effect[]>();
  function add(stored: LogEvent): void {
    // Before anything is cut or escaped, which would hide a key from the mask.
    const event = maskData(stored, mask);
    if (event.type === "turn.started") starts.set(event.turnId, blocks.length);
    else if (event.type === "chat.rewound") blocks.splice(starts.get(event.toTurnId) ?? blocks.length);
    else if (event.type === "tool.started" || event.type === "approval.requested")
      effects.set(event.callId, event.effects);
    blocks.push(...blocksOf(event, effects).filter((block) => block.trim()));
  }
  for await (const page of store.log.pages(chat.id)) page.forEach(add);
  if (blocks.reduce((chars, block) => chars + block.length + 2, 0) > MAX_CHARS)
    throw new TillerError("too_large", `This chat is too long to export: the most is ${MAX_CHARS} characters.`);
  return { fileName: fileNameOf(title), markdown: `${blocks.join("\n\n")}\n` };
}
