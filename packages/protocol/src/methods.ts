import * as z from "zod";
import type { Acceptance, AcceptanceTest } from "./acceptance.ts";
import { type AttachmentResults, attached, attachmentParams, type UserInput } from "./attachments.ts";
import { BriefingChoice, type BriefingResults, briefingParams } from "./briefing.ts";
import { type BrowserResults, browserParams } from "./browser.ts";
import type { ChangeList, CommitDraft, CommitResult, FileDiff, UndoResult, UndoStorage } from "./changes.ts";
import { ChatOptions } from "./chat-options.ts";
import { GUARDS, MAX_MESSAGE_CHARS, MODES } from "./constants.ts";
import type { CompactResult } from "./context.ts";
import { ElicitationAnswer } from "./elicitation.ts";
import type { LiveEvent, LogEvent } from "./events.ts";
import { type ExtensionResults, extensionParams } from "./extensions.ts";
import { type InspectorResults, inspectorParams } from "./inspector.ts";
import { type JobResults, jobParams } from "./jobs.ts";
import { type LibraryResults, libraryParams } from "./library.ts";
import { TurnLimits } from "./limits.ts";
import { type McpResults, mcpParams } from "./mcp.ts";
import type { Lesson, LessonList } from "./memory.ts";
import { type PagingResults, pagingParams } from "./paging.ts";
import type { Rule, SandboxStatus, WorkspaceSettings } from "./permissions.ts";
import { type PreferenceResults, preferenceParams } from "./preferences.ts";
import {
  type ConnectionTest,
  type LocalServer,
  type ModelListing,
  ProfileFields,
  type ProfileInfo,
  type ProfileList,
  secretInputs,
} from "./profiles.ts";
import { EFFORTS, type Effort } from "./providers.ts";
import type { Evidence } from "./verification.ts";

export interface ChatSummary {
  id: string;
  /** The handle given with `--chat NAME`. */
  name: string | null;
  /** The user's, else a model's, else the start of the first message; empty until there is one. */
  title: string;
  pinned: boolean;
  workspace: string;
  mode: (typeof MODES)[number];
  /** Null until one is chosen for it, and then it uses the active profile. If its own is gone or disabled, turns are refused. */
  profileId: string | null;
  effort: Effort | null;
  status: "idle" | "running" | "waiting" | "interrupted";
  createdAt: string;
  updatedAt: string;
}

export interface RuntimeInfo {
  version: string;
  pid: number;
  /** When this runtime's process began, as an ISO date. */
  startedAt: string;
  platform: string;
  homeFolder: string;
  dataFolder: string;
  /** Where a new chat opens unless the user picks a folder; null when started from a desktop icon. */
  defaultWorkspace: string | null;
  /** The profile of new chats. Null until there is one. */
  model: ProfileInfo | null;
  /** The user has not chosen a model yet, though the environment may hold a key to offer. */
  needsSetup: boolean;
  /** For a chat that has not chosen its own. */
  defaultOptions: Required<ChatOptions>;
  /** `SHOW_MODEL_THOUGHTS`: whether reasoning is shown unfolded. */
  showThoughts: boolean;
  /** `STREAM_EVENTS_MAX`: how many events may queue for one client. */
  streamEventsMax: number;
  /** The app's log, which the gateway writes to as well. */
  log: { file: string; level: "debug" | "info" | "warn" | "error"; format: "text" | "json" };
  /** Things to tell the user about the configuration. */
  notices: string[];
}

export interface FolderListing {
  path: string;
  parent: string | null;
  folders: { name: string; path: string }[];
  truncated: boolean;
}

export interface EventPage {
  events: LogEvent[];
  /** More events follow this page. */
  more: boolean;
  /** On the last page: the text and output now streaming, up to the last live event sent. */
  live: LiveEvent[];
}

const id = z.string().min(1).max(200);
const path = z.string().min(1).max(32_767);
const chat = { chatId: id };

const message = z.string().max(MAX_MESSAGE_CHARS);
const saysSomething = z.refine<UserInput>(({ text, attachments }) => /\S/.test(text) || Boolean(attachments?.length), {
  path: ["text"],
  message: "the message is empty",
});
/** Left out: the whole chat. */
const turnScope = { ...chat, turnId: id.optional() };
/** As `FileChange.path` spells them. A folder stands for all in it. Left out: all. */
const changedPaths = z.array(path).min(1).max(100_000).optional();

