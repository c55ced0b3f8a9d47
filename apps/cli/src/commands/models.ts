import {
  type ConnectionProblem,
  type ConnectionTest,
  type ListedModel,
  PRESETS,
  type ProfileInfo,
} from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand, parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { nearest } from "../surface/suggest.ts";
import { columns } from "../terminal/columns.ts";
import { counted, note, print } from "../terminal/report.ts";
import { inWords } from "../terminal/usage-line.ts";
import { connectionFrom, connectionOf, obviousModel, tuningFrom } from "./model-form.ts";

const NO_PROFILES =
  'No model is set up. "tiller models available" finds local ones, "tiller models add" saves one, and "tiller models pull" downloads one.';

function atMostOne([name, ...more]: string[]): string | undefined {
  if (more.length) throw usageError("Give one profile's name. Put one that has spaces in quotes.");
  return name;
}

async function profileNamed(runtime: Runtime, name: string | undefined): Promise<ProfileInfo> {
  if (!name) throw usageError('Name the profile. "tiller models" lists them.');
  const { profiles } = await runtime.call("profiles.list", {});
  const byId = profiles.filter(({ id }) => id === name);
  const [found, ...twins] = byId.length ? byId : profiles.filter((each) => each.name === name);
  if (found && twins.length)
    throw usageError(
      `Several profiles have that name. Give an id: ${[found, ...twins].map(({ id }) => id).join(", ")}.`,
    );
  if (found) return found;
  const meant = nearest(
    name,
    profiles.map((each) => each.name),
  );
  const guess = meant ? `Did you mean ${JSON.stringify(meant)}?` : '"tiller models" lists them.';
  throw usageError(`There is no model profile ${JSON.stringify(name)}. ${guess}`);
}

async function savedProfile(runtime: Runtime, operands: string[]): Promise<ProfileInfo> {
  const profile = await profileNamed(runtime, atMostOne(operands));
  if (!profile.fromVariable) return profile;
  throw usageError(
    `${profile.name} is not saved: it comes from ${profile.fromVariable}. Change that, or see "tiller models add --help".`,
  );
}

/** Else a saved profile would seem to be in use while it is not. */
async function noteEnvironment(runtime: Runtime): Promise<void> {
  const { model } = await runtime.call("runtime.info", {});
  if (model?.fromVariable)
    note(
      `The environment names the model ${model.model}, and in a terminal that comes first, unless you give --profile.`,
    );
}

function rowOf(profile: ProfileInfo, activeId: string | null): string[] {
  const { id, name, model, baseUrl, keys, keysLost, enabled, fromVariable } = profile;
  const server = profile.provider === "builtin" ? "built in" : baseUrl;
  const notes = [
    keysLost ? "keys cannot be decrypted" : keys.length > 0 && counted(keys.length, "key"),
    profile.keysLocked && "keys locked",
    !enabled && "disabled",
    fromVariable && `from ${fromVariable}`,
  ];
  return [`${id === activeId ? "*" : " "} ${name}`, model, server, notes.filter(Boolean).join(", ")];
}

export function list(args: string[]): Promise<number> {
  const flags = parseFlags("models list", args);
  return withRuntime(flags, async (runtime) => {
    const listed = await runtime.call("profiles.list", {});
    const rows = listed.profiles.map((profile) => rowOf(profile, listed.activeId));
    print<"models list">(listed, flags.json, rows.length ? columns([["  NAME", "MODEL", "SERVER", ""], ...rows]) : []);
    if (!rows.length) note(NO_PROFILES);
    if (listed.profiles.some(({ fromVariable }) => !fromVariable)) await noteEnvironment(runtime);
    return EXIT.completed;
  });
}

function modelLines(models: readonly ListedModel[]): string[] {
  return columns(
    models.map(({ id, contextWindow, supportsImages }) => [
      id,
      [contextWindow && `${inWords(contextWindow)} tokens`, supportsImages && "images"].filter(Boolean).join(", "),
    ]),
  );
}

async function listLocalServers(runtime: Runtime, asJson: boolean | undefined): Promise<number> {
  const found = await runtime.call("models.detect", {});
  const lines = found.servers.flatMap(({ provider, baseUrl, models }) => [
    `${PRESETS[provider].label} (--provider ${provider} --base-url ${baseUrl})`,
    ...(models.length ? modelLines(models) : ["no models"]).map((line) => `    ${line}`),
  ]);
  if (!lines.length)
    note("No Ollama, LM Studio or llama.cpp answers here. Start one, or give --provider or --base-url.");
  return print<"models available">(found, asJson, lines);
}

/** A problem goes to stderr, unless it is part of the JSON. */
function failWith(
  result: { baseUrl: string; problem: ConnectionProblem },
  asJson: boolean | undefined,
  advice = "",
): number {
  if (!asJson) note(`tiller: ${result.problem.message}${advice}`);
  return print<"models add" | "models available" | "models test">(result, asJson, [], false);
}

