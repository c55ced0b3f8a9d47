import type { Client } from "@tiller/client";
import { EFFORTS, type Effort, type ProfileInfo } from "@tiller/protocol";
import { usageError } from "../exit-status.ts";

export type Settings = Record<string, string | undefined>;

/** `--profile` and `--effort`, which a gateway takes as a choice for the chat. */
export interface ChosenModel {
  profile: ProfileInfo | undefined;
  effort: Effort | undefined;
}

const FLAG_OF_SETTING: Record<string, string> = {
  PROVIDER: "--provider",
  AGENT_MODEL: "--model",
  AGENT_BASE_URL: "--base-url",
  PROTECTED_PATHS: "--protect",
  LOG_LEVEL: "--log-level",
  LOG_FORMAT: "--log-format",
};

/** Any other setting would have to change the gateway for all who use it. */
export function refuseHostSettings(settings: Settings): void {
  const { ACTIVE_MODEL_PROFILE_ID: _profile, MODEL_REASONING_EFFORT: _effort, ...others } = settings;
  const given = Object.keys(others).filter((name) => others[name] !== undefined);
  if (!given.length) return;
  const flags = given.map((name) => FLAG_OF_SETTING[name] ?? name).join(", ");
  const isModel = given.some((name) => ["PROVIDER", "AGENT_MODEL", "AGENT_BASE_URL"].includes(name));
  const advice = isModel ? "Name one of its models with --profile" : "Change them where it runs";
  throw usageError(
    `${flags} cannot be used with --gateway: a running gateway has its own settings. ${advice}, or leave out --gateway.`,
  );
}

export async function chooseModel(client: Client, settings: Settings): Promise<ChosenModel> {
  const effort = EFFORTS.find((each) => each === settings.MODEL_REASONING_EFFORT);
  const wanted = settings.ACTIVE_MODEL_PROFILE_ID;
  if (wanted === undefined) return { profile: undefined, effort };
  const { profiles } = await client.call("profiles.list", {});
  const profile =
    profiles.find(({ id }) => id === wanted) ?? profiles.find(({ name, model }) => (name ?? model) === wanted);
  if (profile) return { profile, effort };
  const ids = profiles.map(({ id }) => id).join(", ") || "none";
  throw usageError(`The gateway has no model profile ${JSON.stringify(wanted)}. Its profiles are: ${ids}.`);
}
