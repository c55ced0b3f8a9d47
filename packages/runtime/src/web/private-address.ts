// For the desktop app's browser, which judges addresses as `web_fetch` does.
export { locate, looksPrivate } from "@tiller/tools/private-address";
