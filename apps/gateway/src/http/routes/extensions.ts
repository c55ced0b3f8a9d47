import type { RpcRoute } from "./route.ts";

export const extensionRoutes: RpcRoute[] = [["GET", "/extensions", "extensions.list"]];
