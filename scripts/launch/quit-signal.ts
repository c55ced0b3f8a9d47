/** Aborts on Ctrl+C, on a kill, and when the npm script that started us is gone. */
export function quitSignal(): AbortSignal {
  const quit = new AbortController();
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"])
    process.on(event, () => quit.abort(new Error("Stopped.")));
  process.channel?.unref();
  return quit.signal;
}
