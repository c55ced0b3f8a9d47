export interface Mention {
  /** Of the `@`. */
  start: number;
  end: number;
  query: string;
}

const MAX_QUERY_CHARS = 300;

/** The mention that is being typed at the caret. An `@` inside a word, as in an address, begins none. */
export function mentionAt(text: string, caret: number): Mention | undefined {
  const before = text.slice(Math.max(0, caret - MAX_QUERY_CHARS), caret);
  const [typed, quoted, bare] = /(?<![\w@.\-/"])@(?:"([^"\n]*)|([^\s"]*))$/.exec(before) ?? [];
  if (typed === undefined) return undefined;
  const [rest = ""] = (quoted === undefined ? /^[\w./-]*/ : /^[^"\n@]*"/).exec(text.slice(caret)) ?? [];
  return { start: caret - typed.length, end: caret + rest.length, query: quoted ?? bare ?? "" };
}

/** Left open, the search goes on inside that folder. */
export function mentionText(path: string, isOpen: boolean): string {
  if (!/[\s"]/.test(path)) return isOpen ? `@${path}` : `@${path} `;
  return isOpen ? `@"${path}` : `@"${path}" `;
}
