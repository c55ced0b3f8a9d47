import type { RpcRoute } from "./route.ts";

export const pagingRoutes: RpcRoute[] = [];
