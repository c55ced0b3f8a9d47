import domino, { type Element } from "@mixmark-io/domino";
import Turndown from "turndown";

const MAX_TITLE_CHARS = 150;
const MAX_SPAN = 50;
const NOT_TEXT = "script, style, template, svg, canvas, iframe, object, select, dialog, pre button";
/** A tab that is not chosen is hidden too, but its text belongs to the page. */
const HIDDEN = "[hidden]:not([role=tabpanel]):not([hidden=until-found])";
const SURROUNDINGS = "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], body > footer";
/** With less text than this, what seemed to be the content is not all of it. */
const LEAST_CONTENT_CHARS = 200;

const all = (root: Element, selector: string): Element[] => Array.from(root.querySelectorAll(selector));
const lengthOf = ({ textContent }: Element): number => textContent.replace(/\s+/g, "").length;
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The page's own content, going by its landmarks. A page that is little but menus keeps them. */
function contentOf(body: Element): Element {
  for (const element of all(body, `${NOT_TEXT}, ${HIDDEN}`)) element.remove();
  // Text such as <me@example.com> or Map<K,V> parses as an element, which the library then refuses to copy.
  for (const element of all(body, "*"))
    if (!/^[\w:.-]+$/.test(element.nodeName)) element.replaceWith(...Array.from(element.childNodes));
  const main = body.querySelector("main, [role=main]");
  const root = main && lengthOf(main) >= LEAST_CONTENT_CHARS ? main : body;
  const around = all(root, SURROUNDINGS).filter((element) => !element.parentNode?.closest(SURROUNDINGS));
  const rest = around.reduce((left, element) => left - lengthOf(element), lengthOf(root));
  if (rest >= LEAST_CONTENT_CHARS) for (const element of around) element.remove();
  return root;
}

function linkTo(address: string | null, base: string): string | undefined {
  const url = address && !address.startsWith("#") ? URL.parse(address, base) : null;
  return url && /^(https?|mailto):$/.test(url.protocol) ? url.href : undefined;
}

function fenced(pre: Element): string {
  const classes = [pre.querySelector("code"), pre, pre.parentNode].map((element) => element?.getAttribute("class"));
  const language = /\b(?:lang(?:uage)?|highlight-source)-([\w+#-]+)/.exec(classes.join(" "))?.[1] ?? "";
  for (const lineBreak of all(pre, "br")) lineBreak.textContent = "\n";
  // One block can hold a sample in several languages.
  for (const sample of all(pre, "code + code[class*=language-]")) sample.textContent = `\n\n${sample.textContent}`;
  const code = pre.textContent.trimEnd();
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
}

/** Each cell under its own column, whatever spans there are. */
function gridOf(table: Element, textOf: (cell: Element) => string): string[][] {
  const rows = all(table, "tr");
  const grid = rows.map((): string[] => []);
  const span = (cell: Element, name: string): number =>
    Math.min(MAX_SPAN, Math.max(1, Number(cell.getAttribute(name)) || 1));
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of Array.from(row.children)) {
      while (grid[top]?.[left] !== undefined) left++;
      for (const cells of grid.slice(top, top + span(cell, "rowspan")))
        for (let column = 0; column < span(cell, "colspan"); column++)
          cells[left + column] = column ? "" : textOf(cell);
    }
  }
  return grid.filter((cells) => cells.some(Boolean));
}

function addTables(turndown: Turndown): void {
  const texts = new Map<Element, string>();
  turndown.addRule("cell", {
    filter: ["td", "th"],
    replacement(content, cell) {
      texts.set(cell, content);
      return `\n\n${content}\n\n`;
    },
  });
  turndown.addRule("table", {
    filter: ["table"],
    replacement(content, table) {
      // Such a table only lays the page out.
      if (table.getAttribute("role") === "presentation" || table.querySelector("table, pre, h1, h2")) return content;
      const grid = gridOf(table, (cell) => oneLine(texts.get(cell) ?? "").replaceAll("|", "\\|"));
      const width = grid.reduce((most, cells) => Math.max(most, cells.length), 0);
      if (width < 2) return content;
      grid.splice(1, 0, Array(width).fill("---"));
      const lines = grid.map(
        (cells) => `| ${Array.from({ length: width }, (_, column) => cells[column] ?? "").join(" | ")} |`,
      );
      return `\n\n${oneLine(table.querySelector("caption")?.textContent ?? "")}\n\n${lines.join("\n")}\n\n`;
    },
  });
}

function converterFor(base: string): Turndown {
  const turndown = new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*", hr: "---", br: "" });
  // A model reads this, and would copy the backslashes into names and commands.
  turndown.escape = (text) => text;
  turndown.addRule("code", { filter: ["pre"], replacement: (_content, pre) => fenced(pre) });
  turndown.addRule("power", {
    filter: ["sup"],
    replacement: (content) => (/^[-−+]?\w+$/.test(content) ? `^${content}` : content),
  });
  turndown.addRule("struck", { filter: ["del", "s"], replacement: (content) => `~~${content}~~` });
  turndown.addRule("link", {
    filter: ["a"],
    replacement(content, link) {
      const url = linkTo(link.getAttribute("href"), base);
      const text = oneLine(content);
      if (!url) return /^[#¶§]$/.test(text) ? "" : content;
      return text && `[${text}](${url})`;
    },
  });
  turndown.addRule("image", {
    filter: ["img"],
    replacement(_content, image) {
      const text = oneLine(image.getAttribute("alt") ?? "");
      const url = image.closest("a") ? undefined : linkTo(image.getAttribute("src"), base);
      return text && url ? `![${text}](${url})` : text;
    },
  });
  addTables(turndown);
  return turndown;
}

/** No script runs, and nothing that the page names is loaded. */
export function toMarkdown({ html, url }: { html: string; url: string }): { title: string; text: string } {
  const document = domino.createDocument(html, true);
  const base = linkTo(document.querySelector("base[href]")?.getAttribute("href") ?? null, url) ?? url;
  const title = oneLine(document.title).slice(0, MAX_TITLE_CHARS).toWellFormed();
  const refresh = document.querySelector("meta[http-equiv=refresh], meta[http-equiv=Refresh]")?.getAttribute("content");
  const movedTo = linkTo(/url\s*=\s*['"]?([^'"]+)/i.exec(refresh ?? "")?.[1] ?? null, base);
  const text = document.body ? converterFor(base).turndown(contentOf(document.body)) : "";
  return { title, text: movedTo ? `[The page forwards to ${movedTo} ]\n\n${text}` : text };
}
