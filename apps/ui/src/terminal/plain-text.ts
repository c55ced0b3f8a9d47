/** Leaves out what a terminal would take for a key or a command, such as the escape that ends a bracketed paste. */
export function plainText(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, "");
}
