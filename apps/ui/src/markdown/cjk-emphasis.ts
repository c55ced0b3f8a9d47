import type { MarkdownIt, StateInline } from "markdown-it";

const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u;

/**
 * CommonMark ends emphasis after punctuation only before a space, and begins it before punctuation only after one.
 * Chinese, Japanese and Korean have none there, so `**注意：**这是` would keep its stars.
 */
export function cjkEmphasis(parser: MarkdownIt): void {
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline["scanDelims"]> {
      const run = super.scanDelims(start, canSplitWord);
      const end = start + run.length;
      const [before, after] = [this.src.charAt(start - 1), end < this.posMax ? this.src.charAt(end) : ""];
      if (!canSplitWord || !CJK.test(before + after)) return run;
      return { ...run, can_open: /\S/.test(after), can_close: /\S/.test(before) };
    }
  };
}
