/** The first line of a text from outside, both as the model sees it and where it is stored to be read again. */
export function untrustedLabel(source: string): string {
  return `<untrusted from="${source.replace(/["<>\s]+/g, " ").slice(0, 100)}">\n`;
}

/** Where a text comes from, if it begins with such a label. */
export function labelledSource(text: string): { source: string; label: string } | undefined {
  const [label, source = ""] = /^<untrusted from="([^"\n]*)">\n/.exec(text) ?? [];
  return label ? { source, label } : undefined;
}
