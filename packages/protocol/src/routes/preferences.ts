import type { RpcRoute } from "./route.ts";

export const preferenceRoutes: RpcRoute[] = [];
