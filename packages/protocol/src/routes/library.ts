import type { RpcRoute } from "./route.ts";

export const libraryRoutes: RpcRoute[] = [];
