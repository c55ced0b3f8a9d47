export { decodeConfigText, readConfigText } from "./config-text.ts";
export { editJsonText, type JsonChange, writeConfigText } from "./json-edit.ts";
export { parseLeniently, readJsonFile } from "./json-file.ts";
