import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { turnLimits } from "../../apps/cli/src/flags/limits.ts";
import { modelSettings } from "../../apps/cli/src/flags/model.ts";
import { LIMIT_FLAGS, MODEL_FLAGS } from "../../apps/cli/src/surface/shared-flags.ts";
import { messageOf } from "../../packages/protocol/src/index.ts";
import { type Fixture, loadFixtures } from "./fixtures.ts";

const USAGE =
  "Usage: npm run eval -- [--profile NAME | --model NAME [--provider NAME] [--base-url URL]] [--out DIR] [--json] [TASK…]";
const LIMITS = { "max-steps": "30", "max-output-tokens": "50000", timeout: "10m" };

export interface Options {
  readonly fixtures: Fixture[];
  /** For `tiller run`. Undefined if no model was named, so that a key in the environment is never spent unasked. */
  readonly flags: string[] | undefined;
  readonly out: string | undefined;
  readonly json: boolean;
  readonly unsandboxed: boolean;
}

function parse(args: string[], startedIn: string): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...MODEL_FLAGS,
      ...LIMIT_FLAGS,
      out: { type: "string" },
      json: { type: "boolean", default: false },
      unsandboxed: { type: "boolean", default: false },
    },
  });
  const { out, json, unsandboxed, ...given } = values;
  // Each throws on a bad value, before anything has run.
  modelSettings(given);
  turnLimits(given);
  const hasModel = Boolean(given.profile || given.model || given.provider || given["base-url"]);
  const [stray] = Object.keys(values).filter((name) => name !== "json" && name !== "unsandboxed");
  if (!hasModel && stray) throw new Error(`--${stray} needs a model: give --profile or --model.`);
  return {
    fixtures: loadFixtures(positionals),
    flags: hasModel ? Object.entries({ ...LIMITS, ...given }).map(([name, value]) => `--${name}=${value}`) : undefined,
    out: out === undefined ? undefined : resolve(startedIn, out),
    json,
    unsandboxed,
  };
}

export function readOptions(args: string[], startedIn: string): Options {
  try {
    return parse(args, startedIn);
  } catch (error) {
    throw new Error(`${messageOf(error)}\n${USAGE}`);
  }
}
