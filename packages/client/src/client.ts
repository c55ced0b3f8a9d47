import type { AppEvent, ChatEvent, ChatSummary, Method, MethodParams, MethodResults, Mode } from "@tiller/protocol";
import { type GatewayAddress, type GatewayRequest, request } from "./http.ts";
import { requestFor } from "./route.ts";
import { type FollowOptions, follow } from "./stream.ts";

export interface FollowChatOptions extends FollowOptions<ChatEvent> {
  /** The last `seq` that the caller already has. */
  after?: number;
  /** The backlog has been delivered. Called once for each connection. */
  onCaughtUp?(): void;
}

export type ApprovalAnswer = Pick<MethodParams<"approvals.resolve">, "decision" | "scope" | "note">;

/** A method of one chat: its other parameters are as in the protocol. */
type ChatMethod<Name extends Method> = (
  chatId: string,
  params: Omit<MethodParams<Name>, "chatId">,
) => Promise<MethodResults[Name]>;

type PlainMethod<Name extends Method> = (params: MethodParams<Name>) => Promise<MethodResults[Name]>;

export interface Client {
  /** Any method of the protocol that has a route. */
  call<Name extends Method>(method: Name, params: MethodParams<Name>): Promise<MethodResults[Name]>;
  info(): Promise<MethodResults["runtime.info"]>;
  /** With a chat, the report also says how its turns went. */
  getDiagnostics(chatId?: string): Promise<MethodResults["diagnostics.report"]>;
  listProfiles(): Promise<MethodResults["profiles.list"]>;
  /** With no `profileId` it creates one. */
  saveProfile(profile: MethodParams<"profiles.save">): Promise<MethodResults["profiles.save"]>;
  duplicateProfile(profileId: string): Promise<MethodResults["profiles.duplicate"]>;
  deleteProfile(profileId: string): Promise<MethodResults["profiles.delete"]>;
  activateProfile(profileId: string): Promise<MethodResults["profiles.activate"]>;
  getKeyStorage(): Promise<MethodResults["keys.storage"]>;
  listModels(connection: MethodParams<"models.list">): Promise<MethodResults["models.list"]>;
  testConnection(connection: MethodParams<"models.test">): Promise<MethodResults["models.test"]>;
  detectServers(): Promise<MethodResults["models.detect"]>;
  listFolders(path?: string): Promise<MethodResults["folders.list"]>;
  listChats(): Promise<ChatSummary[]>;
  createChat(chat?: MethodParams<"chats.create">): Promise<ChatSummary>;
  getChat(chatId: string): Promise<ChatSummary>;
  setMode(chatId: string, mode: Mode): Promise<ChatSummary>;
  setModel: ChatMethod<"chats.setModel">;
  setOptions: ChatMethod<"chats.setOptions">;
  startTurn(chatId: string, text: string): Promise<MethodResults["turns.start"]>;
  resumeTurn(chatId: string): Promise<MethodResults["turns.resume"]>;
  pauseTurn(chatId: string): Promise<MethodResults["turns.pause"]>;
  queueMessage: ChatMethod<"queue.add">;
  sendQueued(chatId: string, messageId: string): Promise<MethodResults["queue.send"]>;
  removeQueued(chatId: string, messageId: string): Promise<MethodResults["queue.remove"]>;
  compactChat: ChatMethod<"chats.compact">;
  cancelTurn(chatId: string): Promise<MethodResults["turns.cancel"]>;
  resolveApproval(
    chatId: string,
    approvalId: string,
    answer: ApprovalAnswer,
  ): Promise<MethodResults["approvals.resolve"]>;
  answerQuestion(chatId: string, questionId: string, answer: string): Promise<MethodResults["questions.answer"]>;
  answerElicitation: ChatMethod<"elicitations.answer">;
  getImage(blob: string): Promise<MethodResults["blobs.image"]>;
  listAgents(): Promise<MethodResults["agents.list"]>;
  listSkills(workspace?: string): Promise<MethodResults["skills.list"]>;
  listServers(workspace?: string): Promise<MethodResults["mcp.list"]>;
  saveServer: PlainMethod<"mcp.save">;
  importServers: PlainMethod<"mcp.import">;
  removeServer: PlainMethod<"mcp.remove">;
  setServer: PlainMethod<"mcp.set">;
  testServer: PlainMethod<"mcp.test">;
  restartServer: PlainMethod<"mcp.restart">;
  getServerLog: PlainMethod<"mcp.log">;
  signIn: PlainMethod<"mcp.signIn">;
  awaitSignIn: PlainMethod<"mcp.awaitSignIn">;
  signOut: PlainMethod<"mcp.signOut">;
  listPrompts: PlainMethod<"mcp.prompts">;
  getPrompt: PlainMethod<"mcp.prompt">;
  listExtensions: PlainMethod<"extensions.list">;
  reloadExtensions: PlainMethod<"extensions.reload">;
  listCodeFiles: PlainMethod<"codeTrust.list">;
  trustCodeFile: PlainMethod<"codeTrust.set">;
  rewindChat: ChatMethod<"chats.rewind">;
  forkChat: ChatMethod<"chats.fork">;
  runChecks: ChatMethod<"verification.run">;
  skipChecks(chatId: string): Promise<MethodResults["verification.skip"]>;
  getVerdict(chatId: string): Promise<MethodResults["verification.status"]>;
  runAcceptance: ChatMethod<"acceptance.run">;
  getAcceptanceTests: ChatMethod<"acceptance.tests">;
  keepAcceptanceTests: ChatMethod<"acceptance.keep">;
  listLessons(filter: MethodParams<"memory.list">): Promise<MethodResults["memory.list"]>;
  editLesson(lessonId: string, text: string): Promise<MethodResults["memory.edit"]>;
  deleteLesson(lessonId: string): Promise<MethodResults["memory.delete"]>;
  listChanges: ChatMethod<"changes.list">;
  getDiff: ChatMethod<"changes.diff">;
  undoChanges: ChatMethod<"changes.undo">;
  redoChanges: ChatMethod<"changes.redo">;
  keepChanges: ChatMethod<"changes.keep">;
  draftCommit: ChatMethod<"commit.draft">;
  createCommit: ChatMethod<"commit.create">;
  getUndoStorage(): Promise<MethodResults["undo.storage"]>;
  allowShare(workspace: string): Promise<MethodResults["undo.allowShare"]>;
  listPermissions(): Promise<MethodResults["permissions.list"]>;
  denyCommand(workspace: string, command: string): Promise<MethodResults["rules.deny"]>;
  removeRule(ruleId: string): Promise<MethodResults["rules.remove"]>;
  setTrust(workspace: string, trusted: boolean): Promise<MethodResults["workspaces.trust"]>;
  getSandbox(): Promise<MethodResults["sandbox.check"]>;
  /** Probes anew, where `getSandbox` may answer with the last result. */
  checkSandbox(): Promise<MethodResults["sandbox.check"]>;
  /** Delivers each log event exactly once and in order, across reconnections, until the signal ends it. */
  followChat(chatId: string, options: FollowChatOptions): Promise<void>;
  /** This stream has no cursor: fetch the chat list again in `onConnect`. */
  followApp(options: FollowOptions<AppEvent>): Promise<void>;
}

