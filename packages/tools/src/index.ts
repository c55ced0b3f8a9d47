export { toolGroups } from "./catalogue.ts";
export { formatOf } from "./files/formats.ts";
export { defineTool, type Tool } from "./tool.ts";
export { ToolError } from "./tool-error.ts";
export { createToolbox } from "./toolbox.ts";
export type { Tracking } from "./undo.ts";
