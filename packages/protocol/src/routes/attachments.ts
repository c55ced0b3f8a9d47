import type { RpcRoute } from "./route.ts";

export const attachmentRoutes: RpcRoute[] = [];
