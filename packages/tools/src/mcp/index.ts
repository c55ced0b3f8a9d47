export { resultOf, textOfPrompt } from "./content.ts";
export { modelNameOf } from "./names.ts";
export { resourceTools } from "./resource-tools.ts";
export { searchTool } from "./search-tool.ts";
export { type ServerLink, serverTool } from "./server-tool.ts";
export { bounded, type OfferedTool, offeredTool, withinBytes } from "./spec.ts";
