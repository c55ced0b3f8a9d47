import type { RpcRoute } from "./route.ts";

export const jobRoutes: RpcRoute[] = [];
