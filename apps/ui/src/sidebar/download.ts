/** Saves Markdown as a browser does, where there is no desktop app to show a dialog. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/markdown;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read it only once the user has chosen a place.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