export function available(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models available", args);
  const name = atMostOne(operands);
  return withRuntime(flags, async (runtime) => {
    if ((name ?? flags.provider ?? flags["base-url"]) === undefined) return listLocalServers(runtime, flags.json);
    const saved = name === undefined ? undefined : await profileNamed(runtime, name);
    const listing = await runtime.call("models.list", { ...(await connectionFrom(flags, saved)), again: true });
    if ("problem" in listing) return failWith(listing, flags.json);
    if (!listing.models.length) note("The server has no models.");
    return print<"models available">(listing, flags.json, modelLines(listing.models));
  });
}

function testLine(model: string, result: Exclude<ConnectionTest, { problem: unknown }>): string {
  const { baseUrl, api, latencyMs, callsTools, contextWindow } = result;
  const tools = callsTools ? "and calls tools" : "but did not call a tool";
  const window = contextWindow ? ` Its window is ${inWords(contextWindow)} tokens.` : "";
  const answered = api === "builtin" ? "answered" : `at ${baseUrl} answered over ${api}`;
  return `${model} ${answered} in ${Math.round(latencyMs)} ms, ${tools}.${window}`;
}

export function test(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models test", args);
  return withRuntime(flags, async (runtime) => {
    const name = atMostOne(operands) ?? (await runtime.call("profiles.list", {})).activeId;
    if (name === null) throw usageError(NO_PROFILES);
    const profile = await profileNamed(runtime, name);
    if (!operands.length && !profile.fromVariable) await noteEnvironment(runtime);
    const result = await runtime.call("models.test", { ...connectionOf(profile), model: profile.model });
    return "problem" in result
      ? failWith(result, flags.json)
      : print<"models test">(result, flags.json, [testLine(profile.model, result)]);
  });
}

export function add(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models add", args);
  const typedName = atMostOne(operands);
  return withRuntime(flags, async (runtime) => {
    const before = flags.replace ? await savedProfile(runtime, operands) : undefined;
    const tuning = tuningFrom(flags, before);
    const connection = { ...(await connectionFrom(flags, before)), ...(tuning.api && { api: tuning.api }) };
    const model = flags.model ?? before?.model ?? (await obviousModel(runtime, connection));
    const name = before?.name ?? typedName ?? model;
    const { profiles } = await runtime.call("profiles.list", {});
    if (!before && profiles.some((each) => each.name === name && !each.fromVariable))
      throw usageError(`There is a profile ${JSON.stringify(name)} already. Give another name, or --replace.`);

    const tested = flags["no-test"] ? undefined : await runtime.call("models.test", { ...connection, model });
    if (tested && "problem" in tested)
      return failWith(tested, flags.json, " Nothing was saved. --no-test saves it all the same.");
    if (tested) note(testLine(model, tested));
    if (tested && !tested.callsTools && tuning.supportsTools !== false)
      note('If it cannot, "--replace --tools prompted" describes the tools in its prompt instead.');
    const found = tested && { baseUrl: tested.baseUrl, api: tested.api };
    const saved = await runtime.call("profiles.save", { ...tuning, ...connection, ...found, name, model });
    if (before?.keys.length && !saved.keys.length) note("Its key was for the old address, and has been removed.");
    const { activeId } = await (flags.use
      ? runtime.call("profiles.activate", { profileId: saved.id })
      : runtime.call("profiles.list", {}));
    const next = activeId === saved.id ? "New chats use it." : '"tiller models use" makes it the profile of new chats.';
    print<"models add">(saved, flags.json, [`Saved ${name}. ${next}`]);
    await noteEnvironment(runtime);
    return EXIT.completed;
  });
}

export function use(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models use", args);
  return withRuntime(flags, async (runtime) => {
    const { id: profileId, name } = await savedProfile(runtime, operands);
    print<"models use">(await runtime.call("profiles.activate", { profileId }), flags.json, [`New chats use ${name}.`]);
    await noteEnvironment(runtime);
    return EXIT.completed;
  });
}

export function remove(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models remove", args);
  return withRuntime(flags, async (runtime) => {
    const { id: profileId, name, provider, model } = await savedProfile(runtime, operands);
    if (flags["delete-file"]) {
      if (provider !== "builtin") throw usageError(`${name} is not a built-in model, so it has no file.`);
      await runtime.call("modelFiles.delete", { model });
    } else {
      const { files } = provider === "builtin" ? await runtime.call("modelFiles.list", {}) : { files: [] };
      const file = files.find((each) => each.profileId === profileId);
      if (file) throw usageError(`${name} is the file ${file.path}. Add --delete-file to delete it.`);
      await runtime.call("profiles.delete", { profileId });
    }
    const left = await runtime.call("profiles.list", {});
    const active = left.profiles.find(({ id }) => id === left.activeId);
    return print<"models remove">(left, flags.json, [
      `Removed ${name}.${active ? ` New chats use ${active.name}.` : ""}`,
    ]);
  });
}
