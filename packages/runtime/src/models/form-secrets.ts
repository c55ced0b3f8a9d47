import { type MethodParams, TillerError } from "@tiller/protocol";
import { keyId, NO_SECRETS, originOf, type Profile, type Secrets } from "./profile.ts";

type Form = Pick<MethodParams<"profiles.save">, "keys" | "headers">;

export function splitKeys(text: string | undefined): string[] {
  return [...new Set((text ?? "").split(/[,\n]/).flatMap((key) => key.trim() || []))];
}

/** The secrets that a form means. A saved one goes only to the origin that it was entered for. */
export function secretsOf({ keys, headers }: Form, baseUrl: string, saved: Profile | undefined): Secrets {
  if (saved?.locked) throw saved.locked;
  const isSamePlace = saved !== undefined && originOf(saved.fields.baseUrl) === originOf(baseUrl);
  const kept = isSamePlace ? saved : NO_SECRETS;

  function required(value: string | undefined, what: string): string {
    if (value !== undefined) return value;
    const why = saved && !isSamePlace ? "The address has changed" : "The saved profile has changed";
    throw new TillerError("invalid_request", `${why}, so ${what} has to be entered again.`);
  }
  const savedKey = (id: string): string | undefined =>
    kept.keys.find((_key, index) => saved && keyId(saved, index) === id);
  const savedHeader = (name: string): string | undefined =>
    Object.hasOwn(kept.headers, name) ? kept.headers[name] : undefined;

  return {
    keys: keys
      ? [
          ...new Set(
            keys.flatMap((key) => ("value" in key ? splitKeys(key.value) : required(savedKey(key.id), "the key"))),
          ),
        ]
      : kept.keys,
    headers: headers
      ? Object.fromEntries(
          headers.map(({ name, value }) => [name, value ?? required(savedHeader(name), `the value of ${name}`)]),
        )
      : kept.headers,
  };
}
