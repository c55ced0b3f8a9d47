import type { RpcRoute } from "./route.ts";

export const mcpRoutes: RpcRoute[] = [
  ["GET", "/mcp/servers", "mcp.list"],
  ["POST", "/mcp/import", "mcp.import"],
  ["GET", "/mcp/prompts", "mcp.prompts"],
  ["PUT", "/mcp/servers/:name", "mcp.save"],
  ["PATCH", "/mcp/servers/:name", "mcp.set"],
  ["DELETE", "/mcp/servers/:name", "mcp.remove"],
  ["POST", "/mcp/servers/:name/test", "mcp.test"],
  ["POST", "/mcp/servers/:name/restart", "mcp.restart"],
  ["GET", "/mcp/servers/:name/log", "mcp.log"],
  ["POST", "/mcp/servers/:name/sign-in", "mcp.signIn"],
  ["GET", "/mcp/servers/:name/sign-in", "mcp.awaitSignIn"],
  ["DELETE", "/mcp/servers/:name/sign-in", "mcp.signOut"],
  ["POST", "/mcp/servers/:name/prompt", "mcp.prompt"],
  ["PUT", "/chats/:chatId/mcp", "mcp.attach"],
  ["GET", "/code-trust", "codeTrust.list"],
  ["PUT", "/code-trust", "codeTrust.set"],
];
