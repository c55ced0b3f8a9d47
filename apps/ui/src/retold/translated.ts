import { language, strings } from "../strings.ts";
import { retellNotice } from "./retell-notice.ts";

/** What the runtime wrote, in the window's language if it is known. */
export function translated(text: string): string {
  return language === "en" ? text : retellNotice(text, strings.notices, language);
}
