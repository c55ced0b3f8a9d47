const LANGUAGES = ["en", "ru", "zh", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of these tags, such as `es-MX`, whose language Tiller speaks. */
export function firstSpoken(tags: readonly string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return primary.find((tag): tag is Language => LANGUAGES.some((language) => language === tag)) ?? "en";
}
