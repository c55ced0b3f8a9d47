import { type ChatSummary, codeOf, describeIssues, type LogEvent, TillerError, TurnLimits } from "@tiller/protocol";
import * as z from "zod";
import { createRuntime, type Runtime } from "../../runtime.ts";
import type { FileChange, TurnResult, UndoResult } from "../api.ts";
import type { ChildCalls, Start, TurnRequest } from "../calls.ts";
import type { Io } from "../channel.ts";
import { follow } from "./follow.ts";
import { environmentOf, flagsOf, type Options, otherDataFolders, prepareFolders, readOptions } from "./options.ts";
import { programTools } from "./program-tools.ts";
import type { Host } from "./serve.ts";

const limits = TurnLimits.omit({ maxOutputTokens: true }).shape;
const Run = z.strictObject({ task: z.string().regex(/\S/, "it is empty"), chat: z.string().optional(), ...limits });
const Resume = z.strictObject({ chat: z.string(), ...limits });
const Changes = z.strictObject({ chat: z.string(), turnId: z.string().optional() });
const Undo = Changes.extend({ paths: z.array(z.string()).optional(), includeUncertain: z.boolean().optional() });

/** Strict, so that a mistyped limit or `path` does not come to mean "no limit" or "all". */
function parse<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error) throw new TillerError("invalid_request", describeIssues(error.issues));
  return data;
}

/** The API's few operations, on one runtime. */
export class Session {
  readonly #options: Options;
  readonly #workspace: string;
  readonly #host: Host;
  readonly #runtime: Runtime;

  constructor(start: Start, host: Host) {
    const options = readOptions(start);
    this.#options = options;
    this.#host = host;
    const tools = programTools(options.tools, host);
    this.#workspace = prepareFolders(options);
    this.#runtime = createRuntime({
      env: environmentOf(options, process.env),
      flags: flagsOf(options),
      headless: true,
      embedder: {
        tools,
        answersQuestions: options.answers.questions,
        hiddenPaths: otherDataFolders(options, process.env),
      },
    });
  }

  /** Throws if no turn could start, and gives what there is to say about the configuration. */
  async check(): Promise<string[]> {
    const { model, notices } = await this.#runtime.call("runtime.info", {});
    if (model) return notices;
    throw new TillerError("invalid_config", "No model is set up. Give one, as in model: { name, baseUrl, apiKey }.");
  }

  async run(request: TurnRequest, io: Io): Promise<TurnResult> {
    const { task: text, chat: name, ...given } = parse(Run, request);
    const { mode, instructions } = this.#options;
    const chatId =
      (name === undefined ? undefined : await this.#continued(name).catch(unlessMissing)) ??
      (await this.#runtime.call("chats.create", { name, workspace: this.#workspace, mode, instructions })).id;
    const begin = () => this.#runtime.call("turns.start", { chatId, text, ...given, ...this.#attendance() });
    return follow({ runtime: this.#runtime, host: this.#host, chatId, earlier: [], begin }, io);
  }

  async resume(request: TurnRequest, io: Io): Promise<TurnResult> {
    const { chat, ...given } = parse(Resume, request);
    const chatId = await this.#continued(chat);
    const earlier = await this.#lastTurnOf(chatId);
    const begin = () => this.#runtime.call("turns.resume", { chatId, ...given, ...this.#attendance() });
    return follow({ runtime: this.#runtime, host: this.#host, chatId, earlier, begin }, io);
  }

  async changes(params: Parameters<ChildCalls["changes"]>[0]): Promise<FileChange[]> {
    const { chat, turnId } = parse(Changes, params);
    const { files } = await this.#runtime.call("changes.list", { chatId: (await this.#find(chat)).id, turnId });
    return files.map(({ path, change, movedFrom, added, removed, undone }) => {
      return { path, change, movedFrom, added, removed, undone };
    });
  }

  async undo(params: Parameters<ChildCalls["undo"]>[0]): Promise<UndoResult> {
    const { chat, turnId: named, ...which } = parse(Undo, params);
    const { id: chatId } = await this.#find(chat);
    const { turns } = await this.#runtime.call("changes.list", { chatId });
    const turnId = named ?? turns.findLast(({ files }) => files > 0)?.turnId;
    if (turnId === undefined) return { restored: [], conflicts: [], uncertain: [] };
    const { restored, conflicts, uncertain } = await this.#runtime.call("changes.undo", { chatId, turnId, ...which });
    return { restored, conflicts, uncertain };
  }

  close(): Promise<void> {
    return this.#runtime.close();
  }

  #attendance(): { unattended: boolean } {
    return { unattended: !this.#options.answers.approvals };
  }

  async #find(name: string): Promise<ChatSummary> {
    const chat = await this.#runtime.call("chats.get", { chatId: name });
    if (chat.workspace === this.#workspace) return chat;
    throw new TillerError("conflict", `The chat "${name}" works in ${chat.workspace}. Use another name.`);
  }

  /** Gives its id. It takes this program's mode, however loose the one that it last ran in. */
  async #continued(name: string): Promise<string> {
    const { id: chatId, mode, status } = await this.#find(name);
    if (status === "running" || status === "waiting")
      throw new TillerError("conflict", `The chat "${name}" is still working. Wait for its turn, or stop it.`);
    if (mode !== this.#options.mode) await this.#runtime.call("chats.setMode", { chatId, mode: this.#options.mode });
    return chatId;
  }

  async #lastTurnOf(chatId: string): Promise<LogEvent[]> {
    let events: LogEvent[] = [];
    for (let more = true; more; ) {
      const page = await this.#runtime.call("events.read", { chatId, after: events.at(-1)?.seq ?? 0 });
      const start = page.events.findLastIndex(({ type }) => type === "turn.started");
      events = start === -1 ? events.concat(page.events) : page.events.slice(start);
      more = page.more;
    }
    return events;
  }
}

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== "not_found") throw error;
}
