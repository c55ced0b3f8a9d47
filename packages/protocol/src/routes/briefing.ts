import type { RpcRoute } from "./route.ts";

export const briefingRoutes: RpcRoute[] = [
  ["GET", "/agents", "agents.list"],
  ["GET", "/skills", "skills.list"],
];
