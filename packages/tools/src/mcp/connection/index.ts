export type {
  CallToolResult,
  ContentBlock,
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplate,
  Tool,
} from "@modelcontextprotocol/sdk/types.js";
export { connect, type McpConnection } from "./connection.ts";
export { McpFailure } from "./failure.ts";
export { McpLog } from "./log.ts";
export { isSignedIn, signOut } from "./oauth/account.ts";
export { beginSignIn, type SignIn } from "./oauth/sign-in.ts";
export type * from "./types.ts";
