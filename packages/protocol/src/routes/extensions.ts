import type { RpcRoute } from "./route.ts";

export const extensionRoutes: RpcRoute[] = [
  ["GET", "/extensions", "extensions.list"],
  ["POST", "/extensions/reload", "extensions.reload"],
];
