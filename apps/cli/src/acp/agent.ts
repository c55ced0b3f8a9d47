import {
  type AgentApp,
  type AgentCapabilities,
  type AgentRequestHandlersByMethod,
  type AgentRequestMethod,
  agent,
  PROTOCOL_VERSION,
} from "@agentclientprotocol/sdk";
import type { Runtime } from "@tiller/runtime";
import { asRequestError } from "./errors.ts";
import type { Sessions } from "./sessions.ts";

const CAPABILITIES: AgentCapabilities = {
  loadSession: true,
  promptCapabilities: { image: true, audio: false, embeddedContext: true },
  mcpCapabilities: { http: true, sse: true },
  sessionCapabilities: { list: {}, resume: {}, close: {}, delete: {}, title: {} },
};

/** Each method of the protocol. A session is a chat, under the chat's id. */
export function createAgent(runtime: Runtime, sessions: Sessions): AgentApp {
  const app = agent({ name: "tiller" });
  function on<Method extends AgentRequestMethod>(method: Method, handler: AgentRequestHandlersByMethod[Method]): void {
    const explaining = async (context: never): Promise<unknown> => {
      try {
        return await handler(context);
      } catch (error) {
        throw asRequestError(error);
      }
    };
    app.onRequest(method, explaining as typeof handler);
  }

  on("initialize", async ({ params }) => {
    sessions.capabilities = params.clientCapabilities ?? {};
    const { version } = await runtime.call("runtime.info", {});
    return {
      protocolVersion: PROTOCOL_VERSION,
      agentInfo: { name: "tiller", title: "Tiller", version },
      agentCapabilities: CAPABILITIES,
      authMethods: [],
    };
  });
  on("session/new", ({ params, client }) => sessions.create(params, client));
  on("session/load", ({ params, client }) => sessions.reopen(params, client, { replay: true }));
  on("session/resume", ({ params, client }) => sessions.reopen(params, client, { replay: false }));
  on("session/list", ({ params }) => sessions.list(params));
  on("session/close", ({ params }) => sessions.close(params.sessionId));
  on("session/delete", ({ params }) => sessions.delete(params.sessionId));
  on("session/set_title", async ({ params: { sessionId, title } }) => ({
    title: (await runtime.call("chats.rename", { chatId: sessionId, title })).title,
  }));
  on("session/set_mode", async ({ params: { sessionId, modeId } }) => {
    await sessions.choices.choose(sessions.get(sessionId).id, "mode", modeId);
  });
  on("session/set_config_option", async ({ params: { sessionId, configId, value } }) => {
    const chat = await sessions.choices.choose(sessions.get(sessionId).id, configId, String(value));
    return { configOptions: (await sessions.choices.of(chat)).configOptions };
  });
  on("session/prompt", async ({ params, signal }) => ({
    stopReason: await sessions.get(params.sessionId).prompt(params.prompt, signal),
  }));
  return app.onNotification("session/cancel", ({ params }) => sessions.cancel(params.sessionId));
}