/** A form that may not be saved yet. `profileId` is the profile whose saved secrets it refers to. */
const connection = {
  ...ProfileFields.pick({ provider: true, baseUrl: true, api: true }).shape,
  profileId: id.optional(),
  ...secretInputs,
};
const modelChoice = { profileId: id, effort: z.enum(EFFORTS).optional() };

const turnOptions = {
  ...TurnLimits.shape,
  /** As `--yes` and `--allow`. */
  yes: z.boolean().optional(),
  allow: z.array(z.enum(GUARDS)).optional(),
  /** Nobody will answer approvals, so what `yes` and `allow` do not cover is denied. */
  unattended: z.boolean().optional(),
};

/** The parameters of every RPC method. HTTP bodies are these, less what the URL holds. */
export const methodParams = {
  ...pagingParams,
  ...jobParams,
  ...inspectorParams,
  ...preferenceParams,
  ...libraryParams,
  ...attachmentParams,
  ...browserParams,
  ...briefingParams,
  ...extensionParams,
  ...mcpParams,
  "runtime.info": z.strictObject({}),
  "diagnostics.report": z.strictObject({ chatId: id.optional() }),
  "profiles.list": z.strictObject({}),
  /** With no `profileId` it creates one. The first profile becomes the active one. */
  "profiles.save": ProfileFields.extend({ profileId: id.optional(), ...secretInputs }),
  "profiles.duplicate": z.strictObject({ profileId: id }),
  "profiles.delete": z.strictObject({ profileId: id }),
  "profiles.activate": z.strictObject({ profileId: id }),
  "keys.storage": z.strictObject({}),
  /** Cached for each address and key, unless `again`. */
  "models.list": z.strictObject({ ...connection, again: z.boolean().optional() }),
  /** Makes a real request. With no `api`, it finds the one that works. */
  "models.test": z.strictObject({ ...connection, model: ProfileFields.shape.model }),
  /** Looks for Ollama, LM Studio and llama.cpp on this machine. */
  "models.detect": z.strictObject({}),
  "blobs.image": z.strictObject({ blob: z.string().regex(/^[0-9a-f]{64}$/, "expected a SHA-256") }),
  /** With no `chatId`: those of a new chat in that folder, with that agent profile. */
  "tools.list": z.strictObject({ chatId: id.optional(), workspace: path.optional(), agent: id.optional() }),
  "folders.list": z.strictObject({ path: path.optional() }),
  "chats.list": z.strictObject({}),
  "chats.create": z.strictObject({
    /** Left out: the chat gets a scratch folder. */
    workspace: path.optional(),
    /** Left out: the mode last chosen in this workspace, else `ask`. */
    mode: z.enum(MODES).optional(),
    name: id.optional(),
    profileId: id.optional(),
    effort: modelChoice.effort,
    /** The chat's own layer of the system prompt. */
    instructions: z.string().max(100_000).optional(),
    ...ChatOptions.shape,
    ...BriefingChoice.shape,
  }),
  /** `chatId` may also be the chat's name. */
  "chats.get": z.strictObject(chat),
  "chats.setMode": z.strictObject({ ...chat, mode: z.enum(MODES) }),
  /** Also during a turn. The profile becomes the active one. */
  "chats.setModel": z.strictObject({ ...chat, ...modelChoice }),
  "chats.setOptions": z.strictObject({ ...chat, ...ChatOptions.shape }),
  "events.read": z.strictObject({ ...chat, after: z.number().int().nonnegative() }),
  "turns.start": z.strictObject({ ...chat, text: message, ...attached, ...turnOptions }).check(saysSomething),
  /** Goes on with an interrupted turn or, in a new turn, with one that a limit or an error ended. */
  "turns.resume": z.strictObject({ ...chat, ...turnOptions }),
  "turns.pause": z.strictObject(chat),
  /** For when the turn has completed or, with `steer`, for its next step. An idle chat starts on it at once. */
  "queue.add": z
    .strictObject({ ...chat, text: message, ...attached, steer: z.boolean().optional() })
    .check(saysSomething),
  /** Does not wait any longer: it steers the open turn, or starts one. */
  "queue.send": z.strictObject({ ...chat, messageId: id }),
  "queue.remove": z.strictObject({ ...chat, messageId: id }),
  /** Between turns. `focus` says what the summary must keep. `turns.cancel` stops it. */
  "chats.compact": z.strictObject({ ...chat, focus: z.string().max(10_000).optional() }),
  "turns.cancel": z.strictObject(chat),
  "approvals.resolve": z.strictObject({
    ...chat,
    approvalId: id,
    decision: z.enum(["allow", "deny"]),
    /** With `allow`, anything but `once` saves the request's `grants` as rules. */
    scope: z.enum(["once", "chat", "workspace"]).optional(),
    note: z.string().max(10_000).optional(),
  }),
  "elicitations.answer": z.strictObject({ ...chat, elicitationId: id, ...ElicitationAnswer.shape }),
  "questions.answer": z.strictObject({ ...chat, questionId: id, answer: z.string().trim().min(1).max(10_000) }),
  /** Starts again from an earlier turn: with `text` it edits that message, and without it regenerates the answer. */
  "chats.rewind": z.strictObject({
    ...chat,
    turnId: id,
    text: message.optional(),
    /** Left out: those that the message had. */
    ...attached,
    restoreFiles: z.boolean().optional(),
    ...turnOptions,
  }),
  /** A new chat with everything before that turn. */
  "chats.fork": z.strictObject({ ...chat, turnId: id, restoreFiles: z.boolean().optional() }),
  /** The latest turn by default. */
  "runs.locate": z.strictObject({ ...chat, turnId: id.optional() }),
  /** Between turns, on the latest turn that changed files, however long it takes. `host` approves running outside the sandbox. */
  "verification.run": z.strictObject({ ...chat, host: z.boolean().optional() }),
  /** Stops the checks or the acceptance that are running. The turn goes on. */
  "verification.skip": z.strictObject(chat),
  "verification.status": z.strictObject(chat),
  /** Between turns, on the latest turn that changed files. */
  "acceptance.run": z.strictObject({ ...chat, host: z.boolean().optional() }),
  /** Of that turn's latest acceptance, or of the chat's. */
  "acceptance.tests": z.strictObject(turnScope),
  /** Copies them into the workspace, where undo covers them. Left out: all. */
  "acceptance.keep": z.strictObject({ ...turnScope, paths: changedPaths }),
  "memory.list": z.strictObject({ workspace: path.optional(), query: z.string().max(1000).optional() }),
  "memory.edit": z.strictObject({ lessonId: id, text: z.string().trim().min(1).max(1000) }),
  /** Finishes the lessons that are waiting to be distilled. */
  "memory.learn": z.strictObject({}),
  "memory.delete": z.strictObject({ lessonId: id }),
  "changes.list": z.strictObject(turnScope),
  "changes.diff": z.strictObject({ ...turnScope, path }),
  "changes.undo": z.strictObject({
    ...turnScope,
    /** Also every turn after `turnId`. */
    andLater: z.boolean().optional(),
    paths: changedPaths,
    /** With exactly one path. */
    hunkId: id.optional(),
    /** Leaves the files and hunks that are marked as kept. */
    exceptKept: z.boolean().optional(),
    includeUncertain: z.boolean().optional(),
  }),
  /** Takes back the latest undo or, with `paths`, the latest undo of each. */
  "changes.redo": z.strictObject({ ...turnScope, paths: changedPaths }),
  "changes.keep": z.strictObject({ ...turnScope, paths: changedPaths, hunkId: id.optional(), kept: z.boolean() }),
  "commit.draft": z.strictObject(turnScope),
  /** Commits exactly these paths, as they are on disk, on a new branch if one is named. */
  "commit.create": z.strictObject({
    ...chat,
    paths: z.array(path).min(1).max(100_000),
    message: z.string().trim().min(1).max(100_000),
    branch: z.string().trim().min(1).max(250).optional(),
  }),
  "undo.storage": z.strictObject({}),
  /** Lets Tiller copy a workspace that is on a network share, so that undo covers all of it. */
  "undo.allowShare": z.strictObject({ workspace: path }),
  "permissions.list": z.strictObject({}),
  /** Refuses every command that begins with these words, such as `git push`. */
  "rules.deny": z.strictObject({
    workspace: path,
    command: z.string().trim().min(1, "give the first words of a command, such as: git push").max(1000),
  }),
  "rules.remove": z.strictObject({ ruleId: id }),
  "workspaces.trust": z.strictObject({ workspace: path, trusted: z.boolean() }),
  /** `again` probes anew, after the user has mended something. */
  "sandbox.check": z.strictObject({ again: z.boolean().optional() }),
};

