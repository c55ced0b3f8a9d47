import type { Match } from "@tiller/client";

const MAX_RANGES = 2000;
/** Text that is not seen, or is the interface's own. */
const SKIPPED = ".katex-mathml, button.quiet-line, .footnote, .entry-facts, .verdict-card :is(h3, h4, footer, .offer)";
/** What a match's `call` counts. */
const CALLS = "article.call, .verdict-card .entry";

/** A match may run across elements, as in highlighted code. */
export function rangesIn(root: Element, pattern: RegExp, skipped: string = SKIPPED): Range[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const pieces: { node: Node; end: number }[] = [];
  let text = "";
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(skipped)) continue;
    text += node.nodeValue;
    pieces.push({ node, end: text.length });
  }
  let at = 0;
  function pointAt(offset: number, isEnd: boolean): [Node, number] {
    while ((pieces[at]?.end ?? Number.POSITIVE_INFINITY) < offset + (isEnd ? 0 : 1)) at++;
    return [pieces[at]?.node ?? root, offset - (pieces[at - 1]?.end ?? 0)];
  }
  return Array.from(text.matchAll(pattern), ({ index, 0: found }) => {
    const range = new Range();
    range.setStart(...pointAt(index, false));
    range.setEnd(...pointAt(index + found.length, true));
    return range;
  });
}

/** What is drawn can differ from the text that was searched, such as a link's address. Then it gives the nearest. */
export function rangeOf(row: Element, pattern: RegExp, { call, nth }: Match): Range | undefined {
  const card = call === undefined ? undefined : row.querySelectorAll(CALLS)[call];
  const ranges = card ? rangesIn(card, pattern) : rangesIn(row, pattern, `${SKIPPED}, ${CALLS}`);
  return ranges[nth] ?? ranges.at(-1);
}

export function paint(name: "match" | "current-match", ranges: readonly Range[]): void {
  CSS.highlights.set(name, new Highlight(...ranges.slice(0, MAX_RANGES)));
}

/** Scrolls each box around the range, up to the outermost, if the range is out of its sight. */
export function bringIntoView(range: Range, outermost: Element): void {
  for (let box = range.startContainer.parentElement; box && outermost.contains(box); box = box.parentElement) {
    const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    // The find bar lies over the top of the outermost.
    const margin = box === outermost ? Math.min(56, outer.height / 3) : 0;
    if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin)
      box.scrollTop += inner.top - outer.top - outer.height / 2;
    if (box !== outermost && (inner.left < outer.left || inner.right > outer.right))
      box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}
