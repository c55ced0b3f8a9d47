import type { RpcRoute } from "./route.ts";

export const mcpRoutes: RpcRoute[] = [["GET", "/mcp", "mcp.list"]];
