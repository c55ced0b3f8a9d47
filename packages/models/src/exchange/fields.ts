import { isRecord } from "@tiller/protocol";

// Events are read field by field: servers stray from the formats in many ways, and a stream can have 50,000.
export type Fields = Record<string, unknown>;

export const fields = (value: unknown): Fields => (isRecord(value) ? value : {});
export const list = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);
export const text = (value: unknown): string => (typeof value === "string" ? value : "");
export const count = (value: unknown): number => (Number.isFinite(value) ? Math.max(0, value as number) : 0);

/** A call's arguments, which come as an object or as its JSON. */
export const json = (value: unknown): string => (isRecord(value) ? JSON.stringify(value) : text(value));
