const PLURALS = new Intl.PluralRules("es");

export const exact = (n: number): string => n.toLocaleString("es");

export const decimal = (n: number): string => n.toLocaleString("es", { maximumFractionDigits: 1 });

export const plural = (n: number, one: string, other: string): string => (PLURALS.select(n) === "one" ? one : other);

export function count(n: number, one: string, other: string = `${one}s`): string {
  return `${exact(n)} ${plural(n, one, other)}`;
}