export interface MethodResults
  extends PagingResults,
    JobResults,
    InspectorResults,
    PreferenceResults,
    LibraryResults,
    AttachmentResults,
    McpResults,
    ExtensionResults,
    BriefingResults,
    BrowserResults {
  "runtime.info": RuntimeInfo;
  /** Markdown for a bug report, with no keys, no messages and no file contents. */
  "diagnostics.report": { text: string };
  "profiles.list": ProfileList;
  "profiles.save": ProfileInfo;
  "profiles.duplicate": ProfileInfo;
  "profiles.delete": ProfileList;
  "profiles.activate": ProfileList;
  /** `keychain`: encrypted under a key in the OS keychain. `file`: only an owner-only file protects them. */
  "keys.storage": { storage: "keychain" | "file" };
  "models.list": ModelListing;
  "models.test": ConnectionTest;
  "models.detect": { servers: LocalServer[] };
  "blobs.image": { mediaType: string; base64: string };
  "tools.list": { tools: { name: string; description: string }[] };
  "folders.list": FolderListing;
  /** Most recently used first. */
  "chats.list": { chats: ChatSummary[] };
  "chats.create": ChatSummary;
  "chats.get": ChatSummary;
  "chats.setMode": ChatSummary;
  "chats.setModel": ChatSummary;
  "chats.setOptions": Required<ChatOptions>;
  "events.read": EventPage;
  /** Answers once the user's message is committed. An interrupted turn is closed first. */
  "turns.start": { id: string; chatId: string };
  "turns.resume": { id: string; chatId: string };
  /** Answers at once. `pausing` is false if no turn was running. */
  "turns.pause": { pausing: boolean };
  "queue.add": { messageId: string };
  "queue.send": { messageId: string };
  /** `text` is for the composer. */
  "queue.remove": UserInput & { messageId: string };
  "chats.compact": CompactResult;
  /** Answers once the turn has ended. `cancelled` is false if none was open. */
  "turns.cancel": { cancelled: boolean };
  /** Answering the approval of an interrupted turn also resumes it. */
  "approvals.resolve": { approvalId: string; decision: "allow" | "deny" };
  /** Answering the question of an interrupted turn also resumes it. */
  "questions.answer": { questionId: string };
  /** `undo` says how restoring the files went. Conflicts do not stop the new turn. */
  "chats.rewind": { id: string; chatId: string; undo: UndoResult | null };
  /** `text` is that turn's message, for the new chat's composer. */
  "chats.fork": UserInput & { chat: ChatSummary; undo: UndoResult | null };
  /** The turn's run log. Null if none was written, or it has been rotated away. */
  "runs.locate": { path: string | null };
  "verification.run": Evidence;
  "verification.skip": { skipped: boolean };
  /** The chat's latest verdict, and whether files have changed since, whoever changed them. */
  "verification.status": { evidence: Evidence | null; stale: boolean; acceptanceStale: boolean };
  "acceptance.run": Acceptance;
  "acceptance.tests": { tests: AcceptanceTest[] };
  "acceptance.keep": { kept: string[] };
  "memory.list": LessonList;
  "memory.edit": Lesson;
  "memory.learn": { pending: number; problem?: string };
  "memory.delete": { lessonId: string };
  "elicitations.answer": { elicitationId: string };
  "changes.list": ChangeList;
  "changes.diff": FileDiff;
  "changes.undo": UndoResult;
  "changes.redo": UndoResult;
  "changes.keep": { kept: boolean };
  "commit.draft": CommitDraft;
  "commit.create": CommitResult;
  "undo.storage": UndoStorage;
  "undo.allowShare": { workspace: string };
  /** A workspace is listed once its mode or its trust has been set. */
  "permissions.list": { rules: Rule[]; workspaces: WorkspaceSettings[] };
  "rules.deny": Rule;
  "rules.remove": { ruleId: string };
  "workspaces.trust": WorkspaceSettings;
  "sandbox.check": SandboxStatus;
}

export type Method = keyof typeof methodParams;
export type MethodParams<Name extends Method> = z.infer<(typeof methodParams)[Name]>;
export type Methods = { [Name in Method]: (params: MethodParams<Name>) => Promise<MethodResults[Name]> };
