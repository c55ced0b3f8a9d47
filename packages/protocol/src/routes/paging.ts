import type { RpcRoute } from "./route.ts";

export const pagingRoutes: RpcRoute[] = [["GET", "/chats/:chatId/events/page", "events.page"]];
