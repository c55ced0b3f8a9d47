import { basename } from "node:path";
import { type CodeFile, type ExtensionInfo, ProfileFields } from "@tiller/protocol";
import type { Runtime } from "@tiller/runtime";
import { usageError } from "../exit-status.ts";
import { keyInVariable } from "../flags/key.ts";
import { parseCommand, parseFlags } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { revealedLine } from "../terminal/printable.ts";
import { print } from "../terminal/report.ts";
import { askToTrust } from "../terminal/trust-prompt.ts";

const STATUS = { loaded: "loaded", failed: "skipped", new: "not trusted", changed: "changed since it was trusted" };

function linesOf({ id, status, problem, tools, providers }: ExtensionInfo): string[] {
  return [
    `${id}  ${STATUS[status]}`,
    ...(problem ? [`  ${problem}`] : []),
    ...tools.map(({ name, description }) => `  tool ${name}: ${description}`),
    ...providers.map((provider) => `  provider ${provider.id}: ${provider.models.join(", ")}`),
  ];
}

export function list(args: string[]): Promise<number> {
  const flags = parseFlags("extensions list", args);
  const { workspace, json } = flags;
  return withRuntime(flags, async (runtime) => {
    const listed = await runtime.call("extensions.list", { workspace });
    const { folder, extensions } = listed;
    const lines = extensions.length ? extensions.flatMap(linesOf) : [`There are no extensions. Yours go in ${folder}`];
    return print<"extensions list">(listed, json, lines, !extensions.some(({ problem }) => problem));
  });
}

/** All of the workspace's, if none is named. */
async function filesNamed(runtime: Runtime, workspace: string, names: string[]): Promise<CodeFile[]> {
  const { files } = await runtime.call("codeTrust.list", { workspace });
  const all = files.filter(({ path }) => path.startsWith(".tiller/extensions/"));
  if (!all.length) throw usageError("This folder has nothing in .tiller/extensions.");
  if (!names.length) return all;
  return names.map((name) => {
    const file = all.find(({ path }) => basename(path) === basename(name));
    if (!file) throw usageError(`This folder has no extension ${JSON.stringify(name)}.`);
    return file;
  });
}

export function trust(args: string[]): Promise<number> {
  const { flags, operands: paths } = parseCommand("extensions trust", args);
  const { workspace, yes, revoke, json } = flags;
  if (yes && revoke) throw usageError("Give --yes or --revoke, not both.");
  return withRuntime(flags, async (runtime) => {
    const files: CodeFile[] = [];
    for (const file of await filesNamed(runtime, workspace, paths)) {
      const { path, sha256, state } = file;
      const consequence = `${revealedLine(path)} will run as you, outside the sandbox.`;
      const isTrusted = !revoke && (state === "trusted" || yes || (await askToTrust(file, consequence)));
      const changed =
        isTrusted || revoke
          ? await runtime.call("codeTrust.set", { workspace, path, sha256: revoke ? null : sha256 })
          : undefined;
      files.push(changed?.files.find((each) => each.path === path) ?? file);
      // At once, as the next file may be shown and asked about.
      if (!json) console.log(`${revealedLine(path)} is ${isTrusted ? "trusted until it changes" : "not trusted"}.`);
    }
    return print<"extensions trust">({ files }, json, [], revoke || files.every(({ state }) => state === "trusted"));
  });
}

export function profile(args: string[]): Promise<number> {
  const { flags, operands: paths } = parseCommand("extensions profile", args);
  const { workspace, "base-url": baseUrl, "key-env": variable } = flags;
  const [id = "", ...modelParts] = paths[0]?.split("/") ?? [];
  if (paths.length !== 1) throw usageError("Name one provider, as PROVIDER or PROVIDER/MODEL.");
  const key = variable === undefined ? undefined : keyInVariable(variable);
  if (key && id.includes("@")) throw usageError("A workspace's provider is never given a key.");
  return withRuntime(flags, async (runtime) => {
    const { extensions } = await runtime.call("extensions.list", { workspace });
    const provider = extensions.flatMap(({ providers }) => providers).find((each) => each.id === id);
    if (!provider) throw usageError(`No extension provides ${JSON.stringify(id)}. See "tiller extensions".`);
    const name = flags.name ?? id;
    const { profiles } = await runtime.call("profiles.list", {});
    const before = profiles.find((each) => each.name === name);
    if (before && before.model.split("/")[0] !== id)
      throw usageError(`Another model profile is named ${JSON.stringify(name)}. Give --name.`);
    const saved = await runtime.call("profiles.save", {
      // Saving again keeps what was set in the app.
      ...ProfileFields.strip().safeParse(before).data,
      profileId: before?.id,
      name,
      provider: "extension",
      baseUrl: baseUrl ?? before?.baseUrl ?? provider.baseUrl,
      model: `${id}/${modelParts.join("/") || provider.models[0]}`,
      keys: key ? [{ value: key }] : undefined,
    });
    const line = `Saved ${saved.model} at ${saved.baseUrl}. Use it with --profile ${JSON.stringify(name)}.`;
    return print<"extensions profile">(saved, flags.json, [line]);
  });
}
