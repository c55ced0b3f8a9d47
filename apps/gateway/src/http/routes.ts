import { type Method, type MethodParams, methodParams, type RoutedMethod, RPC_ROUTES } from "@tiller/protocol";
import type { FastifyInstance } from "fastify";
import type { Supervisor } from "../runtime/supervisor.ts";
import { fieldsOf } from "./input.ts";
import { defineRoute, type Services } from "./route.ts";
import { streamRoutes } from "./stream-routes.ts";
import { terminalRoutes } from "./terminal-routes.ts";

async function call(runtime: Supervisor, method: Method, params: MethodParams<Method>): Promise<unknown> {
  if (method === "chats.get" || !("chatId" in params) || !params.chatId) return runtime.call(method, params);
  // The URL may hold the chat's name.
  const { id } = await runtime.call("chats.get", { chatId: params.chatId });
  return runtime.call(method, { ...params, chatId: id });
}

export const ROUTES = [
  ...RPC_ROUTES.map(([verb, url, name]) =>
    defineRoute<RoutedMethod, MethodParams<Method>>({
      verb,
      url,
      name,
      get fields() {
        return methodParams[name];
      },
      handle: (params, { runtime }) => call(runtime, name, params),
    }),
  ),
  ...streamRoutes,
  ...terminalRoutes,
];

export function addRoutes(api: FastifyInstance, services: Services): void {
  for (const route of ROUTES) {
    api.route({
      method: route.verb,
      url: route.url,
      exposeHeadRoute: false,
      handler: async (request, reply) => route.handle(fieldsOf(route.fields, request), { ...services, request, reply }),
    });
  }
}
