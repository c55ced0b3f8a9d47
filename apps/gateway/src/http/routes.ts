import { type Method, type MethodParams, methodParams } from "@tiller/protocol";
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import * as z from "zod";
import type { Supervisor } from "../runtime/supervisor.ts";
import { streamApp } from "../streams/app-stream.ts";
import { streamChat } from "../streams/chat-stream.ts";
import { EventSink } from "../streams/event-sink.ts";
import { fieldsOf, NoQuery, parse } from "./input.ts";
import { briefingRoutes } from "./routes/briefing.ts";
import { extensionRoutes } from "./routes/extensions.ts";
import { mcpRoutes } from "./routes/mcp.ts";

type Handler = (runtime: Supervisor, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** Everything under `/v1`. A parameter of the path is named after the RPC parameter that it fills. */
const ROUTES: [HTTPMethods, string, Handler][] = [
  ["GET", "/info", rpc("runtime.info")],
  ["GET", "/diagnostics", rpc("diagnostics.report")],
  ["GET", "/events", appEvents],
  ["GET", "/profiles", rpc("profiles.list")],
  ["POST", "/profiles", rpc("profiles.save")],
  ["PUT", "/profiles/:profileId", rpc("profiles.save")],
  ["DELETE", "/profiles/:profileId", rpc("profiles.delete")],
  ["POST", "/profiles/:profileId/duplicate", rpc("profiles.duplicate")],
  ["POST", "/profiles/:profileId/activate", rpc("profiles.activate")],
  ["GET", "/keys/storage", rpc("keys.storage")],
  // These two change nothing, but they carry keys, which must stay out of URLs.
  ["POST", "/models/list", rpc("models.list")],
  ["POST", "/models/test", rpc("models.test")],
  ["GET", "/models/local", rpc("models.detect")],
  ["GET", "/blobs/:blob", rpc("blobs.image")],
  ["GET", "/folders", rpc("folders.list")],
  ["GET", "/chats", rpc("chats.list")],
  ["POST", "/chats", rpc("chats.create")],
  ["GET", "/chats/:chatId", rpc("chats.get")],
  ["PATCH", "/chats/:chatId", rpc("chats.setMode")],
  ["PUT", "/chats/:chatId/model", rpc("chats.setModel")],
  ["GET", "/chats/:chatId/events", chatEvents],
  ["POST", "/chats/:chatId/turns", rpc("turns.start")],
  ["POST", "/chats/:chatId/resume", rpc("turns.resume")],
  ["POST", "/chats/:chatId/pause", rpc("turns.pause")],
  ["POST", "/chats/:chatId/queue", rpc("queue.add")],
  ["POST", "/chats/:chatId/queue/:messageId/send", rpc("queue.send")],
  ["DELETE", "/chats/:chatId/queue/:messageId", rpc("queue.remove")],
  ["POST", "/chats/:chatId/compact", rpc("chats.compact")],
  ["POST", "/chats/:chatId/cancel", rpc("turns.cancel")],
  ["POST", "/chats/:chatId/approvals/:approvalId", rpc("approvals.resolve")],
  ["POST", "/chats/:chatId/questions/:questionId", rpc("questions.answer")],
  ["POST", "/chats/:chatId/elicitations/:elicitationId", rpc("elicitations.answer")],
  ["POST", "/chats/:chatId/rewind", rpc("chats.rewind")],
  ["POST", "/chats/:chatId/fork", rpc("chats.fork")],
  ["GET", "/chats/:chatId/run-log", rpc("runs.locate")],
  ["PATCH", "/chats/:chatId/options", rpc("chats.setOptions")],
  ["GET", "/chats/:chatId/verification", rpc("verification.status")],
  ["POST", "/chats/:chatId/verification", rpc("verification.run")],
  ["POST", "/chats/:chatId/verification/skip", rpc("verification.skip")],
  ["POST", "/chats/:chatId/acceptance", rpc("acceptance.run")],
  ["GET", "/chats/:chatId/acceptance/tests", rpc("acceptance.tests")],
  ["POST", "/chats/:chatId/acceptance/keep", rpc("acceptance.keep")],
  ["GET", "/chats/:chatId/changes", rpc("changes.list")],
  ["GET", "/chats/:chatId/changes/diff", rpc("changes.diff")],
  ["POST", "/chats/:chatId/changes/undo", rpc("changes.undo")],
  ["POST", "/chats/:chatId/changes/redo", rpc("changes.redo")],
  ["POST", "/chats/:chatId/changes/keep", rpc("changes.keep")],
  ["GET", "/chats/:chatId/commit", rpc("commit.draft")],
  ["POST", "/chats/:chatId/commit", rpc("commit.create")],
  ["GET", "/undo/storage", rpc("undo.storage")],
  ["POST", "/undo/shares", rpc("undo.allowShare")],
  ["GET", "/memory", rpc("memory.list")],
  ["PUT", "/memory/:lessonId", rpc("memory.edit")],
  ["DELETE", "/memory/:lessonId", rpc("memory.delete")],
  ["GET", "/permissions", rpc("permissions.list")],
  ["POST", "/rules", rpc("rules.deny")],
  ["DELETE", "/rules/:ruleId", rpc("rules.remove")],
  ["PUT", "/trust", rpc("workspaces.trust")],
  ...[...mcpRoutes, ...extensionRoutes, ...briefingRoutes].map(
    ([verb, url, method]): [HTTPMethods, string, Handler] => [verb, url, rpc(method)],
  ),
  ["GET", "/sandbox", checkSandbox(false)],
  ["POST", "/sandbox/check", checkSandbox(true)],
];

const Cursor = z
  .string()
  .regex(/^\d{1,15}$/, "expected the seq of an event")
  .transform(Number)
  .optional();
const ChatEventsFields = methodParams["chats.get"].extend({ after: Cursor });
const ChatEventsHeaders = z.object({ "last-event-id": Cursor.or(z.literal("").transform(() => undefined)) });

function rpc(method: Method): Handler {
  return async (runtime, request) => {
    const params = parse<MethodParams<Method>>(methodParams[method], fieldsOf(request));
    if (method === "chats.get" || !("chatId" in params) || !params.chatId) return runtime.call(method, params);
    // The URL may hold the chat's name.
    const { id } = await runtime.call("chats.get", { chatId: params.chatId });
    return runtime.call(method, { ...params, chatId: id });
  };
}

function checkSandbox(again: boolean): Handler {
  return async (runtime, request) => {
    parse(NoQuery, fieldsOf(request));
    return runtime.call("sandbox.check", { again });
  };
}

function openSink(runtime: Supervisor, reply: FastifyReply): EventSink {
  return new EventSink(reply.hijack().raw, runtime.streamEventsMax);
}

async function appEvents(runtime: Supervisor, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  parse(NoQuery, fieldsOf(request));
  streamApp(runtime, openSink(runtime, reply));
}

async function chatEvents(runtime: Supervisor, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { chatId, after } = parse(ChatEventsFields, fieldsOf(request));
  const cursor = parse(ChatEventsHeaders, request.headers)["last-event-id"] ?? after ?? 0;
  const { id } = await runtime.call("chats.get", { chatId });
  streamChat(runtime, openSink(runtime, reply), id, cursor);
}

export function addRoutes(api: FastifyInstance, runtime: Supervisor): void {
  for (const [method, url, handle] of ROUTES) {
    api.route({ method, url, exposeHeadRoute: false, handler: (request, reply) => handle(runtime, request, reply) });
  }
}
