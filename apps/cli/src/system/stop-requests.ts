/**
 * `asked` is Ctrl+C or a polite kill. `abandoned` means that nobody is left to see the work:
 * the terminal, the reader of our output or the launcher is gone.
 */
export function onStopRequest(listener: (why: "asked" | "abandoned") => void): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => listener("asked"));
  for (const event of ["SIGHUP", "disconnect"]) process.on(event, () => listener("abandoned"));
  process.stdout.on("error", () => listener("abandoned"));
  process.stderr.on("error", () => {});
  process.channel?.unref();
}
