import { closeSync, openSync, readSync } from "node:fs";
import { join, posix } from "node:path";
import { filesUnder } from "./files.ts";
import { nameOf, type Target } from "./target.ts";

const HEADER_BYTES = 4096;
const PE_MACHINES: Record<number, string> = { 34404: "x64", 43620: "arm64" };
const ELF_MACHINES: Record<number, string> = { 62: "x64", 183: "arm64" };
const MACH_O_MACHINES: Record<number, string> = { 16777223: "x64", 16777228: "arm64" };
const BINARY_NAME = /\.(node|exe|dll|so|dylib)$/i;

const EVERYWHERE = ["better-sqlite3/prebuilds/*.node", "@napi-rs/keyring-*/*.node"];
const ON_UNIX = [...EVERYWHERE, "@vscode/ripgrep-*/bin/rg", "@lydell/node-pty-*/pty.node"];

/** From `node_modules`. Most are optional packages, which an install leaves out in silence when it cannot get them. */
const REQUIRED: Record<Target["platform"], string[]> = {
  linux: [...ON_UNIX, "@anthropic-ai/sandbox-runtime/vendor/seccomp/*/apply-seccomp"],
  darwin: [...ON_UNIX, "@lydell/node-pty-*/spawn-helper"],
  win32: [
    ...EVERYWHERE,
    "@vscode/ripgrep-*/bin/rg.exe",
    "@lydell/node-pty-*/conpty.node",
    "@lydell/node-pty-*/conpty_console_list.node",
    "@anthropic-ai/sandbox-runtime/vendor/srt-win/*/srt-win.exe",
  ],
};
const ENGINE = "@node-llama-cpp/*/bins/*/llama-addon.node";

function readHeader(file: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, header);
    return header;
  } finally {
    closeSync(descriptor);
  }
}

/** The system that a PE, ELF or Mach-O file is for, such as `win32-x64`. */
function systemOf(header: Buffer): string | undefined {
  const magic = header.toString("hex", 0, 4);
  if (magic === "7f454c46") return `linux-${ELF_MACHINES[header.readUInt16LE(18)] ?? "other"}`;
  if (magic === "cffaedfe") return `darwin-${MACH_O_MACHINES[header.readUInt32LE(4)] ?? "other"}`;
  const start = header.readUInt32LE(0x3c);
  if (!magic.startsWith("4d5a") || header.toString("latin1", start, start + 4) !== "PE\0\0") return undefined;
  return `win32-${PE_MACHINES[header.readUInt16LE(start + 4)] ?? "other"}`;
}

/** Counts the app's native binaries. Throws if one that it needs is missing, or any is for another system. */
export function checkNativeBinaries(app: string, target: Target): number {
  const binaries = filesUnder(app)
    .map((path) => ({ path, system: systemOf(readHeader(join(app, path))) }))
    .filter(({ path, system }) => system || BINARY_NAME.test(path));
  const foreign = binaries
    .filter(({ system }) => system !== nameOf(target))
    .map(({ path, system }) => `${path} is ${system ? `for ${system}` : "not a program"}`);
  const missing = [...REQUIRED[target.platform], ENGINE]
    .filter((pattern) => !binaries.some(({ path }) => posix.matchesGlob(path, `node_modules/${pattern}`)))
    .map((pattern) => `node_modules/${pattern} is missing`);

  const problems = [...foreign, ...missing];
  if (problems.length === 0) return binaries.length;
  throw new Error([`The app in ${app} would not run on ${nameOf(target)}:`, ...problems].join("\n  "));
}
