import { isRecord, parseJson } from "@tiller/protocol";

/** The object that the text holds; undefined for any other JSON, and for what is not JSON. */
export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = parseJson(json);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
