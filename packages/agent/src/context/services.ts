export interface Tokenizer {
  count(text: string): number;
  /** Counts what `textOf` gives, once for each item. */
  countOnce<Item extends object>(item: Item, textOf: (item: Item) => string): number;
}

/** What compaction needs from outside. */
export interface ContextServices {
  /** `SUMMARY_KEEP_LAST`. */
  readonly keepLast: number;
  /** `SESSION_SIZE`. */
  readonly compactAt: number | undefined;
  /** `SUMMARY_RESERVED_TOKENS`. */
  readonly reservedTokens: number | undefined;
  /** `MAX_HISTORY_MESSAGES`. */
  readonly maxMessages: number;
  /** Slow and large the first time, so it is asked for only when the window may be filling. */
  tokenizer(): Promise<Tokenizer>;
  summaryPrompt(): string;
  /** At most that many bytes from the start of an attached text. Undefined if it is no longer stored. */
  read(blob: string, bytes: number): string | undefined;
  /** Saves a text, and gives its id for `read_output`. */
  store(text: string): string;
}
