const CAUSES: [RegExp, string][] = [
  [/^ERR_(CERT|SSL)_/, "The connection is not secure: the site's certificate or encryption is not valid."],
  [/^ERR_NAME_/, "No server has that name. Check the address."],
  [/^ERR_CONNECTION_REFUSED/, "The server refused the connection. Check that it is running."],
  [/TIMED_OUT$/, "The server did not answer in time."],
  [/^ERR_INTERNET_DISCONNECTED/, "This computer is offline."],
  [/^ERR_TOO_MANY_REDIRECTS/, "The page redirects in a circle."],
  [/^ERR_UNSAFE_PORT/, "Browsers do not connect to that port."],
];

/** From Chromium's name for a network error. */
export function explainLoadError(code: string): string {
  return `${CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? "The page could not be loaded."} (${code})`;
}
