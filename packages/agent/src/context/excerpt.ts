/** The text, or its two ends if it is longer than `chars`. */
export function excerpt(text: string, chars: number): string {
  if (text.length <= chars) return text;
  const head = Math.ceil(chars * 0.6);
  return `${text.slice(0, head)} … ${text.slice(text.length - (chars - head))}`.toWellFormed();
}
