import { readChoice, saveChoice } from "./choices.ts";

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES = { en: "English", ru: "Русский", zh: "简体中文", es: "Español" } as const;

export type LanguageChoice = "system" | keyof typeof LANGUAGE_NAMES;

export function readLanguage(): LanguageChoice {
  const stored = readChoice("language") ?? "";
  return Object.hasOwn(LANGUAGE_NAMES, stored) ? (stored as LanguageChoice) : "system";
}

/** The words are chosen as the page loads, so it loads again. */
export function chooseLanguage(language: LanguageChoice): void {
  if (language === readLanguage()) return;
  saveChoice("language", language);
  location.reload();
}
