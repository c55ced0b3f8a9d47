const FENCED = /^ {0,12}(?:```|~~~).*\n?/m;
const RULE = /^[ \t]{0,12}[|:*_=-][ \t|:*_=-]{2,}$/gm;
const LINE_MARKS = /^[ \t]{0,24}(?:(?:>|#{1,6} |[-*+] |\[[ xX]\] ) ?){1,8}/gm;
const TABLE_ROW = /^\|.*\|$/gm;
const CODE = /``(.{1,500}?)``|`([^`\n]{1,500})`/g;
const LINK = /!?\[([^[\]\n]{0,300})\]\([^()\s]{0,2000}(?:\([^()\s]{0,200}\))?\)/g;
const EMPHASIS = /(?<![\w*\\])(\*{1,3}|_{1,3}|~~)(?=[^\s*_])(.{0,300}?[^\s\\])\1(?![\w*])/g;
/** Stands in for a code span, whose own stars and brackets are no marks. */
const HOLE = "\uFFFC";

function withoutMarks(prose: string): string {
  const spans: string[] = [];
  return prose
    .replaceAll(HOLE, "")
    .replace(CODE, (_, double?: string, single?: string) => {
      spans.push(double ?? single ?? "");
      return HOLE;
    })
    .replace(RULE, "")
    .replace(LINE_MARKS, "")
    .replace(TABLE_ROW, (row) => row.replaceAll("|", " "))
    .replace(LINK, "$1")
    .replace(EMPHASIS, (_, _mark, inner: string) => inner.replace(EMPHASIS, "$2"))
    .replaceAll(HOLE, () => spans.shift() ?? "");
}

/** Markdown about as it reads once drawn. That is enough for a preview, and spares parsing a hundred messages a key. */
export function plainWords(markdown: string): string {
  const parts = markdown.split(FENCED);
  return parts.map((part, index) => (index % 2 ? part : withoutMarks(part))).join("");
}
