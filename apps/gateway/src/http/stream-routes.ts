import { methodParams } from "@tiller/protocol";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import type { Supervisor } from "../runtime/supervisor.ts";
import { streamApp } from "../streams/app-stream.ts";
import { streamChat } from "../streams/chat-stream.ts";
import { EventSink } from "../streams/event-sink.ts";
import { NoFields, parse } from "./input.ts";
import { defineRoute } from "./route.ts";

const NOT_A_SEQ = "expected the seq of an event";
const CursorHeader = z.object({
  "last-event-id": z
    .string()
    .regex(/^\d{0,15}$/, NOT_A_SEQ)
    .optional(),
});

function openSink(runtime: Supervisor, reply: FastifyReply): EventSink {
  return new EventSink(reply.hijack().raw, runtime.streamEventsMax);
}

export const streamRoutes = [
  defineRoute({
    verb: "GET",
    url: "/events",
    name: "events.followApp",
    fields: NoFields,
    handle: async (_fields, { runtime, reply }) => streamApp(runtime, openSink(runtime, reply)),
  }),
  defineRoute({
    verb: "GET",
    url: "/chats/:chatId/events",
    name: "events.followChat",
    fields: methodParams["chats.get"].extend({
      after: z.int(NOT_A_SEQ).min(0, NOT_A_SEQ).optional().describe("The last `seq` that you have."),
    }),
    async handle({ chatId, after = 0 }, { runtime, request, reply }) {
      const cursor = Number(parse(CursorHeader, request.headers)["last-event-id"] || after);
      const { id } = await runtime.call("chats.get", { chatId });
      streamChat(runtime, openSink(runtime, reply), id, cursor);
    },
  }),
];
