import type { ToolCall, ToolCallContent, ToolCallLocation, ToolKind } from "@agentclientprotocol/sdk";
import { type Effect, type ToolCall as ModelCall, parseObject } from "@tiller/protocol";
import { subjectOf, WHERE } from "../terminal/describe.ts";
import { revealed, revealedLine } from "../terminal/printable.ts";
import { counted } from "../terminal/report.ts";
import { firstChangedLine, textsOf } from "./diffs.ts";
import type { Editor } from "./editor.ts";
import { fenced, literal, textContent } from "./markdown.ts";

const MAX_TITLE_CHARS = 200;

/** The kind, the title's verb, and the argument that is its object. */
const TOOLS = new Map<string, readonly [ToolKind, string, string?]>([
  ["read_file", ["read", "Read", "path"]],
  ["list_dir", ["read", "List", "path"]],
  ["read_output", ["read", "Read output"]],
  ["find_files", ["search", "Find", "pattern"]],
  ["grep", ["search", "Search for", "pattern"]],
  ["write_file", ["edit", "Write", "path"]],
  ["edit_file", ["edit", "Edit", "path"]],
  ["apply_patch", ["edit", "Patch"]],
  ["move_path", ["move", "Move"]],
  ["delete_path", ["delete", "Delete", "path"]],
  ["shell", ["execute", "", "command"]],
  ["run_job", ["execute", "Job:", "command"]],
  ["system_info", ["read", "Inspect the system"]],
  ["processes", ["other", "Processes"]],
  ["web_search", ["search", "Search the web for"]],
  ["web_fetch", ["fetch", "Fetch", "url"]],
  ["browser", ["fetch", "Browser:"]],
  ["request_user_input", ["other", "Ask:", "question"]],
  ["use_skill", ["read", "Use the skill", "name"]],
  ["delegate", ["think", "Ask sub-agents"]],
]);

function locationsOf(editor: Editor, effect: Effect, offset: unknown): ToolCallLocation[] {
  if (!("path" in effect)) return [];
  const path = editor.pathOf(effect.kind === "move" ? effect.to.path : effect.path);
  if (effect.kind === "write") return [{ path, line: firstChangedLine(effect) }];
  return [{ path, line: typeof offset === "number" && offset > 0 && offset < 2 ** 31 ? Math.ceil(offset) : undefined }];
}

/** Until its effects are known, a call is described by the model's arguments. */
export function headingOf(editor: Editor, call: ModelCall, effects: readonly Effect[] = []): ToolCall {
  const input = parseObject(call.arguments);
  const isExternal = effects.some(({ kind }) => kind === "external");
  const [kind, verb, argument] = TOOLS.get(call.tool) ?? ["other", isExternal ? "Call" : call.tool];
  const named = argument && input?.[argument];
  const subjects = effects.map(subjectOf).filter(Boolean).join(", ");
  // The effect of a search names the folder, which says less than the pattern.
  const subject = (argument !== "pattern" && subjects) || (typeof named === "string" ? named : "");
  const [first = "", second] = `${verb} ${subject}`.trim().split("\n", 2);
  const title = revealedLine(second === undefined ? first : `${first.trimEnd()} …`) || call.tool;
  return {
    toolCallId: call.callId,
    name: call.tool,
    kind,
    title: title.length > MAX_TITLE_CHARS ? `${title.slice(0, MAX_TITLE_CHARS).toWellFormed()}…` : title,
    locations: effects.flatMap((effect) => locationsOf(editor, effect, input?.offset)),
    rawInput: input ?? call.arguments,
  };
}

/** `read` gives a file's text, where that can be had. */
export async function diffsOf(
  editor: Editor,
  effects: readonly Effect[],
  read: (path: string) => Promise<string | undefined>,
): Promise<ToolCallContent[]> {
  const content: ToolCallContent[] = [];
  for (const effect of effects) {
    if (effect.kind !== "write") continue;
    const path = editor.pathOf(effect.path);
    const current = effect.beforeHash === null ? undefined : await read(effect.path);
    for (const texts of textsOf(effect, current)) content.push({ type: "diff", path, ...texts });
    if (effect.diffTruncated) content.push(textContent("The diff is too long to show in full."));
  }
  return content;
}

/** What the user approves, whole and with hidden characters spelled out, as a title may be cut. */
export function detailsOf(effect: Effect): string[] {
  switch (effect.kind) {
    case "write":
      return [];
    case "command":
      return [`${effect.job ? "Starts a job" : "Runs"} ${WHERE[effect.access]}:`, fenced(revealed(effect.command))];
    case "external":
      return [fenced(revealed(effect.arguments), "json")];
    case "delete":
      return effect.isFolder
        ? [
            literal(`Deletes the folder ${revealedLine(effect.path)}, with ${counted(effect.files, "file")}.`),
            ...(effect.sample.length ? [fenced(effect.sample.map(revealedLine).join("\n"))] : []),
          ]
        : [literal(`Deletes ${revealedLine(effect.path)}.`)];
    default:
      return [fenced(revealed(subjectOf(effect)))];
  }
}
