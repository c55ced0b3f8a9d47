import type { ModelFailure } from "@tiller/agent";
import { type Effort, isRecord } from "@tiller/protocol";
import type { ModelProfile } from "../profile.ts";
import { type Entry, parseRegistry, type Reasoning } from "./schema.ts";

export interface ReasoningParameters {
  readonly kind: "parameters";
  /** The effort in the host's own words, for a protocol with a fixed place for it. Undefined: send none. */
  readonly value: unknown;
  /** That value and the entry's extra fields, by their dotted paths. */
  readonly fields: Readonly<Record<string, unknown>>;
}

const NOTHING: ReasoningParameters = { kind: "parameters", value: undefined, fields: {} };

function matchesHost({ match, match_type }: Entry, host: string): boolean {
  if (match_type === "exact") return match.includes(host);
  return match.some((name) => `.${host}`.endsWith(name.startsWith(".") ? name : `.${name}`));
}

function matchesModel({ model_match = {} }: Entry, model: string): boolean {
  const { exact = [], prefix = [], contains = [] } = model_match;
  return (
    exact.length + prefix.length + contains.length === 0 ||
    exact.includes(model) ||
    prefix.some((start) => model.startsWith(start)) ||
    contains.some((part) => model.includes(part))
  );
}

/** Undefined for an effort that the entry does not allow. */
function translate(
  validation: Entry["validation"],
  reasoning: Reasoning,
  effort: Effort,
): ReasoningParameters | undefined {
  const { path, allowed_values, value_map, extra_fields, none_value, enabled_value, disabled_value } = reasoning;
  if (effort === "none") {
    const off = none_value === undefined ? disabled_value : none_value;
    // The extra fields turn reasoning on or tune it, so they would contradict this.
    if (off !== undefined) return { kind: "parameters", value: off, fields: { [path]: off } };
    if (enabled_value !== undefined) return NOTHING;
  }
  const level = (validation === "map" ? value_map?.[effort] : undefined) ?? effort;
  if (validation !== "passthrough" && allowed_values?.length && !allowed_values.includes(level)) return undefined;
  const value = enabled_value ?? level;
  return { kind: "parameters", value, fields: { [path]: value, ...extra_fields } };
}

/**
 * What `provider_registry.json` says to send for the profile's effort. `otherHost` is looked up if the profile's own
 * host has no entry. It validates the whole file, so call it once for a model and not for each request.
 */
export function reasoningParameters(
  { registry, effort, baseUrl, model }: ModelProfile,
  otherHost?: string,
): ReasoningParameters | ModelFailure {
  if (!registry || !effort) return NOTHING;
  const wrong = (what: string): ModelFailure => ({
    kind: "failure",
    cause: "config",
    message: `${registry.path}: ${what}`,
  });
  const entries = parseRegistry(registry.json);
  if ("problem" in entries) return wrong(`${entries.problem}. Correct the file, or remove it to use the built-in one.`);

  const candidates = entries
    .filter((entry) => entry.enabled && matchesModel(entry, model.toLowerCase()))
    .sort((a, b) => b.priority - a.priority);
  const find = (host?: string): Entry | undefined =>
    host ? candidates.find((entry) => matchesHost(entry, host)) : undefined;
  const entry = find(URL.parse(baseUrl)?.hostname.replace(/\.$/, "")) ?? find(otherHost);
  if (!entry?.supports_reasoning || !entry.reasoning) return NOTHING;
  const allowed = entry.reasoning.allowed_values?.join(", ");
  return (
    translate(entry.validation, entry.reasoning, effort) ??
    wrong(`entry "${entry.id}" does not allow the effort "${effort}". Choose one of ${allowed}, or change the entry.`)
  );
}

/** For a request whose limit has lowered the effort. Not every host can turn reasoning off, or down. */
export function loweredReasoning(
  limited: ModelProfile,
  usual: ReasoningParameters,
  otherHost?: string,
): ReasoningParameters {
  for (const effort of [limited.effort, "low"] as const) {
    const lowered = reasoningParameters({ ...limited, effort }, otherHost);
    if (lowered.kind === "parameters") return lowered;
  }
  return usual;
}

function withPath(target: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const object = isRecord(target) ? target : {};
  return { ...object, [name]: withPath(object[name], rest, value) };
}

/** A copy of a request's body with the fields set at their dotted paths, except those in `omitted`. */
export function withFields<Body extends object>(
  body: Body,
  fields: Readonly<Record<string, unknown>>,
  omitted: ReadonlySet<string>,
): Body {
  const wanted = Object.entries(fields).filter(([path, value]) => value !== undefined && !omitted.has(path));
  return wanted.reduce((result, [path, value]) => withPath(result, path.split("."), value) as Body, body);
}