function chatPath(chatId: string): string {
  return `/v1/chats/${encodeURIComponent(chatId)}`;
}

function queuedPath(chatId: string, messageId: string): string {
  return `${chatPath(chatId)}/queue/${encodeURIComponent(messageId)}`;
}

function profilePath(profileId: string): string {
  return `/v1/profiles/${encodeURIComponent(profileId)}`;
}

function serverPath(name: string): string {
  return `/v1/mcp/servers/${encodeURIComponent(name)}`;
}

function queryOf(fields: Record<string, string | undefined>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined),
  );
}

function followChat(gateway: GatewayAddress, chatId: string, options: FollowChatOptions): Promise<void> {
  let cursor = options.after ?? 0;
  return follow<ChatEvent>(
    gateway,
    {
      path: () => `${chatPath(chatId)}/events?after=${cursor}`,
      onComment(comment) {
        if (comment.trim() === "caught-up") options.onCaughtUp?.();
      },
    },
    {
      ...options,
      onEvent(event) {
        if (event.seq !== undefined) {
          if (event.seq <= cursor) return;
          cursor = event.seq;
        }
        options.onEvent(event);
      },
    },
  );
}

export function createClient(gateway: GatewayAddress): Client {
  async function call<Result>(method: GatewayRequest["method"], path: string, body?: object): Promise<Result> {
    const response = await request(gateway, { method, path, body });
    return (await response.json()) as Result;
  }

  return {
    call(method, params) {
      const { method: verb, path, body } = requestFor(method, params);
      return call(verb, path, body);
    },
    info: () => call("GET", "/v1/info"),
    getDiagnostics: (chatId) => call("GET", `/v1/diagnostics?${queryOf({ chatId })}`),
    listProfiles: () => call("GET", "/v1/profiles"),
    saveProfile: ({ profileId, ...profile }) =>
      profileId === undefined ? call("POST", "/v1/profiles", profile) : call("PUT", profilePath(profileId), profile),
    duplicateProfile: (profileId) => call("POST", `${profilePath(profileId)}/duplicate`, {}),
    deleteProfile: (profileId) => call("DELETE", profilePath(profileId)),
    activateProfile: (profileId) => call("POST", `${profilePath(profileId)}/activate`, {}),
    getKeyStorage: () => call("GET", "/v1/keys/storage"),
    listModels: (connection) => call("POST", "/v1/models/list", connection),
    testConnection: (connection) => call("POST", "/v1/models/test", connection),
    detectServers: () => call("GET", "/v1/models/local"),
    listFolders: (path) => call("GET", path ? `/v1/folders?${new URLSearchParams({ path })}` : "/v1/folders"),
    listChats: async () => (await call<MethodResults["chats.list"]>("GET", "/v1/chats")).chats,
    createChat: (chat = {}) => call("POST", "/v1/chats", chat),
    getChat: (chatId) => call("GET", chatPath(chatId)),
    setMode: (chatId, mode) => call("PATCH", chatPath(chatId), { mode }),
    setModel: (chatId, params) => call("PUT", `${chatPath(chatId)}/model`, params),
    setOptions: (chatId, params) => call("PATCH", `${chatPath(chatId)}/options`, params),
    startTurn: (chatId, text) => call("POST", `${chatPath(chatId)}/turns`, { text }),
    resumeTurn: (chatId) => call("POST", `${chatPath(chatId)}/resume`, {}),
    pauseTurn: (chatId) => call("POST", `${chatPath(chatId)}/pause`, {}),
    queueMessage: (chatId, params) => call("POST", `${chatPath(chatId)}/queue`, params),
    sendQueued: (chatId, messageId) => call("POST", `${queuedPath(chatId, messageId)}/send`, {}),
    removeQueued: (chatId, messageId) => call("DELETE", queuedPath(chatId, messageId)),
    compactChat: (chatId, params) => call("POST", `${chatPath(chatId)}/compact`, params),
    cancelTurn: (chatId) => call("POST", `${chatPath(chatId)}/cancel`, {}),
    resolveApproval: (chatId, approvalId, answer) =>
      call("POST", `${chatPath(chatId)}/approvals/${encodeURIComponent(approvalId)}`, answer),
    answerQuestion: (chatId, questionId, answer) =>
      call("POST", `${chatPath(chatId)}/questions/${encodeURIComponent(questionId)}`, { answer }),
    answerElicitation: (chatId, { elicitationId, ...answer }) =>
      call("POST", `${chatPath(chatId)}/elicitations/${encodeURIComponent(elicitationId)}`, answer),
    getImage: (blob) => call("GET", `/v1/images/${encodeURIComponent(blob)}`),
    listAgents: () => call("GET", "/v1/agents"),
    listSkills: (workspace) => call("GET", `/v1/skills?${queryOf({ workspace })}`),
    listServers: (workspace) => call("GET", `/v1/mcp/servers?${queryOf({ workspace })}`),
    saveServer: ({ name, ...body }) => call("PUT", serverPath(name), body),
    importServers: (body) => call("POST", "/v1/mcp/import", body),
    removeServer: ({ name }) => call("DELETE", serverPath(name)),
    setServer: ({ name, ...body }) => call("PATCH", serverPath(name), body),
    testServer: ({ name, ...body }) => call("POST", `${serverPath(name)}/test`, body),
    restartServer: ({ name, ...body }) => call("POST", `${serverPath(name)}/restart`, body),
    getServerLog: ({ name, ...query }) => call("GET", `${serverPath(name)}/log?${queryOf(query)}`),
    signIn: ({ name, ...body }) => call("POST", `${serverPath(name)}/sign-in`, body),
    awaitSignIn: ({ name, ...query }) => call("GET", `${serverPath(name)}/sign-in?${queryOf(query)}`),
    signOut: ({ name, ...query }) => call("DELETE", `${serverPath(name)}/sign-in?${queryOf(query)}`),
    listPrompts: (query) => call("GET", `/v1/mcp/prompts?${queryOf(query)}`),
    getPrompt: ({ name, ...body }) => call("POST", `${serverPath(name)}/prompt`, body),
    listExtensions: (query) => call("GET", `/v1/extensions?${queryOf(query)}`),
    reloadExtensions: (body) => call("POST", "/v1/extensions/reload", body),
    listCodeFiles: (query) => call("GET", `/v1/code-trust?${queryOf(query)}`),
    trustCodeFile: (body) => call("PUT", "/v1/code-trust", body),
    rewindChat: (chatId, params) => call("POST", `${chatPath(chatId)}/rewind`, params),
    forkChat: (chatId, params) => call("POST", `${chatPath(chatId)}/fork`, params),
    runChecks: (chatId, params) => call("POST", `${chatPath(chatId)}/verification`, params),
    skipChecks: (chatId) => call("POST", `${chatPath(chatId)}/verification/skip`, {}),
    getVerdict: (chatId) => call("GET", `${chatPath(chatId)}/verification`),
    runAcceptance: (chatId, params) => call("POST", `${chatPath(chatId)}/acceptance`, params),
    getAcceptanceTests: (chatId, params) => call("GET", `${chatPath(chatId)}/acceptance/tests?${queryOf(params)}`),
    keepAcceptanceTests: (chatId, params) => call("POST", `${chatPath(chatId)}/acceptance/keep`, params),
    listLessons: (filter) => call("GET", `/v1/memory?${queryOf(filter)}`),
    editLesson: (lessonId, text) => call("PUT", `/v1/memory/${encodeURIComponent(lessonId)}`, { text }),
    deleteLesson: (lessonId) => call("DELETE", `/v1/memory/${encodeURIComponent(lessonId)}`),
    listChanges: (chatId, params) => call("GET", `${chatPath(chatId)}/changes?${queryOf(params)}`),
    getDiff: (chatId, params) => call("GET", `${chatPath(chatId)}/changes/diff?${queryOf(params)}`),
    undoChanges: (chatId, params) => call("POST", `${chatPath(chatId)}/changes/undo`, params),
    redoChanges: (chatId, params) => call("POST", `${chatPath(chatId)}/changes/redo`, params),
    keepChanges: (chatId, params) => call("POST", `${chatPath(chatId)}/changes/keep`, params),
    draftCommit: (chatId, params) => call("GET", `${chatPath(chatId)}/commit?${queryOf(params)}`),
    createCommit: (chatId, params) => call("POST", `${chatPath(chatId)}/commit`, params),
    getUndoStorage: () => call("GET", "/v1/undo/storage"),
    allowShare: (workspace) => call("POST", "/v1/undo/shares", { workspace }),
    listPermissions: () => call("GET", "/v1/permissions"),
    denyCommand: (workspace, command) => call("POST", "/v1/rules", { workspace, command }),
    removeRule: (ruleId) => call("DELETE", `/v1/rules/${encodeURIComponent(ruleId)}`),
    setTrust: (workspace, trusted) => call("PUT", "/v1/workspace-trust", { workspace, trusted }),
    getSandbox: () => call("GET", "/v1/sandbox"),
    checkSandbox: () => call("GET", "/v1/sandbox?again=true"),
    followChat: (chatId, options) => followChat(gateway, chatId, options),
    followApp: (options) => follow(gateway, { path: () => "/v1/events" }, options),
  };
}
