export { decodeConfigText, readConfigText } from "./config-text.ts";
export { parseLeniently, readJsonFile } from "./json-file.ts";
