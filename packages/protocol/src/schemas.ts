// Every schema of the HTTP API as a value. One whose name begins with a capital is a component of the OpenAPI document.
export * from "./acceptance.ts";
export { Attachment } from "./attachments.ts";
export { Generation } from "./briefing.ts";
export * from "./changes.ts";
export * from "./context.ts";
export * from "./effects.ts";
export * from "./events.ts";
export * from "./limits.ts";
export { McpServerFields } from "./mcp.ts";
export * from "./params/terminals.ts";
export * from "./permissions.ts";
export { Prices } from "./profiles.ts";
export { Remedy, Strategy, ToolErrorKind } from "./recovery.ts";
export * from "./results/index.ts";
export * from "./usage.ts";
export * from "./verification.ts";
