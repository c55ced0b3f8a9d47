import { readFileSync } from "node:fs";
import type { ContextServices } from "@tiller/agent";
import encoding from "tiktoken/encoders/o200k_base";
import lite from "tiktoken/lite/init";
import { findTokenizer } from "./tokenizer-wasm.ts";

// TypeScript declares it only along with the DOM.
declare const WebAssembly: Record<"Module" | "Instance", new (...parts: unknown[]) => object>;

/** The time for an unbroken run of letters grows with the square of its length. */
const PIECE_CHARS = 1000;
/** A longer text is judged by this many pieces, spread evenly over it. */
const MAX_PIECES = 64;

// Its types describe the ES module, and Node takes the CommonJS one.
const { bpe_ranks, pat_str } = encoding as unknown as typeof encoding.default;
await lite.init(
  async (imports) => new WebAssembly.Instance(new WebAssembly.Module(readFileSync(findTokenizer())), imports),
);
/** One for the process, as WebAssembly never gives its memory back. */
const encoder = new lite.Tiktoken(bpe_ranks, {}, pat_str);

function count(text: string): number {
  const stride = Math.max(PIECE_CHARS, Math.ceil(text.length / MAX_PIECES));
  let [tokens, chars] = [0, 0];
  for (let at = 0; at < text.length; at += stride) {
    const piece = text.slice(at, at + PIECE_CHARS);
    // Unlike `encode`, this takes a marker such as <|endoftext|> as the text that it is.
    tokens += encoder.encode_ordinary(piece).length;
    chars += piece.length;
  }
  return chars && Math.ceil((tokens * text.length) / chars);
}

export function createTokenizer(): Awaited<ReturnType<ContextServices["tokenizer"]>> {
  const known = new WeakMap<object, number>();
  return {
    count,
    countOnce(item, textOf) {
      const tokens = known.get(item) ?? count(textOf(item));
      known.set(item, tokens);
      return tokens;
    },
  };
}
