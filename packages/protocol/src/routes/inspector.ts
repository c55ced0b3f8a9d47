import type { RpcRoute } from "./route.ts";

export const inspectorRoutes: RpcRoute[] = [];
