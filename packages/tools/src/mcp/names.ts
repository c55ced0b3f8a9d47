import { hash } from "node:crypto";

/** The least that a provider takes. */
const MAX_CHARS = 64;
const HASH_CHARS = 8;
const PLAIN_SERVER = /^[a-z\d-]+(_[a-z\d-]+)*$/i;

const words = (text: string): string => (text.match(/[a-z\d]+/gi) ?? []).join("_");

/**
 * Depends on nothing but its arguments, so no other server can change it. A name that had to be altered ends in a hash
 * and has no double underscore, which keeps it apart from every plain one.
 */
export function modelNameOf(server: string, tool: string): string {
  const plain = `mcp__${server}__${tool}`;
  if (PLAIN_SERVER.test(server) && /^[\w-]+$/.test(tool) && plain.length <= MAX_CHARS) return plain;
  const readable = words(`mcp ${words(server).slice(0, 16)} ${tool}`).slice(0, MAX_CHARS - HASH_CHARS - 1);
  return `${words(readable)}_${hash("sha256", JSON.stringify([server, tool])).slice(0, HASH_CHARS)}`;
}
