import type { RpcRoute } from "./route.ts";

export const permissionRoutes: RpcRoute[] = [
  ["GET", "/permissions", "permissions.list"],
  ["POST", "/rules", "rules.deny"],
  ["DELETE", "/rules/:ruleId", "rules.remove"],
  ["PUT", "/workspace-trust", "workspaces.trust"],
  ["GET", "/sandbox", "sandbox.check"],
];
