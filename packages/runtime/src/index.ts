export { isInside } from "@tiller/workspace";
export { decodeConfigText, readJsonText } from "@tiller/workspace/config";
export { parseSource } from "./downloads/source.ts";
export { createRuntime, type Runtime } from "./runtime.ts";
export { splitPaths } from "./settings/values.ts";
export { version } from "./version.ts";
export { existingFolder } from "./workspaces/existing-folder.ts";
