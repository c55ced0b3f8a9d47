export { decodeConfigText, readAnyText, readConfigText } from "./config-text.ts";
export { editJsonText, type JsonChange, writeConfigText } from "./json-edit.ts";
export { hasComments, isCommentKey, parseJsonText, parseLeniently, readJsonFile, readJsonText } from "./json-file.ts";
