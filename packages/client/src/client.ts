import type { AppEvent, ChatEvent, Method, MethodParams, MethodResults } from "@tiller/protocol";
import { type GatewayAddress, request } from "./http.ts";
import { requestFor } from "./route.ts";
import { type FollowOptions, follow } from "./stream.ts";

export interface FollowChatOptions extends FollowOptions<ChatEvent> {
  /** The last `seq` that the caller already has. */
  after?: number;
  /** The backlog has been delivered. Called once for each connection. */
  onCaughtUp?(): void;
}

export interface Client {
  /** Any method of the protocol that has a route. */
  call<Name extends Method>(method: Name, params: MethodParams<Name>): Promise<MethodResults[Name]>;
  /** Delivers each log event exactly once and in order, across reconnections, until the signal ends it. */
  followChat(chatId: string, options: FollowChatOptions): Promise<void>;
  /** This stream has no cursor: fetch the chat list again in `onConnect`. */
  followApp(options: FollowOptions<AppEvent>): Promise<void>;
}

function followChat(gateway: GatewayAddress, chatId: string, options: FollowChatOptions): Promise<void> {
  let cursor = options.after ?? 0;
  return follow<ChatEvent>(
    gateway,
    {
      path: () => `/v1/chats/${encodeURIComponent(chatId)}/events?after=${cursor}`,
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
  return {
    async call<Name extends Method>(method: Name, params: MethodParams<Name>) {
      const response = await request(gateway, requestFor(method, params));
      return (await response.json()) as MethodResults[Name];
    },
    followChat: (chatId, options) => followChat(gateway, chatId, options),
    followApp: (options) => follow(gateway, { path: () => "/v1/events" }, options),
  };
}
