import { posix } from "node:path";
import { describeIssues, messageOf } from "@tiller/protocol";
import * as z from "zod";
import { type Tree, upFrom } from "../tree.ts";

const names = z.record(z.string(), z.unknown()).catch({});

const manifestSchema = z.looseObject({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().catch(""),
  scripts: names,
  dependencies: names,
  devDependencies: names,
  peerDependencies: names,
  workspaces: z
    .union([z.array(z.string()), z.object({ packages: z.array(z.string()) }).transform(({ packages }) => packages)])
    .catch([]),
});

const MARKS = {
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "yarn.lock": "yarn",
  "package-lock.json": "npm",
};

/** A folder in which Node's tools run. It need not have a package.json. */
export interface Package {
  readonly folder: string;
  readonly source: string;
  readonly manifest: z.infer<typeof manifestSchema>;
  readonly scripts: ReadonlyMap<string, string>;
  readonly manager: string;
  /** Yarn's Plug'n'Play, which has no node_modules. */
  readonly isPnp: boolean;
}

function readManifest(tree: Tree, source: string): Package["manifest"] {
  try {
    const parsed = manifestSchema.safeParse(JSON.parse(tree.text(source) ?? "{}"));
    if (parsed.success) return parsed.data;
    tree.problems.add(`${source}: ${describeIssues(parsed.error.issues)}.`);
  } catch (error) {
    tree.problems.add(`${source} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
  return manifestSchema.parse({});
}

function managerAt(tree: Tree, folder: string): string | undefined {
  const declared = /"packageManager"\s*:\s*"(npm|pnpm|yarn)@/.exec(tree.text(folder, "package.json") ?? "")?.[1];
  return declared ?? Object.entries(MARKS).find(([file]) => tree.has(folder, file))?.[1];
}

export function readPackage(tree: Tree, folder: string): Package {
  const source = posix.join(folder, "package.json");
  const manifest = readManifest(tree, source);
  const scripts = Object.entries(manifest.scripts).flatMap(([name, line]) =>
    typeof line === "string" ? [[name, line] as const] : [],
  );
  return {
    folder,
    source,
    manifest,
    scripts: new Map(scripts),
    manager:
      upFrom(folder).reduce<string | undefined>((found, above) => found ?? managerAt(tree, above), undefined) ?? "npm",
    isPnp: upFrom(folder).some((above) => tree.has(above, ".pnp.cjs")),
  };
}

export function dependenciesOf({ manifest }: Package): string[] {
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
}

/** Whether `path` is in a node_modules that the package can see. */
export function isInstalled(tree: Tree, { folder }: Package, path: string): boolean {
  return upFrom(folder).some((above) => tree.has(above, "node_modules", path));
}
