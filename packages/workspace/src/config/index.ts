export { readConfigText } from "./config-text.ts";
export { readJsonFile } from "./json-file.ts";
