import { isRecord, type Opaque } from "@tiller/protocol";

/** The parts of a reply that its server wants back. They are stored as the reply's `opaque`. */
export interface Carried {
  /** DeepSeek, and those that follow it. */
  reasoning_content?: string | undefined;
  /** OpenRouter. */
  reasoning_details?: Record<string, unknown>[] | undefined;
  /** Gemini's signature. */
  extra_content?: unknown;
  /** By position. `id` is the server's, which `reasoning_details` may refer to. */
  calls?: { id: string; extra_content?: unknown }[] | undefined;
}

export function carriedFrom(origin: string, opaque: Opaque | undefined): Carried {
  return opaque?.origin === origin && isRecord(opaque.data) ? opaque.data : {};
}

/** A block of `reasoning_details` streams in pieces, and its signature holds only for the whole. */
export function addDetail(details: Record<string, unknown>[], piece: Record<string, unknown>): void {
  const last = details.at(-1);
  const field = piece.type === "reasoning.text" ? "text" : piece.type === "reasoning.summary" ? "summary" : undefined;
  if (!field || !last || last.type !== piece.type || last.index !== piece.index || (last.signature && piece[field])) {
    details.push({ ...piece });
    return;
  }
  const joined = `${last[field] ?? ""}${piece[field] ?? ""}`;
  for (const [name, value] of Object.entries(piece)) last[name] ||= value;
  last[field] = joined;
}
