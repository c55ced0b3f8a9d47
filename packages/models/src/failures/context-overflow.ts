const OVERFLOW = [
  /context_length_exceeded|exceed_context_size|context_window_exceeded/,
  /(exceed\w*|greater than|longer than) (the |max |maximum |available |model'?s? )*(context|model length)/,
  /context (size|length|window) (has been |was |is )?exceeded|when context (the )?overflows|n_keep.{0,20}>= n_ctx/,
  /maximum (context|prompt) length|reached context length|context length is only/,
  /(prompt|input) (is )?too long|input tokens? (count )?.{0,20}exceeds? the (maximum|configured limit)/,
];

/** Each captures the window, and never the prompt's size, which is usually in the same sentence. */
const LIMITS = [
  /n_ctx\W{1,5}(\d+)/,
  /context (?:size|length|window) (?:is |of )?(?:only )?\(?(\d[\d,]*)/,
  /(?:tokens allowed|model length of|prompt length is|configured limit of) \(?(\d[\d,]*)/,
  /\d(?: tokens)? > (\d+)/,
  /(\d+) maximum context length/,
];

/** Whether a server's error says that the window is full, and how large the window is if it says that too. */
export function contextOverflow(error: string): { limit: number | undefined } | undefined {
  const words = error.toLowerCase();
  if (!OVERFLOW.some((pattern) => pattern.test(words))) return undefined;
  const digits = LIMITS.map((pattern) => pattern.exec(words)?.[1]).find(Boolean);
  return { limit: Number(digits?.replaceAll(",", "")) || undefined };
}
