import { posix } from "node:path";
import { LICENCE_FILE } from "./notices.ts";
import type { Target } from "./target.ts";

const FOR_DEVELOPERS = /\.([cm]?ts|map|md|pdb|lib|exp|tsbuildinfo)$/i;

/** The engine's builds for other processors claim to suit this one, so that it can cross-compile. */
export function isPackageNeeded(name: string, { arch }: Target): boolean {
  if (name.startsWith("@node-llama-cpp/")) return name.split("-").includes(arch);
  return name !== "node" && name !== "node-addon-api" && !name.startsWith("@types/");
}

/** For the packages that carry sources or every platform's binaries: the paths that are left out. */
function leftOutOf(name: string, { platform, arch }: Target): RegExp | undefined {
  const helper = { win32: "srt-win", linux: "seccomp", darwin: "" }[platform];
  return {
    "better-sqlite3": new RegExp(`^(deps/|src/|binding\\.gyp|prebuilds/(?!${platform}-${arch}\\.node))`),
    "@anthropic-ai/sandbox-runtime": new RegExp(`^vendor/(.*\\.ts$|(?!${helper}/${arch}/)(srt-win|seccomp)/)`),
    "node-llama-cpp": /^(templates\/|llama\/(?!grammars\/|[^/]*\.json$))/,
  }[name];
}

/** `path` is from the package's folder, with forward slashes. */
export function isFileNeeded(name: string, path: string, target: Target): boolean {
  if (path.startsWith("node_modules/") || leftOutOf(name, target)?.test(path)) return false;
  return LICENCE_FILE.test(posix.basename(path)) || !FOR_DEVELOPERS.test(path);
}
