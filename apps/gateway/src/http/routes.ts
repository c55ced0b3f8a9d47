import { type Method, type MethodParams, methodParams, RPC_ROUTES } from "@tiller/protocol";
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from "fastify";
import * as z from "zod";
import type { Supervisor } from "../runtime/supervisor.ts";
import { streamApp } from "../streams/app-stream.ts";
import { streamChat } from "../streams/chat-stream.ts";
import { EventSink } from "../streams/event-sink.ts";
import { fieldsOf, NoQuery, parse } from "./input.ts";

type Handler = (runtime: Supervisor, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

const ROUTES: [HTTPMethods, string, Handler][] = [
  ...RPC_ROUTES.map(([verb, url, method]): [HTTPMethods, string, Handler] => [verb, url, rpc(method)]),
  ["GET", "/events", appEvents],
  ["GET", "/chats/:chatId/events", chatEvents],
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
