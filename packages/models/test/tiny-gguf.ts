// A real Llama model of a few kilobytes. Its layers do nothing, so each token decides the next, as a script says.
const WIDTH = 32;
const CONTROL = ["<|im_start|>", "<|im_end|>"];
export const END = "<|im_end|>";

const TEMPLATE = String.raw`{%- for message in messages -%}
{%- if message.role == "tool" -%}{{ "<|im_start|>tool\n" + message.content }}
{%- else -%}{{ "<|im_start|>" + message.role + "\n" + (message.content or "") }}{%- endif -%}
{%- if loop.first and tools -%}{%- for tool in tools -%}{{ tool.function.name + " " }}{%- endfor -%}{%- endif -%}
{%- for call in message.tool_calls or [] -%}
{{ '<call>{"name": "' + call.function.name + '", "arguments": ' }}
{{- call.function.arguments if call.function.arguments is string else (call.function.arguments | tojson) }}{{ "}</call>" }}
{%- endfor -%}{{ "<|im_end|>\n" }}
{%- endfor -%}{%- if add_generation_prompt -%}{{ "<|im_start|>assistant\n" }}{%- endif -%}`;
export const CALL = '<call>{"name": "';

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const padded = (bytes: Buffer) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 31)]);

function typed(value: unknown): Buffer[] {
  if (typeof value === "string") return [u32(8), text(value)];
  if (Array.isArray(value)) {
    const isText = typeof value[0] === "string";
    return [u32(9), u32(isText ? 8 : 5), u64(value.length), ...value.map((each) => (isText ? text(each) : u32(each)))];
  }
  return Number.isInteger(value)
    ? [u32(4), u32(value as number)]
    : [u32(6), Buffer.from(Float32Array.of(value as number).buffer)];
}

/** GPT-2 tokenizers spell each byte as a printable character. */
function byteTokens(): string[] {
  let moved = 256;
  const isPrintable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return Array.from({ length: 256 }, (_, byte) => String.fromCharCode(isPrintable(byte) ? byte : moved++));
}

/**
 * `script` gives, for a piece of text, those that the model would like to write next, the favourite first. "" stands
 * for any token that is not in the script. Every piece is one token, and all other text takes a token for each byte.
 * `claimedRows` makes the header describe weights of any size.
 */
export function tinyGguf(
  script: Record<string, string[]>,
  { architecture = "llama", metadata = {}, claimedRows = 0 } = {},
): Buffer {
  const pieces = [...new Set(Object.entries(script).flat(2))].filter((piece) => piece && !CONTROL.includes(piece));
  const tokens = [...byteTokens(), ...CONTROL, ...pieces];
  const states = ["", ...Object.keys(script).filter(Boolean)];
  const embeddings = new Float32Array(tokens.length * WIDTH);
  const output = new Float32Array(tokens.length * WIDTH);
  for (const [id, token] of tokens.entries()) {
    embeddings[id * WIDTH + Math.max(0, states.indexOf(token))] = 1;
    for (const [state, after] of states.entries()) {
      const rank = script[after]?.indexOf(token) ?? -1;
      if (rank >= 0) output[id * WIDTH + state] = 100 - rank * 10;
    }
  }
  const square = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  const tensors = [
    ["token_embd", embeddings],
    ["output", output],
    ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name) => [name, new Float32Array(WIDTH).fill(1)]),
    ...square.map((name) => [`blk.0.${name}`, new Float32Array(WIDTH * WIDTH)]),
  ] as [string, Float32Array][];
  const entries = Object.entries({
    "general.architecture": architecture,
    "llama.block_count": 1,
    "llama.context_length": 8192,
    "llama.embedding_length": WIDTH,
    "llama.feed_forward_length": WIDTH,
    "llama.attention.head_count": 1,
    "llama.attention.layer_norm_rms_epsilon": 1e-5,
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": "gpt-2",
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": tokens.map((token, id) => (id < 256 ? 1 : CONTROL.includes(token) ? 3 : 4)),
    "tokenizer.ggml.merges": ["Ā Ā"],
    "tokenizer.ggml.bos_token_id": 256,
    "tokenizer.ggml.eos_token_id": 257,
    "tokenizer.chat_template": TEMPLATE,
    ...metadata,
  }).filter(([, value]) => value !== undefined);

  let offset = 0;
  const header: Buffer[] = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(entries.length)];
  for (const [key, value] of entries) header.push(text(key.replace(/^llama\b/, architecture)), ...typed(value));
  for (const [name, { length, byteLength }] of tensors) {
    const shape = length === WIDTH ? [WIDTH] : [WIDTH, claimedRows || length / WIDTH];
    header.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset));
    offset += byteLength;
  }
  return Buffer.concat([padded(Buffer.concat(header)), ...tensors.map(([, values]) => Buffer.from(values.buffer))]);
}
